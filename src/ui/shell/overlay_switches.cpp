#include "ui/shell/overlay_switches.hpp"

#include "text/all.hpp"
#include "text/shell.hpp"
#include "ui/controls.hpp"

namespace noripan::ui {
namespace {

constexpr float switch_height = 32;

void reveal_switch(const ShellPass& pass, Rect rect, std::string_view key) {
    const Overlays overlays = shown_overlays(pass.state);
    if (toggle(pass.ui, "overlay/reveal", rect,
               pass.ui.say(about(shown_game(pass.state)).reveal_switch), overlays.reveal, key)) {
        pass.actions.emplace_back(SetOverlays{{!overlays.reveal, overlays.inspector}});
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
        reveal_switch(pass, body.take(switch_height), "F3");
        const Overlays overlays = shown_overlays(pass.state);
        if (toggle(ui, "overlay/inspector", body.take(switch_height), ui.say(text::inspector),
                   overlays.inspector, "F12")) {
            pass.actions.emplace_back(SetOverlays{{overlays.reveal, !overlays.inspector}});
        }
        if (const Standing& standing = shown_standing(pass.state); standing.assisted) {
            const bool result_stands = standing.first_outcome && !standing.first_outcome->assisted;
            body.y += 6;
            assisted_badge(ui, body.take(28),
                           result_stands ? text::assisted_after_end : text::assisted_no_record);
        }
    });
}

void overlay_strip(const ShellPass& pass, Rect bar) {
    Ui& ui = pass.ui;
    const float label_width = button_width(ui, ui.say(about(shown_game(pass.state)).reveal_switch));
    reveal_switch(pass, bar.cut_left(label_width + 18, size::gap), {});
    if (shown_standing(pass.state).assisted) {
        const float width = button_width(ui, ui.say(text::assisted), size::small_text);
        assisted_badge(ui, bar.cut_left(width).inset(0, 4), text::assisted);
    }
}

}  // namespace noripan::ui
