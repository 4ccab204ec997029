#pragma once

#include <optional>

#include "contract/scene.hpp"
#include "games/mines/rules/game.hpp"
#include "toolkit/host/tile_field.hpp"
#include "toolkit/widgets/legend.hpp"

namespace noripan::mines {

/// The odds that are on show, if any.
const Odds* shown_odds(const Scene<Game>& scene);

/// Whether a covered cell has a chance of its own. All the others share one, which is in the
/// legend.
bool touches_number(const Visible& game, Cell cell);

/// For a cell with a chance of its own, or a certain one. `face` may show its mine.
Tile odds_tile(double risk, Face face);
/// The figure on such a tile, if it has room for one.
void odds_label(ui::Ui& ui, Rect tile, double risk, Face face);

/// The key to whichever of the two overlays are on.
ui::Legend legend_of(const ui::Ui& ui, const Scene<Game>& scene);

}  // namespace noripan::mines
