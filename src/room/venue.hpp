#pragma once

#include "net/address.hpp"

namespace noripan::room {

/// Where a room listens, and what it tells its guests.
struct Venue {
    /// Without one: on all of this computer's networks, at the usual port or the next that is free.
    std::optional<net::Address> listen;
    std::optional<net::Url> public_url;

    bool is_on_loopback() const { return listen && listen->is_loopback(); }
};

}  // namespace noripan::room
