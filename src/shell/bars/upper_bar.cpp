#include <algorithm>

#include <fmt/format.h>

#include "shell/bars/bars.hpp"
#include "shell/text/people.hpp"
#include "shell/text/records.hpp"
#include "shell/text/window.hpp"
#include "toolkit/paint/portraits.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ui {
namespace {

const Label& label_of(const AnyGame* game, std::string_view preset) {
    return game->about.presets[std::ranges::find(game->presets, preset) - game->presets.begin()];
}

/// The start card has the rest.
std::vector<Choice> presets_on_bar(const ShellPass& pass, const AnyGame* game) {
    const Ui& ui = pass.ui;
    if (!game->has_options) {
        return choices(ui, game->presets, game->about.presets);
    }
    const std::string_view usual = usual_table(pass.state, game).match->terms.preset;
    std::vector<Choice> shown;
    if (const std::span sets = game->about.preset_sets; !sets.empty()) {
        const auto in_play = std::ranges::find_if(
            sets, [&](const auto& set) { return std::ranges::count(set, usual) > 0; });
        for (const std::string_view preset :
             in_play != sets.end()
                 ? *in_play
                 : sets[pass.state.game_settings[preset_set(game)] % sets.size()]) {
            shown.push_back({preset, ui.say(label_of(game, preset))});
        }
        return shown;
    }
    for (const std::string_view preset : game->presets) {
        if (game->is_document(preset)) {
            shown = {
                {game->is_document(usual) ? game->presets.front() : usual, ui.say(text::own_game)},
                {preset, ui.say(label_of(game, preset))}};
        }
    }
    return shown;
}

/// Cuts them from the left of the room.
void preset_tabs(const ShellPass& pass, std::span<const Choice> presets, Rect& room) {
    Ui& ui = pass.ui;
    const Table& table = current_table(pass.state);
    const auto detail_of = [&](const Choice& preset) {
        const auto detail = table.game()->about.preset_detail;
        return detail != nullptr ? detail(ui.language, preset.name) : "";
    };
    const auto width_of = [&](const Choice& preset) {
        return std::max(ui.paint.width_of(preset.label, TextStyle{{}, pass.text_size()}.bold()),
                        ui.paint.width_of(detail_of(preset), {{}, size::tiny_text})) +
               (pass.compact ? 14.0F : 32.0F);
    };
    float needed = 2 * tab_inset;
    for (const Choice& preset : presets) {
        needed += width_of(preset);
    }
    Rect bar = room.cut_left(needed, size::gap);
    tab_track(ui, bar);
    bar = bar.inset(tab_inset);
    for (const Choice& preset : presets) {
        const bool chosen =
            preset.name == table.match->terms.preset && table.role != Role::challenge;
        // A stray click on the preset in play must not throw a running game away.
        if (tab(ui, fmt::format("preset/{}", preset.name), bar.cut_left(width_of(preset)),
                preset.label, {chosen, detail_of(preset), pass.text_size()}) &&
            (!chosen || table.match->outcome().over())) {
            pass.actions.emplace_back(ChoosePreset{preset.name});
        }
    }
}

/// It names whatever about the game in play the tabs do not.
bool setup_button(const ShellPass& pass, bool preset_is_on_bar, Rect& room) {
    Ui& ui = pass.ui;
    const Table& table = current_table(pass.state);
    const Terms& terms = table.match->terms;
    const About& about = table.game()->about;
    const Character* character = terms.computer ? &about.characters[terms.level] : nullptr;
    const bool stands_for_preset =
        !about.preset_sets.empty() && !preset_is_on_bar && table.role != Role::challenge;
    std::string label =
        ui.say(about.preset_sets.empty() || character != nullptr
                   ? text::game_setup
                   : (stands_for_preset ? label_of(table.game(), terms.preset) : text::more_games));
    if (character != nullptr && !pass.compact) {
        label = ui.say(character->name) + " · " + label;
    }
    const float for_face = character != nullptr ? 30 : 0;
    const float width = button_width(ui, label, pass.text_size()) + for_face + sign_room;
    Rect rect = room.cut_left(width, size::gap).centred(width, std::min(room.height, 38.0F));
    const bool pressed =
        tile(ui, "setup", rect, label, stands_for_preset ? std::optional(true) : std::nullopt);
    ui.paint.outline(rect, stands_for_preset ? ui.theme.accent : ui.theme.line, size::card_corner);
    if (character != nullptr) {
        draw_portrait(ui.paint, rect.cut_left(for_face).moved({6, 0}).centred(28, 28),
                      character->face);
    }
    icon::unfold(ui.paint, rect.cut_right(sign_room).moved({-6, 0}).centred(12, 12), ui.theme.dim);
    ui.paint.text(rect, label, TextStyle{ui.theme.text, pass.text_size()}.centred());
    return pressed;
}

/// Says which day's game this is, as far as there is room.
void daily_mark(Ui& ui, Rect room, const Sentence& kind, Day day) {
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

bool upper_bar(const ShellPass& pass, Rect bar) {
    Ui& ui = pass.ui;
    const Table& table = current_table(pass.state);
    const std::string label = ui.say(text::new_game);
    const float width = button_width(ui, label, pass.text_size()) + (pass.compact ? 0 : size::gap);
    const Rect place = bar.cut_right(width, 6).centred(width, size::control);
    const Rect help = bar.cut_right(size::control, 4).centred(size::control, size::control);

    const std::vector<Choice> presets = presets_on_bar(pass, table.game());
    if (!presets.empty()) {
        preset_tabs(pass, presets, bar);
    }
    const bool wants_card =
        table.game()->has_options && table.role != Role::document &&
        (table.is_own() || table.id == pass.state.workshop.duel) &&
        setup_button(
            pass, std::ranges::count(presets, table.match->terms.preset, &Choice::name) > 0, bar);
    if (const auto day = day_of(table.info.seed)) {
        daily_mark(
            ui, bar,
            table.role == Role::challenge ? challenge_label(table) : Sentence(text::daily_game),
            *day);
    }
    if (button(ui, "nav/help", help, ui.say(text::help), {.icon = icon::help})) {
        pass.actions.emplace_back(ShowPage{Page::help});
    }
    // After an ending, Again is the button to press.
    if (button(ui, "new", place, label,
               {.primary = !table.match->outcome().over(), .text_size = pass.text_size()})) {
        pass.actions.emplace_back(NewGame{});
    }
    return wants_card;
}

}  // namespace noripan::ui
