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
    if (trail.widget && !covered && trail.rect.contains(rect.centre())) {
        if (ShownWidget& widget = screen.widgets[*trail.widget]; widget.name != text) {
            widget.meaning.detail = text;
        }
    }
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

void Ui::offer_finger(Rect rect, FingerUse use) {
    if (rect.overlap(paint.clip()).contains(pointer())) {
        screen.finger_use = std::max(screen.finger_use, use);
    }
}

Interaction Ui::pointer_target(std::string_view id, Rect rect, std::string_view name,
                               Meaning meaning) {
    const bool responds = meaning.enabled && !read_only;
    describe(id, rect, name, std::move(meaning));
    Interaction interaction = responds ? surface_target(id, rect) : Interaction{};
    interaction.clicked |= responds && reader_does(ReaderActed::Deed::press, id);
    return interaction;
}

Interaction Ui::surface_target(std::string_view id, Rect rect) {
    const Rect box = paint.to_pixels(rect);
    if (covered || box.empty()) {
        return {};
    }
    if (const Rect shown = rect.overlap(paint.clip()); touched && !shown.empty()) {
        screen.targets.push_back(paint.to_pixels(shown));
    }
    ImGui::SetCursorScreenPos({box.x, box.y});
    const bool clicked = ImGui::InvisibleButton(std::string(id).c_str(), {box.width, box.height});
    return {.hovered = ImGui::IsItemHovered(),
            .held = ImGui::IsItemActive(),
            .grabbed = ImGui::IsItemActivated(),
            .clicked = clicked};
}

Interaction Ui::control(std::string_view id, Rect rect, std::string_view name, Meaning meaning) {
    const bool enabled = meaning.enabled;
    Interaction interaction = pointer_target(id, rect, name, std::move(meaning));
    interaction.focused = enabled && takes_focus(id, rect);
    interaction.clicked |= interaction.focused && (pressed(Key::enter) || pressed(Key::space));
    return interaction;
}

bool Ui::takes_focus(std::string_view id, Rect rect) {
    if (reader_does(ReaderActed::Deed::focus, id)) {
        focus.move_to(id);
    }
    const bool focused = !covered && focus.visit(id);
    if (focused) {
        focused_rect = rect;
        screen.focus = id;
        report("focus", rect, id);
    }
    return focused;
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
