#pragma once

#include "coding/program.hpp"
#include "net/address.hpp"

namespace noripan::coding {

/// Seats a bot in a room, where it plays each game of its own kind that it is given, until the room
/// closes. The answer is what went wrong, or empty.
Sentence sit_in_room(const AnyGame* game, const std::string& path, const net::Url& link,
                     const std::stop_token& stop);

}  // namespace noripan::coding
