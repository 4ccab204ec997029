#pragma once

#include "shell/shell_pass.hpp"
#include "toolkit/widgets/panels.hpp"
#include "toolkit/widgets/scroll.hpp"

namespace noripan::ui {

/// A game's lessons, its puzzles, and the player's mistakes in it. Its tabs change `shown`.
void learn_page(const ShellPass& pass, Rect area, Scroll& scroll, const AnyGame*& shown);

/// For the Today page: how far each game has been learnt, and the mistakes that are due.
void learning_card(const ShellPass& pass, Rect area);

/// That card's button, cut from the foot of an area if any are due.
void mistakes_button(const ShellPass& pass, Rect& area);

/// For the lower bar, in the longest words that fit: the lesson on a hint's idea or, for a new
/// player, the first.
void lesson_link(const ShellPass& pass, Rect room);

}  // namespace noripan::ui
