#pragma once

#include "games/inarow/omok.hpp"
#include "ui/scene.hpp"

namespace noripan::inarow {

/// The rule and the board's size, the computer's level and side, and the score.
void omok_setup_cards(ui::Ui& ui, const ui::Scene<Omok>& scene, ui::Column& column);

}  // namespace noripan::inarow
