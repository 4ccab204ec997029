#pragma once

#include <atomic>
#include <cstdint>
#include <string>
#include <thread>

#include "support/session_bus.hpp"

namespace noripan::test {

/// Stands in for the desktop's portal, on a bus of its own.
class FakePortal {
public:
    /// Every file dialog is answered with this URI.
    explicit FakePortal(std::string chosen_uri);

    SessionBus bus;
    std::string uri;
    /// 1 is dark and 2 is light.
    std::atomic<std::uint32_t> colour_scheme = 2;

private:
    std::jthread server_;
};

}  // namespace noripan::test
