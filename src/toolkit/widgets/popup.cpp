#include "toolkit/widgets/popup.hpp"

#include <algorithm>

#include "toolkit/widgets/controls.hpp"

namespace noripan::ui {

void veil(const Ui& ui, Rect area) {
    ui.paint.fill(area, faded(rgb(0x05070A), 0.55F));
}

bool popup(Ui& ui, std::string_view name, Rect box, Rect around,
           const std::function<void()>& body) {
    constexpr float corner = size::card_corner + 4;
    for (const float spread : {2.0F, 5.0F, 9.0F}) {
        ui.paint.fill(box.inset(-spread).moved({0, 3}), faded(rgb(0x000000), 0.08F),
                      corner + spread);
    }
    ui.paint.fill(box, ui.theme.card, corner);
    ui.paint.outline(box, ui.theme.line, corner);
    // The first widget with an id keeps it, and that should be the one on top.
    std::vector<ShownWidget>& widgets = ui.screen.widgets;
    const auto beneath = std::ssize(widgets);
    if (ui.listening && !ui.covered) {
        ui.focus.begin_here();
    }
    ui.group(fmt::format("dialog/{}", name), box, name, WidgetRole::dialog, body);
    std::ranges::rotate(widgets, widgets.begin() + beneath);
    ui.trail.widget.reset();

    const auto* click = ui.event_as<ButtonChanged>();
    const bool escapes = ui.pressed(Key::escape);
    // The key is used up, or it would close the page as well.
    ui.event = escapes ? nullptr : ui.event;
    const bool beside = click != nullptr && click->down && around.contains(ui.pointer()) &&
                        !box.contains(ui.pointer());
    return !escapes && !beside;
}

bool menu_item(Ui& ui, Column& column, std::string_view id, std::string_view label,
               std::string_view key, bool enabled) {
    Rect row = column.take(menu_item_height);
    const bool pressed = enabled && list_row(ui, id, row, label);
    if (!enabled) {
        ui.describe(id, row, label, {.enabled = false});
    }
    row = row.inset(10, 0);
    const TextStyle key_style{ui.theme.dim, size::small_text};
    ui.paint.text(row.cut_right(ui.paint.width_of(key, key_style), size::gap), key, key_style);
    ui.paint.text(row, label, {enabled ? ui.theme.text : mix(ui.theme.dim, ui.theme.card, 0.4F)});
    return pressed;
}

void menu_rule(const Ui& ui, Column& column) {
    ui.paint.fill(column.take(menu_rule_height).inset(10, 4), ui.theme.line);
}

}  // namespace noripan::ui
