#include "app/worker.hpp"

#include <algorithm>
#include <utility>

namespace noripan::app {
namespace {

Worker::Answers answers_of(const Worker::Task& task) {
    try {
        return task();
    } catch (const std::exception& error) {
        return {SetNotice{notice::IoFailed{error.what()}}};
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
            // A slow frame is better than none.
            step();
        }
    }
    has_task_.notify_one();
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
    if (Answers answers = answers_of(task); !answers.empty()) {
        lock.lock();
        std::ranges::move(answers, std::back_inserter(answers_));
        lock.unlock();
        on_answer_();
    }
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
