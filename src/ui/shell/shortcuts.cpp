#include "ui/shell/shortcuts.hpp"

namespace noripan::ui {
namespace {

constexpr Modifiers ctrl{.ctrl = true};
constexpr Modifiers ctrl_shift{.ctrl = true, .shift = true};

std::optional<Action> window_shortcut(const Ui& ui, Page page) {
    for (const GameChoice game : Games::choices) {
        if (ui.pressed(Key{static_cast<char32_t>('1' + game.index())}, ctrl)) {
            return ChooseGame{game};
        }
    }
    if (ui.pressed(Key::f1)) {
        return ShowPage{page == Page::help ? Page::game : Page::help};
    }
    if (ui.pressed(Key::escape) && page != Page::game) {
        return ShowPage{Page::game};
    }
    if (ui.pressed(Key::f2) || ui.pressed(Key{'n'}, ctrl)) {
        return NewGame{};
    }
    if (ui.pressed(Key::f11)) {
        return ToggleFullScreen{};
    }
    if (ui.pressed(Key{'q'}, ctrl)) {
        return Quit{};
    }
    return std::nullopt;
}

std::optional<Action> game_shortcut(const Ui& ui, Overlays overlays) {
    if (ui.pressed(Key::f3)) {
        return SetOverlays{{!overlays.reveal, overlays.inspector}};
    }
    if (ui.pressed(Key::f4)) {
        return SetNotice{Notice{Notice::Kind::no_analysis}};
    }
    if (ui.pressed(Key::f12)) {
        return SetOverlays{{overlays.reveal, !overlays.inspector}};
    }
    if (ui.editing_text) {
        return std::nullopt;
    }
    if (ui.pressed_or_repeated(Key{'z'}, ctrl)) {
        return Undo{};
    }
    if (ui.pressed_or_repeated(Key{'y'}, ctrl) || ui.pressed_or_repeated(Key{'z'}, ctrl_shift)) {
        return Redo{};
    }
    return std::nullopt;
}

}  // namespace

void shortcuts(const ShellPass& pass) {
    auto action = window_shortcut(pass.ui, pass.state.page);
    if (!action && pass.state.page == Page::game) {
        action = game_shortcut(pass.ui, current_overlays(pass.state));
    }
    if (action) {
        pass.actions.push_back(std::move(*action));
    }
}

}  // namespace noripan::ui
