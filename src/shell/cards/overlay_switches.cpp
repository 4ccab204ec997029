#include "shell/cards/overlay_switches.hpp"

#include "shell/text/games.hpp"
#include "shell/text/window.hpp"
#include "state/secrecy.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ui {
namespace {

constexpr float switch_height = 30;

struct Switch {
    std::string_view id;
    Label label;
    std::string_view key;
    bool Overlays::*overlay;
};

/// The game's own, without the inspector's.
std::vector<Switch> switches_of(GameChoice game) {
    std::vector<Switch> switches{
        {"overlay/reveal", about(game).reveal_switch, "F3", &Overlays::reveal}};
    if (capabilities_of(game).analysis) {
        switches.push_back(
            {"overlay/analysis", about(game).analysis_switch, "F4", &Overlays::analysis});
    }
    return switches;
}

void draw_switch(const ShellPass& pass, Rect rect, const Switch& one) {
    if (toggle(pass.ui, one.id, rect, pass.ui.say(one.label),
               shown_overlays(pass.state).*one.overlay, one.key)) {
        pass.actions.emplace_back(SetOverlays{flipped_overlays(pass.state, one.overlay)});
    }
}

void assisted_badge(Ui& ui, Rect rect, const Label& label) {
    badge(ui, rect, ui.say(label), ui.theme.warning);
    ui.report("assisted", rect, ui.say(label));
    if (rect.overlap(ui.paint.clip()).contains(ui.pointer())) {
        ui.tooltip = {rect, ui.say(text::assisted_causes)};
    }
}

}  // namespace

void overlay_card(const ShellPass& pass, Column& column) {
    Ui& ui = pass.ui;
    card(ui, column, ui.say(text::overlays), [&](Column& body) {
        for (const Switch& one : switches_of(shown_game(pass.state))) {
            draw_switch(pass, body.take(switch_height), one);
        }
        draw_switch(pass, body.take(switch_height),
                    {"overlay/inspector", text::inspector, "F12", &Overlays::inspector});
        if (const MatchInfo& info = shown_info(pass.state); info.assisted) {
            const bool result_stands = !secrecy::result_is_assisted(info);
            body.y += 6;
            assisted_badge(ui, body.take(28),
                           result_stands ? text::assisted_after_end : text::assisted_no_record);
        }
    });
}

void overlay_strip(const ShellPass& pass, Rect bar) {
    Ui& ui = pass.ui;
    const float badge_width = button_width(ui, ui.say(text::assisted), size::small_text);
    for (Switch& one : switches_of(shown_game(pass.state))) {
        // A switch that has no room here is still on the card.
        const float width = button_width(ui, ui.say(one.label)) + 18;
        if (one.overlay == &Overlays::reveal || width + size::gap + badge_width <= bar.width) {
            one.key = {};
            draw_switch(pass, bar.cut_left(width, size::gap), one);
        }
    }
    if (shown_info(pass.state).assisted) {
        assisted_badge(ui, bar.cut_left(badge_width).inset(0, 4), text::assisted);
    }
}

}  // namespace noripan::ui
