#include "toolkit/ui.hpp"

#include <utility>

#include <imgui.h>

namespace noripan::ui {

bool edits_text(const InputEvent& event) {
    const auto* press = std::get_if<KeyPressed>(&event.what);
    if (press == nullptr) {
        return std::holds_alternative<TextTyped>(event.what) ||
               std::holds_alternative<TextComposed>(event.what);
    }
    const Key key = press->key;
    if (key < Key::enter) {
        // Ctrl+Shift+C copies the game.
        const std::u32string_view editing = press->modifiers.shift ? U"z" : U"acvxyz";
        return !press->modifiers.ctrl ||
               editing.find(static_cast<char32_t>(key)) != std::u32string_view::npos;
    }
    return key == Key::space || key == Key::backspace || key == Key::erase;
}

bool Ui::pressed(Key key, Modifiers modifiers) const {
    return pressed_or_repeated(key, modifiers) && !event_as<KeyPressed>()->repeat;
}

bool Ui::pressed_or_repeated(Key key, Modifiers modifiers) const {
    const auto* press = event_as<KeyPressed>();
    return press != nullptr && press->key == key && press->modifiers == modifiers;
}

bool Ui::any_button_down() const {
    return ImGui::IsAnyMouseDown();
}

void Ui::even_if_read_only(const std::function<void()>& body) {
    const bool was = std::exchange(read_only, false);
    body();
    read_only = was;
}

void Ui::under(bool popup_is_open, const std::function<void()>& body) {
    const bool was = std::exchange(covered, covered || popup_is_open);
    body();
    covered = was;
}

void Ui::with_theme(const Theme& own, const std::function<void()>& body) {
    const Theme usual = std::exchange(theme, own);
    body();
    theme = usual;
}

void Ui::explain(Rect rect, std::string text) {
    if (rect.overlap(paint.clip()).contains(pointer())) {
        tooltip = {rect, std::move(text)};
    }
}

Point Ui::pointer() const {
    if (covered || !ImGui::IsMousePosValid()) {
        return {-1e6F, -1e6F};
    }
    // The middle of the pixel, so that rounding cannot move it across an edge.
    const ImVec2 pixel = ImGui::GetMousePos();
    return Point{pixel.x + 0.5F, pixel.y + 0.5F} * (1 / paint.scale());
}

Interaction Ui::pointer_target(std::string_view id, Rect rect) const {
    return read_only ? Interaction{} : scroll_target(id, rect);
}

Interaction Ui::scroll_target(std::string_view id, Rect rect) const {
    const Rect box = paint.to_pixels(rect);
    if (covered || box.empty()) {
        return {};
    }
    ImGui::SetCursorScreenPos({box.x, box.y});
    const bool clicked = ImGui::InvisibleButton(std::string(id).c_str(), {box.width, box.height});
    return {.hovered = ImGui::IsItemHovered(),
            .held = ImGui::IsItemActive(),
            .grabbed = ImGui::IsItemActivated(),
            .clicked = clicked};
}

Interaction Ui::control(std::string_view id, Rect rect) {
    Interaction interaction = pointer_target(id, rect);
    interaction.focused = takes_focus(id, rect);
    interaction.clicked |= interaction.focused && (pressed(Key::enter) || pressed(Key::space));
    return interaction;
}

bool Ui::takes_focus(std::string_view id, Rect rect) {
    const bool focused = !covered && focus.visit(id);
    if (focused) {
        focused_rect = rect;
        report("focus", rect, id);
    }
    return focused;
}

void Ui::report(std::string_view id, Rect rect, std::string_view text) {
    if (!maps_widgets) {
        return;
    }
    if (const Rect shown = paint.to_pixels(rect.overlap(paint.clip())); !shown.empty()) {
        screen.widgets.push_back({std::string(id), shown, std::string(text)});
    }
}

void Ui::play(Sound heard) const {
    if (sound) {
        host.play(heard);
    }
}

float Ui::progress(Instant start, Millis duration) {
    if (!animations || now >= start + duration) {
        return 1;
    }
    screen.animating = true;
    return std::max(std::chrono::duration<float>(now - start) / duration, 0.0F);
}

void Ui::redraw_at(Instant moment) {
    screen.changes_at = std::min(moment, screen.changes_at.value_or(moment));
}

}  // namespace noripan::ui
