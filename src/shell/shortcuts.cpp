#include "shell/shortcuts.hpp"

#include <algorithm>
#include <cmath>

#include "shell/text/window.hpp"

namespace noripan::ui {
namespace {

constexpr Modifiers ctrl{.ctrl = true};
constexpr Modifiers ctrl_shift{.ctrl = true, .shift = true};

std::optional<Action> page_shortcut(const Ui& ui, Page page) {
    for (char32_t digit = '1'; const AnyGame* game : all_games()) {
        if (ui.pressed(Key{digit++}, ctrl)) {
            return ChooseGame{game};
        }
    }
    if (ui.pressed(Key{'t'}, ctrl) || ui.pressed(Key{'r'}, ctrl)) {
        return ShowPage{ui.pressed(Key{'t'}, ctrl) ? Page::today : Page::records};
    }
    if (ui.pressed(Key{'l'}, ctrl)) {
        return ShowPage{Page::learn};
    }
    if (ui.pressed(Key::f1)) {
        return page == Page::help ? Action(GoBack{}) : ShowPage{Page::help};
    }
    if (ui.pressed(Key::escape) && page != Page::game) {
        return GoBack{};
    }
    if (page == Page::game && (ui.pressed(Key::f2) || ui.pressed(Key{'n'}, ctrl))) {
        return NewGame{};
    }
    return std::nullopt;
}

std::optional<Action> window_shortcut(const Ui& ui) {
    if (ui.pressed(Key::f11)) {
        return ToggleFullScreen{};
    }
    if (ui.pressed(Key{'q'}, ctrl)) {
        return Quit{};
    }
    return std::nullopt;
}

/// The next scale on offer above or below one, if there is any.
std::optional<int> next_percent(float scale, bool larger) {
    const auto percent = static_cast<int>(std::lround(scale * 100));
    const auto next =
        larger ? std::ranges::upper_bound(scale_percents, percent) - scale_percents.begin()
               : std::ranges::lower_bound(scale_percents, percent) - scale_percents.begin() - 1;
    return next >= 0 && next < std::ssize(scale_percents) ? std::optional(scale_percents[next])
                                                          : std::nullopt;
}

std::optional<Action> settings_shortcut(const Ui& ui, const Settings& before) {
    Settings settings = before;
    settings.sound = settings.sound != ui.pressed(Key{'m'}, ctrl);
    const bool larger = ui.pressed(Key{'+'}, ctrl) || ui.pressed(Key{'+'}, ctrl_shift);
    if (ui.pressed(Key{'0'}, ctrl)) {
        settings.scale = {};
    } else if (larger || ui.pressed(Key{'-'}, ctrl)) {
        if (const auto percent = next_percent(ui.paint.scale(), larger)) {
            settings.scale = {.percent = percent};
        }
    }
    return settings != before ? std::optional<Action>(ChangeSettings{settings}) : std::nullopt;
}

std::optional<Action> board_shortcut(Ui& ui, const GameState& state) {
    if (!shows_board(state)) {
        return std::nullopt;
    }
    for (const auto& [key, overlay] : {std::pair(Key::f3, &Overlays::reveal),
                                       {Key::f4, &Overlays::analysis},
                                       {Key::f12, &Overlays::inspector}}) {
        if (ui.pressed(key)) {
            ui.speak(shown_table(state).overlays.*overlay ? ui.say(text::overlay_is_off) : "");
            return SetOverlays{flipped_overlays(state, overlay)};
        }
    }
    if (ui.editing_text) {
        return std::nullopt;
    }
    if (ui.pressed(Key{'h'}) && !is_replaying(state)) {
        return AskHint{};
    }
    // A listener may well try it for "row".
    if (ui.pressed(Key{'r'}) && shown_table(state).match->can_retry() &&
        (!ui.listening || !shown_table(state).info.is_under_way())) {
        return Retry{};
    }
    if (ui.pressed(Key{'p'}) && !is_replaying(state)) {
        return SetPaused{!shown_table(state).info.paused};
    }
    if (ui.pressed_or_repeated(Key{'z'}, ctrl)) {
        return Undo{};
    }
    if (ui.pressed_or_repeated(Key{'y'}, ctrl) || ui.pressed_or_repeated(Key{'z'}, ctrl_shift)) {
        return Redo{};
    }
    return std::nullopt;
}

std::optional<Action> sharing_shortcut(const ShellPass& pass) {
    const Ui& ui = pass.ui;
    if (const auto* dropped = ui.event_as<FileDropped>()) {
        return pass.state.page == Page::records ? Action(StartImport{dropped->path})
                                                : RequestIo{io::OpenFile{dropped->path}};
    }
    if (ui.pressed(Key{'o'}, ctrl)) {
        return ChooseFile{FilePurpose::open_game};
    }
    if (ui.pressed(Key{'v'}, ctrl) && !ui.editing_text) {
        // One line belongs to a board that takes typing, if there is one.
        if (std::string pasted = ui.host.clipboard();
            has_several_lines(pasted) || !ui.screen.caret) {
            return RequestIo{io::OpenText{std::move(pasted)}};
        }
    }
    if (shows_board(pass.state) && ui.pressed(Key{'s'}, ctrl)) {
        return ChooseFile{FilePurpose::save_game, pass.today()};
    }
    if (shows_board(pass.state) && ui.pressed(Key{'c'}, ctrl_shift)) {
        return ExportGame{};
    }
    return std::nullopt;
}

}  // namespace

void shortcuts(const ShellPass& pass, bool presenting) {
    std::vector actions{window_shortcut(pass.ui), settings_shortcut(pass.ui, pass.state.settings)};
    if (pass.state.together.is_inside()) {
        // The room has the window, so nothing leads to another game, and nothing is saved but a
        // replay.
        const bool looks_back = pass.state.page == Page::replay || pass.state.page == Page::files;
        actions.push_back(board_shortcut(pass.ui, pass.state));
        actions.push_back(looks_back ? sharing_shortcut(pass) : std::nullopt);
        actions.push_back(looks_back && pass.ui.pressed(Key::escape)
                              ? std::optional<Action>(GoBack{})
                              : std::nullopt);
    } else if (!presenting) {
        actions.insert(actions.end(),
                       {page_shortcut(pass.ui, pass.state.page), sharing_shortcut(pass),
                        board_shortcut(pass.ui, pass.state)});
    }
    for (const auto& action : actions) {
        if (action) {
            pass.actions.push_back(*action);
        }
    }
}

}  // namespace noripan::ui
