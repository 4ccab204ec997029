// The mines that are left, and the time.
#pragma once

#include <string>

#include "contract/scene.hpp"
#include "games/mines/rules/game.hpp"
#include "toolkit/ui.hpp"

namespace noripan::mines {

/// Whole seconds while the game runs, so that the window can sleep between them.
std::string clock_text(ui::Ui& ui, const Scene<Game>& scene);

// These cut their room from a line: the mines from its left, and the time from its right.

void mine_counter(ui::Ui& ui, const Scene<Game>& scene, Rect& line, float text_size);
void time_counter(ui::Ui& ui, const Scene<Game>& scene, Rect& line, float text_size);
/// The best time and the badge of a board without guesses, as far as they fit.
void counter_notes(ui::Ui& ui, const Scene<Game>& scene, Rect& line);

/// All of those as cards, in the middle of a column. Returns a row under them for buttons.
Rect counter_cards(ui::Ui& ui, const Scene<Game>& scene, Rect column);

/// Along the top of the field: how much is open, and a mark where the best game was at this time.
void pace_line(ui::Ui& ui, const Scene<Game>& scene, Rect field);

}  // namespace noripan::mines
