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

void Worker::submit(Task task) {
    {
        const std::lock_guard lock(mutex_);
        tasks_.push_back(std::move(task));
    }
    if (mode_ == Mode::threaded && !thread_.joinable()) {
        try {
            thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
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

void Worker::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    // A stop ends the wait, which is then true only while tasks are left.
    while (has_task_.wait(lock, stop, [&] { return !tasks_.empty(); })) {
        lock.unlock();
        step();
        lock.lock();
    }
}

}  // namespace noripan::app
