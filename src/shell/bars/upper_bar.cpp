#include "shell/bars/upper_bar.hpp"

#include "shell/text/records.hpp"
#include "shell/text/window.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ui {
namespace {

/// Cuts them from the left of the room.
void preset_tabs(const ShellPass& pass, Rect& room) {
    Ui& ui = pass.ui;
    const GameChoice game = pass.state.current;
    const std::string_view in_play = with_current_table(
        pass.state,
        []<class G>(const Table<G>& table) { return G::preset_of(table.match.setup()); });
    const std::vector<Choice> presets = choices(ui, presets_of(game), about(game).presets);
    const auto detail_of = [&](const Choice& preset) {
        return about(game).preset_detail != nullptr ? about(game).preset_detail(preset.name) : "";
    };
    const auto width_of = [&](const Choice& preset) {
        return std::max(ui.paint.width_of(preset.label, TextStyle{{}, pass.text_size()}.bold()),
                        ui.paint.width_of(detail_of(preset), {{}, size::tiny_text}));
    };
    float needed = 2 * tab_inset;
    for (const Choice& preset : presets) {
        needed += width_of(preset);
    }
    const auto count = static_cast<float>(presets.size());
    const float padding = std::clamp((room.width - needed) / count, 0.0F, 2 * size::padding);
    Rect bar = room.cut_left(needed + count * padding, size::gap);
    tab_track(ui, bar);
    bar = bar.inset(tab_inset);
    for (const Choice& preset : presets) {
        const bool chosen = preset.name == in_play;
        // A stray click on the preset in play must not throw a running game away.
        if (tab(ui, fmt::format("preset/{}", preset.name), bar.cut_left(width_of(preset) + padding),
                preset.label, {chosen, detail_of(preset), pass.text_size()}) &&
            (!chosen || shown_outcome(pass.state).over())) {
            pass.actions.emplace_back(ChoosePreset{preset.name});
        }
    }
}

/// Says which day's game this is, as far as there is room.
void daily_mark(Ui& ui, Rect room, const Label& kind, Day day) {
    const TextStyle style = TextStyle{ui.theme.warning, size::small_text}.bold();
    for (const std::string& words : {ui.say(kind) + " · " + to_text(day), to_text(day)}) {
        if (const float width = ui.paint.width_of(words, style) + 24;
            width + size::gap <= room.width) {
            Rect place = room.centred(width, room.height);
            ui.report("daily/date", place, to_text(day));
            icon::calendar(ui.paint, place.cut_left(16, size::gap).centred(16, 16), style.colour);
            ui.paint.text(place, words, style);
            return;
        }
    }
}

}  // namespace

void upper_bar(const ShellPass& pass, Rect bar) {
    Ui& ui = pass.ui;
    const std::string label = ui.say(text::new_game);
    const float width = button_width(ui, label, pass.text_size()) + (pass.compact ? 0 : size::gap);
    const Rect place = bar.cut_right(width, 4).centred(width, size::control);
    preset_tabs(pass, bar);
    const Seed& seed = shown_info(pass.state).seed;
    if (const auto day = day_of(seed)) {
        daily_mark(ui, bar, is_challenge(seed, pass.state.current) ? text::daily : text::daily_game,
                   *day);
    }
    // After an ending, Again is the button to press.
    if (button(ui, "new", place, label,
               {.primary = !shown_outcome(pass.state).over(), .text_size = pass.text_size()})) {
        pass.actions.emplace_back(NewGame{});
    }
}

}  // namespace noripan::ui
