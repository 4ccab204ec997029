#include "app/worker.hpp"

#include <utility>

namespace noripan::app {

void Worker::submit(Job job) {
    {
        const std::lock_guard lock(mutex_);
        jobs_.push_back(std::move(job));
    }
    if (mode_ == Mode::threaded && !thread_.joinable()) {
        thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
    }
    has_job_.notify_one();
}

std::vector<Action> Worker::take_answers() {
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
    Action answer = job();
    lock.lock();
    answers_.push_back(std::move(answer));
    lock.unlock();
    on_answer_();
    return true;
}

void Worker::work(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        if (!step()) {
            std::unique_lock lock(mutex_);
            has_job_.wait(lock, stop, [&] { return !jobs_.empty(); });
        }
    }
}

}  // namespace noripan::app
