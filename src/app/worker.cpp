#include "app/worker.hpp"

#include <algorithm>
#include <utility>

namespace noripan::app {
namespace {

Worker::Answers answers_of(const Worker::Job& job) {
    try {
        return job();
    } catch (const std::exception& error) {
        return {SetNotice{notice::ErrandFailed{error.what()}}};
    }
}

}  // namespace

void Worker::submit(Job job) {
    {
        const std::lock_guard lock(mutex_);
        jobs_.push_back(std::move(job));
    }
    if (mode_ == Mode::threaded && !thread_.joinable()) {
        try {
            thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
        } catch (const std::system_error&) {
            // A slow frame is better than none.
            step();
        }
    }
    has_job_.notify_one();
}

Worker::Answers Worker::take_answers() {
    const std::lock_guard lock(mutex_);
    return std::exchange(answers_, {});
}

bool Worker::step() {
    std::unique_lock lock(mutex_);
    if (jobs_.empty()) {
        return false;
    }
    const Job job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    if (Answers answers = answers_of(job); !answers.empty()) {
        lock.lock();
        std::ranges::move(answers, std::back_inserter(answers_));
        lock.unlock();
        on_answer_();
    }
    return true;
}

void Worker::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    // A stop ends the wait, which is then true only while jobs are left.
    while (has_job_.wait(lock, stop, [&] { return !jobs_.empty(); })) {
        lock.unlock();
        step();
        lock.lock();
    }
}

}  // namespace noripan::app
