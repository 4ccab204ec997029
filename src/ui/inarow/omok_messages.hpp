#pragma once

#include "games/inarow/omok.hpp"
#include "ui/scene.hpp"

namespace noripan::inarow {

inline constexpr float rule_line_height = 22;

/// Whose turn it is, the hint or the result.
ui::Message omok_message(const ui::Ui& ui, const ui::Scene<Omok>& scene);

/// States the rule, since house rules differ, or else what an overlay has found. It takes its room
/// from the bottom of the area.
void omok_caption(ui::Ui& ui, const ui::Scene<Omok>& scene, Rect& area);

}  // namespace noripan::inarow
