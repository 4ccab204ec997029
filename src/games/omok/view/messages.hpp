#pragma once

#include "contract/scene.hpp"
#include "games/omok/rules/game.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::omok {

/// Whose turn it is, or the hint.
ui::Message own_message(const ui::Ui& ui, const Scene<Game>& scene);

Announcement announcement_of(Language in, const Scene<Game>& scene, Rect place);

/// Room for the longest caption, so that the board does not jump when the text changes.
float caption_height(float width);

/// States the rule, since house rules differ, or else what an overlay has found.
void caption(ui::Ui& ui, const Scene<Game>& scene, Rect rect);

/// Empty unless it is one of Renju's.
std::string opening_name(Language in, const State& state);

}  // namespace noripan::omok
