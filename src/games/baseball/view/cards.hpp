#pragma once

#include "games/baseball/rules/game.hpp"
#include "games/module.hpp"

namespace noripan::baseball {

/// The analysis overlay. `page` is of the list of secrets, from 1.
void possibilities_card(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column, int& page);
/// The rival and the house rules, in the presets that have them.
void rules_card(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column);
void scoring_card(ui::Ui& ui, const Rules& rules, ui::Column& column);

}  // namespace noripan::baseball
