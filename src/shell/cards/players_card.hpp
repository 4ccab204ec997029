#pragma once

#include <array>

#include "shell/shell_pass.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {

/// What to call the two sides of the game on screen. `computer` is the side that it plays.
std::array<SeatName, 2> seat_names(const GameState& state, std::optional<Side> computer);

/// Where two people give their names.
void players_card(const ShellPass& pass, Column& column);

}  // namespace noripan::ui
