#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

#include "toolkit/host/sound.hpp"

namespace noripan::platform {

/// Plays sounds on a thread of its own, because opening a device can take long. An open device is
/// fed silence all the time, so it is closed between sounds. Without one nothing is heard or said.
class Speaker {
public:
    ~Speaker();

    /// Returns at once. The sound cuts off the one before.
    void play(Sound sound);

private:
    void serve(const std::stop_token& stop);
    std::optional<Sound> await_sound(const std::stop_token& stop, std::chrono::seconds patience);

    std::mutex mutex_;
    std::condition_variable asked_;
    std::optional<Sound> next_;
    std::jthread thread_;
};

}  // namespace noripan::platform
