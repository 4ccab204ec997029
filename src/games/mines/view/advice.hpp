#pragma once

#include "contract/scene.hpp"
#include "games/mines/rules/game.hpp"
#include "games/mines/view/placement.hpp"
#include "toolkit/widgets/panels.hpp"

// How the solver's hints look.

namespace noripan::mines {

/// The hint that was asked for or, after a loss, the one that would have been given.
const Hint* shown_hint(const Scene<Game>& scene);

/// In a replay, the guess that the next move makes.
const Gamble* coming_gamble(const Scene<Game>& scene);
/// Likewise, for a player who wants the speed coach.
std::span<const SpeedTip> coming_tips(const Scene<Game>& scene);

/// Whatever there is of a hint, a nudge, the lesson of a loss and a replay's next guess.
void draw_advice(ui::Ui& ui, const Scene<Game>& scene, const Placement& place);

}  // namespace noripan::mines
