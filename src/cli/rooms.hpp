#pragma once

#include "console/command.hpp"
#include "room/venue.hpp"

namespace noripan::cli {

/// Hosts one game without a window.
Command room_command();

/// It opens the window, unless it is given `--stdio`.
Command join_command();
/// Sits a program down in a room, and speaks the referee's lines with it.
Exit join_as_bot(const Arguments& arguments, const Console& console);

/// `--listen` and `--public-url`.
std::vector<Option> venue_options();
Result<room::Venue, Exit> read_venue(const Arguments& arguments, const Console& console);

}  // namespace noripan::cli
