#pragma once

#include "contract/scene.hpp"
#include "games/omok/rules/game.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::omok {

/// For the start card: the rule, the colour, the board's size, the clock and the opening.
void game_options(ui::Ui& ui, Game::Setup& draft, ui::Column& column);

/// The rule and the size of the analysis board.
void rule_card(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column);

}  // namespace noripan::omok
