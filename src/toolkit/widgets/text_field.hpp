#pragma once

#include "toolkit/widgets/scroll.hpp"

namespace noripan::ui {

/// In characters: room for a hundred rows of a wide table.
inline constexpr std::size_t longest_text = 30'000;

struct FieldLook {
    bool faulty = false;
    /// Shown in place of the name while the field is empty.
    std::string sample;
};

/// One line of editable text. True when the player presses Enter in it.
bool text_field(Ui& ui, std::string_view id, Rect rect, std::string_view name, std::string& text,
                const FieldLook& look = {});

/// Many lines. True when a paste is refused for being too long.
bool text_area(Ui& ui, std::string_view id, Rect rect, std::string_view name, std::string& text,
               Scroll& scroll, const FieldLook& look = {});

}  // namespace noripan::ui
