#pragma once

#include "contract/scene.hpp"
#include "games/baseball/rules/game.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::baseball {

/// The analysis overlay. `page` is of the list of secrets, from 1.
void possibilities_card(ui::Ui& ui, const Scene<Game>& scene, ui::Column& column, int& page);
/// For the start card, in the presets that have them.
void house_rules(ui::Ui& ui, Rules& rules, ui::Column& column);
void scoring_card(ui::Ui& ui, ui::Column& column);

}  // namespace noripan::baseball
