#include "text/all.hpp"
#include "text/shell.hpp"
#include "ui/controls.hpp"
#include "ui/shell/pages.hpp"

namespace noripan::ui {
namespace {

void key_table(Ui& ui, Column& column, std::span<const KeyHelp> keys) {
    constexpr float keys_width = 170;
    for (const KeyHelp& help : keys) {
        Column left{column.x, column.y, keys_width - size::gap};
        Column right{column.x + keys_width, column.y, column.width - keys_width};
        paragraph(ui, left, ui.say(help.keys), {ui.theme.accent});
        paragraph(ui, right, ui.say(help.effect), {ui.theme.text});
        column.y = std::max(left.y, right.y) + 4;
    }
}

void game_tabs(const ShellPass& pass, Rect rect) {
    std::vector<Choice> games;
    for (const GameChoice game : Games::choices) {
        games.push_back({id_of(game), pass.ui.say(about(game).name)});
    }
    if (const auto chosen =
            segmented(pass.ui, "help", rect, games, static_cast<int>(pass.state.current.index()))) {
        pass.actions.emplace_back(ChooseGame{Games::choices[*chosen]});
        pass.actions.emplace_back(ShowPage{Page::help});
    }
}

}  // namespace

void help_page(const ShellPass& pass, Column& column) {
    Ui& ui = pass.ui;
    const About& game = about(pass.state.current);
    column.y += 4;
    game_tabs(pass, column.take(size::control, 12));
    card(ui, column, ui.say(text::rules), [&](Column& body) {
        const float top = body.y;
        std::string whole;
        for (const Label& rule : game.rules) {
            paragraph(ui, body, ui.say(rule), {ui.theme.text});
            body.y += 6;
            whole += (whole.empty() ? "" : "\n") + ui.say(rule);
        }
        ui.report("help/rules", {body.x, top, body.width, body.y - top}, whole);
    });
    card(ui, column, ui.say(text::controls), [&](Column& body) { key_table(ui, body, game.keys); });
    card(ui, column, ui.say(text::keys_everywhere),
         [&](Column& body) { key_table(ui, body, text::shared_keys); });
}

}  // namespace noripan::ui
