#include "shell/pages/pages.hpp"
#include "shell/text/window.hpp"
#include "toolkit/widgets/controls.hpp"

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

}  // namespace

const AnyGame* game_tabs(Ui& ui, std::string_view id, Rect rect, const AnyGame* chosen,
                         std::span<const AnyGame* const> games) {
    std::vector<Choice> names;
    for (const AnyGame* game : games) {
        names.push_back(
            {game->id, ui.say(rect.width < 700 ? game->short_name() : game->about.name)});
    }
    const auto place = static_cast<int>(std::ranges::find(games, chosen) - games.begin());
    return games[segmented(ui, id, rect, names, place).value_or(place) % games.size()];
}

void help_page(const ShellPass& pass, Column& column, const AnyGame*& shown,
               RulePictures& pictures) {
    Ui& ui = pass.ui;
    column.y += 4;
    shown = game_tabs(ui, "help", column.take(size::control, 12), shown);
    const About& game = shown->about;
    if (shown->course != nullptr) {
        pictures.card(pass, column, shown);
    }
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
