#pragma once

#include "net/address.hpp"
#include "net/finder.hpp"

namespace noripan::room {

struct NearbyRoom {
    std::string title;
    net::Address address;

    bool operator==(const NearbyRoom&) const = default;
};

/// What a room answers to those who look. It lets nobody in.
std::string announcement_of(const std::string& id, const std::string& title, int port);

/// Asks on all of this computer's networks or, to stay off them, only on loopback.
std::unique_ptr<net::Finder> look_for_rooms(bool only_loopback, std::function<void()> wake);
std::vector<NearbyRoom> rooms_found(net::Finder& finder);

}  // namespace noripan::room
