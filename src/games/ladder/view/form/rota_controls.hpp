#pragma once

#include "games/ladder/view/form/draft.hpp"

namespace noripan::ladder {

/// Chooses the duty whose turns are drawn, says how far its round is, and resets it.
void rota_controls(ui::Ui& ui, const Scene<Game>& scene, Draft& draft, ui::Column& column);

}  // namespace noripan::ladder
