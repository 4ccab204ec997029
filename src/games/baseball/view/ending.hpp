#pragma once

#include "games/baseball/rules/game.hpp"
#include "games/module.hpp"

namespace noripan::baseball {

/// Cuts its place from the top of the area.
void announce_ending(Language in, const Scene<Game>& scene, Rect& area);

}  // namespace noripan::baseball
