#include "shell/bars/toolbar.hpp"

#include "shell/text/games.hpp"
#include "shell/text/window.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ui {
namespace {

constexpr float button_gap = 6;

struct ActionButton {
    std::string_view id;
    Label label;
    Icon icon;
    bool enabled;
    Action action;
};

std::vector<ActionButton> actions_of(const GameState& state) {
    return with_current_table(state, []<class G>(const Table<G>& table) {
        const bool paused = table.info.paused;
        std::vector<ActionButton> actions{
            {"undo", text::undo, icon::undo, table.match.can_undo() && !paused, Undo{}},
            {"redo", text::redo, icon::redo, table.match.can_redo() && !paused, Redo{}},
            {"new", text::new_game, nullptr, true, NewGame{}},
        };
        if constexpr (G::has.hint) {
            actions.insert(actions.begin(),
                           {"hint", text::hint, icon::hint, can_hint(table), AskHint{}});
        }
        if constexpr (G::has.clock) {
            actions.insert(actions.begin(), {"pause", text::pause, icon::pause,
                                             table.info.clock.running(), SetPaused{}});
        }
        return actions;
    });
}

float width_of(const ShellPass& pass, const ActionButton& action, bool as_icon) {
    return as_icon && action.icon != nullptr
               ? size::control
               : button_width(pass.ui, pass.ui.say(action.label), pass.text_size()) + size::gap;
}

float total_width(const ShellPass& pass, bool as_icons) {
    float width = -button_gap;
    for (const ActionButton& action : actions_of(pass.state)) {
        width += width_of(pass, action, as_icons) + button_gap;
    }
    return width;
}

}  // namespace

void preset_buttons(const ShellPass& pass, Rect& bar) {
    Ui& ui = pass.ui;
    with_current_table(pass.state, [&]<class G>(const Table<G>& table) {
        for (const auto& [preset, label] : choices(ui, G::presets, module_of<G>.about.presets)) {
            const Rect rect = bar.cut_left(button_width(ui, label, pass.text_size()), button_gap);
            const bool selected = preset == G::preset_of(table.match.setup());
            // A stray click on the preset in play must not throw a running game away.
            if (button(ui, fmt::format("preset/{}", preset), rect, label,
                       {.selected = selected, .text_size = pass.text_size()}) &&
                (!selected || table.match.outcome().over())) {
                pass.actions.emplace_back(ChoosePreset{preset});
            }
        }
    });
}

float min_width_of_actions(const ShellPass& pass) {
    return total_width(pass, true);
}

void action_buttons(const ShellPass& pass, Rect& bar) {
    const bool as_icons = pass.compact || total_width(pass, false) + pass.spacing() > bar.width;
    Rect area = bar.cut_right(total_width(pass, as_icons), button_gap);
    for (const ActionButton& action : actions_of(pass.state)) {
        const ButtonLook look{.primary = action.icon == nullptr,
                              .enabled = action.enabled,
                              .icon = as_icons ? action.icon : nullptr,
                              .text_size = pass.text_size()};
        if (button(pass.ui, action.id, area.cut_left(width_of(pass, action, as_icons), button_gap),
                   pass.ui.say(action.label), look)) {
            pass.actions.push_back(action.action);
        }
    }
}

}  // namespace noripan::ui
