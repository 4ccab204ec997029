#pragma once

#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {

/// Asks which encoding some bytes are in, by showing how they read in each that fits, the likeliest
/// first. Returns the one that was clicked.
std::optional<std::string> encoding_choice(Ui& ui, std::string_view id, Column& column,
                                           std::string_view bytes, std::string_view chosen = {});

}  // namespace noripan::ui
