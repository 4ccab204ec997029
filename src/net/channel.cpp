#include "net/channel.hpp"

#include <utility>

namespace noripan::net {

bool Inbox::put(Event event) {
    constexpr std::size_t most_bytes = 8 << 20;
    {
        const std::lock_guard lock(mutex_);
        if (bytes_ > most_bytes && event.kind == Event::Kind::message) {
            return false;
        }
        bytes_ += event.text.size() + sizeof event;
        events_.push_back(std::move(event));
    }
    has_events_.notify_one();
    if (wake_) {
        wake_();
    }
    return true;
}

std::vector<Event> Inbox::take(Millis patience) {
    std::unique_lock lock(mutex_);
    if (patience > Millis{}) {
        has_events_.wait_for(lock, patience, [&] { return !events_.empty(); });
    }
    bytes_ = 0;
    return std::exchange(events_, {});
}

}  // namespace noripan::net
