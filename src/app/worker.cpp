#include "app/worker.hpp"

#include <algorithm>
#include <utility>

namespace noripan::app {
namespace {

Worker::Answers answers_of(const Worker::Task& task) {
    try {
        return task();
    } catch (const std::exception& error) {
        return {SetNotice{Notice{notice::naming(notice::io_failed, error.what())}}};
    }
}

}  // namespace

Worker::~Worker() {
    const std::lock_guard lock(mutex_);
    is_closing_ = true;
    has_task_.notify_one();
}

void Worker::submit(Task task) {
    {
        const std::lock_guard lock(mutex_);
        tasks_.push_back(std::move(task));
    }
    if (mode_ == Mode::threaded && !thread_.joinable()) {
        try {
            thread_ = std::jthread([this] { work(); });
        } catch (const std::system_error&) {
            // Without a thread the task runs here, since a slow frame is better than none.
            step();
        }
    }
    has_task_.notify_one();
}

void Worker::answer(Answers answers) {
    if (!answers.empty()) {
        std::unique_lock lock(mutex_);
        std::ranges::move(answers, std::back_inserter(answers_));
        lock.unlock();
        on_answer_();
    }
}

Worker::Answers Worker::take_answers() {
    const std::lock_guard lock(mutex_);
    return std::exchange(answers_, {});
}

bool Worker::step() {
    std::unique_lock lock(mutex_);
    if (tasks_.empty()) {
        return false;
    }
    const Task task = std::move(tasks_.front());
    tasks_.pop_front();
    lock.unlock();
    answer(answers_of(task));
    return true;
}

void Worker::work() {
    do {
        std::unique_lock lock(mutex_);
        has_task_.wait(lock, [&] { return !tasks_.empty() || is_closing_; });
    } while (step());
}

}  // namespace noripan::app
