#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "base/time.hpp"

namespace noripan::net {

struct Event {
    /// After `lost`, and after the failures that follow it here, it tries again.
    enum class Kind { opened, message, lost, no_answer, nobody_listens, not_a_websocket };

    Kind kind = Kind::message;
    std::string text;
    /// Counts the times that it has opened.
    int opening = 0;
};

/// Carries events from a network's thread to another.
class Inbox {
public:
    /// `wake` is called on the thread that puts an event in.
    explicit Inbox(std::function<void()> wake) : wake_(std::move(wake)) {}

    /// False, and the message is dropped, if too much is waiting.
    bool put(Event event);
    /// Waits so long at most for the first.
    std::vector<Event> take(Millis patience);

private:
    std::function<void()> wake_;
    std::mutex mutex_;
    std::condition_variable has_events_;
    std::vector<Event> events_;
    std::size_t bytes_ = 0;
};

/// One end of an exchange of messages, for the use of one thread.
class Channel {
public:
    Channel() = default;
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;
    virtual ~Channel() = default;

    virtual std::vector<Event> take(Millis patience) = 0;
    /// It is dropped unless the connection is still the one whose `opened` was last taken.
    virtual void send(std::string text) = 0;
};

}  // namespace noripan::net
