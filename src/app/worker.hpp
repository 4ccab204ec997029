#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "state/action.hpp"

namespace noripan::app {

/// Does slow work, in order, away from the frame loop, which collects the answers when it next
/// runs. Tasks that are still waiting when it is destroyed are done first.
class Worker {
public:
    using Answers = std::vector<Action>;
    using Task = std::function<Answers()>;
    /// Tests step the worker by hand, to decide what happens before an answer comes.
    enum class Mode { threaded, by_hand };

    /// `on_answer` is called on the worker's thread.
    Worker(Mode mode, std::function<void()> on_answer)
        : mode_(mode), on_answer_(std::move(on_answer)) {}
    ~Worker();

    /// A task that throws is answered by a notice.
    void submit(Task task);
    /// For a task that has something to tell before it ends.
    void answer(Answers answers);
    Answers take_answers();

    /// Does the oldest task here and now. False if there is none.
    bool step();

private:
    void work();

    Mode mode_;
    std::function<void()> on_answer_;
    std::mutex mutex_;
    std::condition_variable has_task_;
    bool is_closing_ = false;
    std::deque<Task> tasks_;
    Answers answers_;
    /// Started by the first task. Last, so that it stops before the rest goes.
    std::jthread thread_;
};

}  // namespace noripan::app
