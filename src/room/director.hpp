#pragma once

#include "room/order.hpp"
#include "room/status.hpp"
#include "tournament/tournament.hpp"

namespace noripan::room {

/// As much of a player's name as a guest's can have.
std::string name_in_a_room(std::string_view name);

/// For each of a tournament's players, the guest of that name, or null.
std::vector<const Attendee*> guests_for(const tournament::Tournament& event,
                                        const RoomStatus& status);

/// The order that starts each open game whose two players are there. Its `number` counts them.
Order boards_to_start(const tournament::Tournament& event, const RoomStatus& status);

/// The numbers of the games that are on in the room although the tournament no longer awaits them.
std::string stale_boards(const tournament::Tournament& event, const RoomStatus& status);

/// Keeps a room in step with the tournament that its host has.
class Director {
public:
    /// What has to be said since the last call: the table for the guests, and which boards no
    /// longer count.
    std::vector<Order> follow(Language in, const tournament::Tournament& event,
                              const RoomStatus& status);

private:
    std::string table_;
    std::string cleared_;
};

}  // namespace noripan::room
