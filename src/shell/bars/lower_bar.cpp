#include "shell/bars/bars.hpp"
#include "shell/learn/learn_page.hpp"
#include "shell/text/window.hpp"
#include "state/secrecy.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {
namespace {

struct OverlaySwitch {
    std::string_view id;
    Label label;
    std::string_view key;
    bool Overlays::*overlay;
};

struct BarButton {
    std::string_view id;
    Label label;
    Icon icon;
    bool enabled = true;
    /// None for the panel's switch, and the menu.
    std::optional<Action> action;
};

std::vector<OverlaySwitch> switches_of(const AnyGame* game) {
    std::vector<OverlaySwitch> switches{
        {"overlay/reveal", game->about.reveal_switch, "F3", &Overlays::reveal}};
    if (game->has.analysis) {
        switches.push_back(
            {"overlay/analysis", game->about.analysis_switch, "F4", &Overlays::analysis});
    }
    switches.push_back({"overlay/inspector", text::inspector, "F12", &Overlays::inspector});
    return switches;
}

std::vector<BarButton> buttons_for_game(const GameState& state) {
    std::vector<BarButton> buttons;
    const Table& table = current_table(state);
    if (can_bring_back(state, table.game())) {
        buttons.push_back({"bring-back", text::bring_back, icon::go_back, true, BringBack{}});
    }
    if (table.traits().timed && table.info.can_pause()) {
        buttons.push_back({"pause", text::pause, icon::pause, true, SetPaused{}});
    }
    if (table.game()->has.hint) {
        buttons.push_back({"hint", text::hint, icon::hint, driver::can_hint(table), AskHint{}});
    }
    // Beside Hint it is there from the start, so that Hint stays where it is.
    if (table.traits().undo && (table.game()->has.hint || table.match->size() > 0)) {
        buttons.push_back(
            {"undo", text::undo, icon::undo, can_undo(table) && !table.info.paused, Undo{}});
    }
    return buttons;
}

/// In the longest words that fit.
void assisted_mark(Ui& ui, Rect& room, const MatchInfo& info) {
    const std::string whole = ui.say(secrecy::result_is_assisted(info) ? text::assisted_no_record
                                                                       : text::assisted_after_end);
    const TextStyle style{ui.theme.warning, size::small_text};
    for (const std::string& words : {whole, ui.say(text::assisted), std::string("!")}) {
        if (const float width = ui.paint.width_of(words, style); width <= room.width) {
            const Rect place = room.cut_left(width, 4);
            ui.paint.text(place, words, style);
            ui.report("assisted", place, whole);
            ui.explain(place.inset(-4, 0), whole + ". " + ui.say(text::assisted_causes));
            return;
        }
    }
}

void overlay_switches(const ShellPass& pass, Rect bar, bool roomy) {
    Ui& ui = pass.ui;
    const std::string title = ui.say(text::overlays);
    const TextStyle style{ui.theme.dim, roomy ? size::small_text : size::tiny_text};
    const std::string_view last_word = std::string_view(title).substr(title.rfind(' ') + 1);
    const float width = ui.paint.width_of(roomy ? title : last_word, style) + 1;
    const Rect place = bar.cut_left(width, roomy ? size::gap : 4);
    Column lines{place.x, place.centre().y - style.line_height() * (roomy ? 0.5F : 1), width};
    ui.silently([&] { paragraph(ui, lines, title, style); });

    for (const OverlaySwitch& one : switches_of(shown_table(pass.state).game())) {
        const std::string label = ui.say(one.label);
        const std::string_view key = roomy ? one.key : "";
        const float chip_length = chip_width(ui, label, key);
        if (ui.listening && shown_table(pass.state).overlays.*one.overlay) {
            ui.tell(one.id, ui.say(text::overlay_is_on, label));
        }
        if (chip(ui, one.id, bar.cut_left(chip_length, roomy ? 6 : 4).centred(chip_length, 28),
                 label, shown_table(pass.state).overlays.*one.overlay, key)) {
            pass.actions.emplace_back(SetOverlays{flipped_overlays(pass.state, one.overlay)});
        }
    }
    // An analysis and a bot's game have no result that the mark could spoil.
    if (const MatchInfo& info = shown_table(pass.state).info;
        info.assisted && shown_table(pass.state).role != Role::document &&
        !is_open(pass.state, Page::code)) {
        bar.cut_left(2);
        // A hint's link to its lesson keeps room for its icon.
        const float kept = bar.width > 2 * bar.height ? bar.height : 0;
        bar.width -= kept;
        assisted_mark(ui, bar, info);
        bar.width += kept;
    }
    lesson_link(pass, bar);
}

}  // namespace

LowerBarPress lower_bar(const ShellPass& pass, Rect bar, bool panel_open) {
    Ui& ui = pass.ui;
    std::vector<BarButton> buttons =
        is_replaying(pass.state) ? std::vector<BarButton>{} : buttons_for_game(pass.state);
    if (panel_open) {
        buttons.insert(buttons.begin(), {"panel", text::panel, icon::side_panel});
    }
    const bool roomy = bar.width > 960;
    const float gap = roomy ? 6 : 4;
    const auto width_of = [&](const BarButton& one) {
        return roomy ? button_width(ui, ui.say(one.label), size::small_text) + sign_room + size::gap
                     : bar.height;
    };
    const Rect menu = bar.cut_right(roomy ? 44 : bar.height);
    float total = 0;
    for (const BarButton& one : buttons) {
        total += width_of(one) + gap;
    }
    Rect row = bar.cut_right(total, gap);
    overlay_switches(pass, bar, bar.width > 520);

    LowerBarPress press = LowerBarPress::nothing;
    for (const BarButton& one : buttons) {
        const bool pressed =
            button(ui, one.id, row.cut_left(width_of(one), gap), ui.say(one.label),
                   {.stands_out = !one.action || std::holds_alternative<BringBack>(*one.action),
                    .enabled = one.enabled,
                    .icon = roomy ? nullptr : one.icon,
                    .text_size = size::small_text,
                    .sign = one.icon});
        if (pressed && one.action) {
            pass.actions.push_back(*one.action);
        } else if (pressed) {
            press = LowerBarPress::panel;
        }
    }
    return button(ui, "menu", menu, ui.say(text::menu), {.icon = icon::more}) ? LowerBarPress::menu
                                                                              : press;
}

}  // namespace noripan::ui
