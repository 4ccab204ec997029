#pragma once

#include "contract/request.hpp"
#include "games/ladder/view/shown_draw.hpp"

namespace noripan::ladder {

/// The draw as far as it is revealed, with its results, warnings and seal, as a PNG.
Document as_picture(const ui::Ui& ui, const ShownDraw& shown);

}  // namespace noripan::ladder
