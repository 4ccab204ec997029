#include <algorithm>

#include "shell/pages/pages.hpp"
#include "shell/text/learning.hpp"
#include "shell/text/window.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ui {
namespace {

template <class Enum, std::size_t count>
void choice_card(Ui& ui, Column& column, std::string_view id, const Label& title,
                 const Names<Enum, count>& names, const std::array<Label, count>& labels,
                 Enum& value) {
    card(ui, column, ui.say(title), [&](Column& body) {
        const Rect row = body.take(size::control, 2).cut_left(std::min(140.0F * count, body.width));
        value = static_cast<Enum>(
            segmented(ui, id, row, choices(ui, names.words, labels), static_cast<int>(value))
                .value_or(static_cast<int>(value)));
    });
}

void theme_card(Ui& ui, Column& column, std::optional<ThemeChoice>& theme) {
    constexpr Names<int, 4> names{
        {"desktop", theme_names.words[0], theme_names.words[1], theme_names.words[2]}};
    int place = theme ? static_cast<int>(*theme) + 1 : 0;
    choice_card(ui, column, "settings/theme", text::theme, names,
                {text::automatic, text::light, text::dark, text::high_contrast}, place);
    theme = place > 0 ? std::optional(static_cast<ThemeChoice>(place - 1)) : std::nullopt;
}

void scale_card(Ui& ui, Column& column, ScaleChoice& scale) {
    card(ui, column, ui.say(text::interface_size), [&](Column& body) {
        const Rect row = body.take(size::control, 6);
        const auto offer = [&](int place, std::string_view name, const std::string& label,
                               ScaleChoice offered) {
            if (button(ui, fmt::format("settings/scale/{}", name),
                       row.column(place, scale_percents.size() + 1, 4), label,
                       {.selected = scale == offered, .text_size = size::small_text})) {
                scale = offered;
            }
        };
        offer(0, "display", ui.say(text::automatic), {});
        for (int place = 1; const int percent : scale_percents) {
            offer(place++, std::to_string(percent), fmt::format("{}%", percent),
                  {.percent = percent});
        }

        const auto percent_of = [](float factor) { return std::lround(factor * 100); };
        const long shown = percent_of(ui.paint.scale());
        const bool limited = shown < percent_of(scale.on_display(ui.host.display_scale()));
        const std::string note = limited
                                     ? ui.say(text::size_limited, shown)
                                     : ui.say(text::size_note, percent_of(ui.host.display_scale()));
        const float top = body.y;
        paragraph(ui, body, note, {limited ? ui.theme.warning : ui.theme.dim, size::small_text});
        ui.report("settings/scale/note", {body.x, top, body.width, body.y - top}, note);
    });
}

void explained_switch(Ui& ui, Column& column, std::string_view id, const Label& label,
                      const Label& note, bool& value) {
    if (toggle(ui, id, column.take(28).cut_left(280), ui.say(label), value)) {
        value = !value;
    }
    constexpr float indent = 42;
    Column under{column.x + indent, column.y, column.width - indent};
    paragraph(ui, under, ui.say(note), {ui.theme.dim, size::small_text});
    column.y = under.y + 4;
}

void game_card(const ShellPass& pass, Column& column, const About& game) {
    card(pass.ui, column, pass.ui.say(game.name), [&](Column& body) {
        for (const GameSwitch& one : game.switches) {
            bool on = one.is_on(pass.state.game_settings);
            explained_switch(pass.ui, body, fmt::format("settings/{}", one.key), one.label,
                             one.note, on);
            if (on != one.is_on(pass.state.game_settings)) {
                pass.actions.emplace_back(one.setting().to(on));
            }
        }
    });
}

}  // namespace

void settings_page(const ShellPass& pass, Column& column) {
    Ui& ui = pass.ui;
    Settings settings = pass.state.settings;
    const Label& korean = pass.state.can_show_hangul ? text::korean : text::korean_in_latin;
    choice_card(ui, column, "settings/language", text::language, language_names,
                {text::english, korean}, settings.language);
    theme_card(ui, column, settings.theme);
    scale_card(ui, column, settings.scale);
    card(ui, column, ui.say(text::screen_and_sound), [&](Column& body) {
        explained_switch(ui, body, "settings/sound", text::sound, text::sound_note, settings.sound);
        explained_switch(ui, body, "settings/animations", text::animations, text::animations_note,
                         settings.animations);
        explained_switch(ui, body, "settings/draw-always", text::draw_always,
                         text::draw_always_note, settings.draw_always);
        if (toggle(ui, "settings/full-screen", body.take(28).cut_left(280),
                   ui.say(text::full_screen), pass.state.full_screen)) {
            pass.actions.emplace_back(ToggleFullScreen{});
        }
    });
    for (const AnyGame* game : all_games()) {
        if (!game->about.switches.empty()) {
            game_card(pass, column, game->about);
        }
    }
    card(ui, column, ui.say(text::learn), [&](Column& body) {
        bool nudges = pass.state.game_settings[hints_nudge_first()];
        explained_switch(ui, body, "settings/nudges", text::nudges, text::nudges_note, nudges);
        if (nudges != pass.state.game_settings[hints_nudge_first()]) {
            pass.actions.emplace_back(hints_nudge_first().to(nudges));
        }
    });
    if (settings != pass.state.settings) {
        pass.actions.emplace_back(ChangeSettings{settings});
    }
}

}  // namespace noripan::ui
