#pragma once

#include <chrono>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>

namespace noripan::test {

/// Polls until a condition holds, and throws if it has not after many seconds.
inline void wait_until(std::string_view what, const std::function<bool()>& holds) {
    using namespace std::chrono_literals;
#ifdef __SANITIZE_ADDRESS__
    // Omok's searches take many times as long.
    constexpr auto patience = 300s;
#else
    constexpr auto patience = 30s;
#endif
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw std::runtime_error("gave up waiting for " + std::string(what));
        }
        std::this_thread::sleep_for(2ms);
    }
}

}  // namespace noripan::test
