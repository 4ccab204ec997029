#pragma once

#include <string>

#include "ui/ui.hpp"

namespace noripan::ui {

/// One line of editable text. True when the player presses Enter in it.
bool text_field(Ui& ui, std::string_view id, Rect rect, std::string& text, bool faulty = false);

}  // namespace noripan::ui
