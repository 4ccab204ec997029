#pragma once

#include "contract/scene.hpp"
#include "games/baseball/rules/game.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::baseball {

/// Cuts its place from the top of the area.
void announce_ending(Language in, const Scene<Game>& scene, Rect& area);

}  // namespace noripan::baseball
