#pragma once

#include "games/module.hpp"
#include "games/omok/rules/game.hpp"

namespace noripan::omok {

/// The rule and the board's size, the computer's level and side, and the score.
void setup_cards(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column);

}  // namespace noripan::omok
