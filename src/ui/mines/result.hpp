#pragma once

#include "games/mines/game.hpp"
#include "ui/scene.hpp"

namespace noripan::mines {

/// Of a finished game, or of the whole game in a replay.
std::optional<Figures> shown_figures(const ui::Scene<Game>& scene);

}  // namespace noripan::mines
