#pragma once

#include "base/grid.hpp"
#include "shell/inspector/findings.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {

/// The GameState as a tree, under the values of the place that is pointed at. What has changed is
/// lit. Of a large board it shows the part around that place.
void state_section(Ui& ui, Column& column, const FactsInChange& state, const FactsInChange& pointed,
                   Cell place);

}  // namespace noripan::ui
