#pragma once

#include "tournament/tournament.hpp"

namespace noripan::tournament {

/// As one line of JSON, for the database and for a room without a window.
std::string write_tournament(const Tournament& event);
/// None for anything that is not a sound one.
std::optional<Tournament> read_tournament(std::string_view text);

}  // namespace noripan::tournament
