#pragma once

#include "games/ladder/view/shown_draw.hpp"
#include "toolkit/widgets/poster.hpp"

namespace noripan::ladder {

/// The title, the date, and what must be said about the draw. It takes the top of the area.
void write_heading(ui::Poster& poster, const ShownDraw& draw, Rect& area);

/// Who got what in a finished draw, as large as the area allows: teams as cards, an order as a list
/// in which `turn` is marked, and those who were picked by themselves.
void write_results(ui::Poster& poster, const ShownDraw& draw, Rect area, std::optional<int> turn);

/// The heading, the results and the seal, for a chat.
ui::Canvas result_picture(const ui::Ui& ui, const ShownDraw& draw);

}  // namespace noripan::ladder
