#pragma once

#include <span>
#include <string>

#include "toolkit/ui.hpp"

namespace noripan::ladder {

/// A small made-up ladder under the first few names, which shows what the form will make.
void draw_sketch(ui::Ui& ui, Rect area, std::span<const std::string> names);

}  // namespace noripan::ladder
