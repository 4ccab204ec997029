#pragma once

#include <functional>
#include <string_view>

#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {

/// Dims what a card or a question lies over.
void veil(const Ui& ui, Rect area);

/// A card that floats over what was drawn with `Ui::under`. False when the player dismisses it, by
/// Escape or by a click beside it in `around`.
bool popup(Ui& ui, std::string_view name, Rect box, Rect around, const std::function<void()>& body);

inline constexpr float menu_item_height = 30;
inline constexpr float menu_rule_height = 9;

/// A row of a menu, with its key at the right. True when it is pressed.
bool menu_item(Ui& ui, Column& column, std::string_view id, std::string_view label,
               std::string_view key = {}, bool enabled = true);
void menu_rule(const Ui& ui, Column& column);

}  // namespace noripan::ui
