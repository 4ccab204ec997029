#pragma once

#include "app/worker.hpp"
#include "store/change_tracker.hpp"
#include "toolkit/host/host.hpp"

namespace noripan::app {

/// Keeps the store up to date with the state, and runs its IoRequests. Whatever touches a
/// disk happens on its own threads, so that a slow one never stalls a frame.
class IoRunner {
public:
    /// The state and the preferences are taken to be what the store holds.
    IoRunner(Host& host, store::Store& store, Worker::Mode mode, const GameState& state,
             const store::Preferences& preferences);

    /// Call once a frame. `closing` saves a running clock to the millisecond.
    void run(const GameState& state, const store::Preferences& preferences,
             std::vector<IoRequest> requests, bool closing = false);

    Worker::Answers take_answers();
    /// Whether a request has yet to be answered.
    bool busy() const { return unanswered_ > 0; }
    /// While the disk refuses to be written, when `run` will try it again.
    std::optional<Instant> next_try() const { return next_try_; }
    /// For tests: does one waiting task here and now. False if there is none.
    bool step() { return store_worker_.step() || files_worker_.step(); }

private:
    void start(IoRequest& request, bool text_first);
    void on_files_thread(std::function<Action()> request);
    void on_store_thread(std::function<Action()> request);
    /// Follows a task on the store's thread with any change in the store's health.
    Worker::Answers with_health_news(Worker::Answers answers);

    Host& host_;
    store::Store& store_;
    store::ChangeTracker tracker_;
    /// Belongs to the store's thread.
    StoreHealth reported_health_;
    /// Every request gets one answer, and only health reports come unasked.
    int unanswered_ = 0;
    std::optional<Instant> next_try_;
    /// The player's files have a thread of their own, so that a slow one cannot hold up saving.
    Worker files_worker_;
    Worker store_worker_;
};

}  // namespace noripan::app
