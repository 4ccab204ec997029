#pragma once

#include "games/module.hpp"
#include "games/omok/rules/game.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::omok {

/// The rule and the board's size, the computer's level and side, and the score.
void setup_cards(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column);

/// The clock and the opening rule.
void terms_card(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column);

}  // namespace noripan::omok
