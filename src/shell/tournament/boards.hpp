#pragma once

#include "shell/shell_pass.hpp"
#include "toolkit/widgets/scroll.hpp"

namespace noripan::ui {

/// A card for each game of a round, on which a click enters its result.
void board_cards(const ShellPass& pass, const tournament::Tournament& event, std::size_t round,
                 Rect area, Scroll& scroll);

}  // namespace noripan::ui
