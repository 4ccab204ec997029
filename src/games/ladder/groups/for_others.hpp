// What rooms and tournaments get from the ladder.
#pragma once

#include "table/any_game.hpp"

namespace noripan::ladder {

std::map<std::string, std::vector<std::string>> rosters_in(const std::any& kept);
DrawnOrder draw_order(const std::vector<std::string>& names, const Seed& seed);

}  // namespace noripan::ladder
