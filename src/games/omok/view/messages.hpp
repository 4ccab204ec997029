#pragma once

#include "games/module.hpp"
#include "games/omok/rules/game.hpp"

namespace noripan::omok {

inline constexpr float rule_line_height = 22;

/// Whose turn it is, the hint or the result.
ui::Message own_message(const ui::Ui& ui, const Scene<Game>& scene);

/// States the rule, since house rules differ, or else what an overlay has found. It takes its room
/// from the bottom of the area.
void caption(ui::Ui& ui, const Scene<Game>& scene, Rect& area);

}  // namespace noripan::omok
