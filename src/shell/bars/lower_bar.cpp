#include "shell/bars/lower_bar.hpp"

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
    /// None for the panel's switch.
    std::optional<Action> action;
};

std::vector<OverlaySwitch> switches_of(GameChoice game) {
    std::vector<OverlaySwitch> switches{
        {"overlay/reveal", about(game).reveal_switch, "F3", &Overlays::reveal}};
    if (capabilities_of(game).analysis) {
        switches.push_back(
            {"overlay/analysis", about(game).analysis_switch, "F4", &Overlays::analysis});
    }
    switches.push_back({"overlay/inspector", text::inspector, "F12", &Overlays::inspector});
    return switches;
}

std::vector<BarButton> buttons_for_game(const GameState& state) {
    std::vector<BarButton> buttons;
    if (can_bring_back(state)) {
        buttons.push_back({"bring-back", text::bring_back, icon::go_back, true, BringBack{}});
    }
    with_current_table(state, [&]<class G>(const Table<G>& table) {
        const bool paused = table.info.paused;
        if (is_timed<G>(table.match.setup())) {
            buttons.push_back(
                {"pause", text::pause, icon::pause, can_pause(table.info), SetPaused{}});
        }
        if constexpr (G::has.hint) {
            buttons.push_back({"hint", text::hint, icon::hint, can_hint(table), AskHint{}});
        }
        buttons.push_back({"undo", text::undo, icon::undo, can_undo(table) && !paused, Undo{}});
        buttons.push_back(
            {"redo", text::redo, icon::redo, table.match.can_redo() && !paused, Redo{}});
    });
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
    paragraph(ui, lines, title, style);

    for (const OverlaySwitch& one : switches_of(shown_game(pass.state))) {
        const std::string label = ui.say(one.label);
        const std::string_view key = roomy ? one.key : "";
        const float chip_length = chip_width(ui, label, key);
        if (chip(ui, one.id, bar.cut_left(chip_length, roomy ? 6 : 4).centred(chip_length, 28),
                 label, shown_overlays(pass.state).*one.overlay, key)) {
            pass.actions.emplace_back(SetOverlays{flipped_overlays(pass.state, one.overlay)});
        }
    }
    // An analysis has no result that the mark could spoil.
    const bool studied =
        with_shown_table(pass.state, [](const auto& table) { return is_study(table); });
    if (const MatchInfo& info = shown_info(pass.state); info.assisted && !studied) {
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

bool lower_bar(const ShellPass& pass, Rect bar, bool panel_open) {
    Ui& ui = pass.ui;
    std::vector<BarButton> buttons =
        pass.state.replay ? std::vector<BarButton>{} : buttons_for_game(pass.state);
    buttons.push_back({"panel", text::panel, icon::side_panel});
    const bool roomy = bar.width > 960;
    const float gap = roomy ? 6 : 4;
    const auto width_of = [&](const BarButton& one) {
        return roomy ? button_width(ui, ui.say(one.label), size::small_text) + size::gap
                     : bar.height;
    };
    float total = -gap;
    for (const BarButton& one : buttons) {
        total += width_of(one) + gap;
    }
    Rect row = bar.cut_right(total, gap);
    overlay_switches(pass, bar, bar.width > 520);

    bool flips_panel = false;
    for (const BarButton& one : buttons) {
        const Rect rect = row.cut_left(width_of(one), gap);
        const bool selected =
            one.action ? std::holds_alternative<BringBack>(*one.action) : panel_open;
        const bool pressed = button(ui, one.id, rect, ui.say(one.label),
                                    {.selected = selected,
                                     .enabled = one.enabled,
                                     .icon = roomy ? nullptr : one.icon,
                                     .text_size = size::small_text});
        if (one.action && pressed) {
            pass.actions.push_back(*one.action);
        } else if (!one.action) {
            flips_panel = pressed;
        }
    }
    return flips_panel;
}

}  // namespace noripan::ui
