#pragma once

#include "contract/scene.hpp"
#include "games/omok/rules/game.hpp"
#include "toolkit/ui.hpp"

// The board, for a screen reader.

namespace noripan::omok {

/// "Black, H8", with a `remark` and what the overlays show between the two.
std::string name_of_point(const ui::Ui& ui, const Scene<Game>& scene, Cell point,
                          const std::string& remark = {});

void answer_listener(ui::Ui& ui, const Scene<Game>& scene, Cell cursor);

}  // namespace noripan::omok
