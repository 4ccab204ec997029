#pragma once

#include "contract/scene.hpp"
#include "games/mines/rules/game.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::mines {

/// Without its place. `figures` are there once the review has come.
Announcement announcement_of(Language in, const Scene<Game>& scene,
                             const std::optional<Figures>& figures, bool by_computer);

}  // namespace noripan::mines
