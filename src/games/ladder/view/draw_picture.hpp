#pragma once

#include "contract/request.hpp"
#include "games/ladder/text/draw.hpp"
#include "toolkit/ui.hpp"

namespace noripan::ladder {

/// The draw as far as it is revealed, with its results, warnings and seal, as a PNG.
Document as_picture(const ui::Ui& ui, const Group& group, const Visible& draw,
                    Circumstances circumstances);

}  // namespace noripan::ladder
