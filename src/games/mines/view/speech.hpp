#pragma once

#include "contract/scene.hpp"
#include "games/mines/rules/game.hpp"
#include "toolkit/ui.hpp"

// The field, for a screen reader.

namespace noripan::mines {

/// Its content, what the overlays and a hint show on it, and its place. Empty for a cell that is
/// left out: of a huge board a reader gets only those around the cursor.
std::string name_of_cell(const ui::Ui& ui, const Scene<Game>& scene, Cell cell, Cell cursor);

/// Sums up what a move has opened.
void speak_of_opening(ui::Ui& ui, const Scene<Game>& scene, std::span<const Cell> opened,
                      Cell cursor);

void answer_listener(ui::Ui& ui, const Scene<Game>& scene, Cell cursor);

}  // namespace noripan::mines
