#include "text/all.hpp"
#include "text/shell.hpp"
#include "ui/controls.hpp"
#include "ui/shell/pages.hpp"

namespace noripan::ui {
namespace {

template <class Enum>
void choice_card(Ui& ui, Column& column, std::string_view id, const Label& title,
                 const Names<Enum, 2>& names, const std::array<Label, 2>& labels, Enum& value) {
    card(ui, column, ui.say(title), [&](Column& body) {
        const Rect row = body.take(size::control, 2).cut_left(280);
        value = static_cast<Enum>(
            segmented(ui, id, row, choices(ui, names.words, labels), static_cast<int>(value))
                .value_or(static_cast<int>(value)));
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
            bool on = one.is_on(pass.state.shelf);
            explained_switch(pass.ui, body, fmt::format("settings/{}", one.key), one.label,
                             one.note, on);
            if (on != one.is_on(pass.state.shelf)) {
                pass.actions.emplace_back(Shelve{std::string(one.key), on ? "on" : "off"});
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
    choice_card(ui, column, "settings/theme", text::theme, theme_names, {text::light, text::dark},
                settings.theme);
    card(ui, column, ui.say(text::drawing), [&](Column& body) {
        explained_switch(ui, body, "settings/animations", text::animations, text::animations_note,
                         settings.animations);
        explained_switch(ui, body, "settings/draw-always", text::draw_always,
                         text::draw_always_note, settings.draw_always);
    });
    for (const GameChoice game : Games::choices) {
        if (!about(game).switches.empty()) {
            game_card(pass, column, about(game));
        }
    }
    if (settings != pass.state.settings) {
        pass.actions.emplace_back(ChangeSettings{settings});
    }
}

}  // namespace noripan::ui
