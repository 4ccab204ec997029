#pragma once

#include <cstddef>

namespace noripan::room {

inline constexpr int protocol_version = 1;
/// For the page and for finding rooms alike.
inline constexpr int usual_port = 7470;

inline constexpr int most_guests = 100;
/// In characters.
inline constexpr std::size_t longest_name = 20;
inline constexpr std::size_t longest_title = 40;
/// At one table.
inline constexpr std::size_t most_moves = 5000;

inline constexpr int code_digits = 6;
/// The host's place among the people of a room.
inline constexpr int host_id = 0;

}  // namespace noripan::room
