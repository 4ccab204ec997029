#pragma once

#include "games/mines/rules/game.hpp"
#include "games/module.hpp"

namespace noripan::mines {

/// Of a finished game, or of the whole game in a replay.
std::optional<Figures> shown_figures(const Scene<Game>& scene);

}  // namespace noripan::mines
