#pragma once

#include "base/geometry.hpp"
#include "contract/scene.hpp"
#include "games/tictactoe/rules/game.hpp"
#include "toolkit/ui.hpp"
#include "toolkit/widgets/legend.hpp"

namespace noripan::tictactoe {

Rect rect_of(Rect board, Cell cell);

/// Whatever is on of the answers, the threats and the inspector's marks.
void draw_overlays(ui::Ui& ui, const Scene<Game>& scene, Rect board);

/// What they and a lesson show on a cell, for a screen reader.
std::string overlays_in_words(const ui::Ui& ui, const Scene<Game>& scene, Cell cell);

ui::Legend legend_of(const ui::Ui& ui, const Scene<Game>& scene);

}  // namespace noripan::tictactoe
