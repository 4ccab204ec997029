#include "games/omok/view/cards.hpp"

#include "games/omok/text/game.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::omok {
namespace {

using namespace ui;

void rule_card(Ui& ui, const Scene<Game>& scene, Column& column) {
    card(ui, column, ui.say(words::rule), [&](Column& body) {
        Game::Rules rules = scene.visible.rules;
        const Rect grid = body.take(2 * 30 + 4, 8);
        for (int index = 0; index < 4; ++index) {
            const auto rule = static_cast<Rule>(index);
            if (button(ui, fmt::format("omok/rule/{}", rule_names[rule]),
                       grid.row(index / 2, 2, 4).column(index % 2, 2, 4),
                       ui.say(words::rules[index]),
                       {.selected = rule == rules.rule, .text_size = size::small_text})) {
                rules.rule = rule;
                rules.size = rule == Rule::renju ? board_sizes.front() : rules.size;
            }
        }
        const Rect sizes = body.take(30);
        for (int index = 0; index < 3; ++index) {
            const int lines = board_sizes[index];
            if (button(ui, fmt::format("omok/size/{}", lines), sizes.column(index, 3, 4),
                       fmt::format("{0}×{0}", lines),
                       {.selected = lines == rules.size,
                        .enabled = index == 0 || rules.rule != Rule::renju,
                        .text_size = size::small_text})) {
                rules.size = lines;
            }
        }
        if (rules != scene.visible.rules) {
            scene.start({rules, scene.setup.seats});
        }
    });
}

void opponent_card(Ui& ui, const Scene<Game>& scene, Game::Computer computer, Column& column) {
    card(ui, column, ui.say(duel_words::computer), [&](Column& body) {
        std::vector<Choice> levels;
        for (const std::string_view name : Game::level_names.words) {
            levels.push_back({name, std::to_string(levels.size() + 1)});
        }
        const int level = static_cast<int>(computer.level);
        const int side = number_of(opponent(computer.side));
        const auto new_level = segmented(ui, "omok/level", body.take(30, 4), levels, level);
        paragraph(ui, body, ui.say(words::levels[level]), {ui.theme.dim, size::small_text});
        body.take(6);
        const auto new_side = segmented(ui, "omok/side", body.take(30),
                                        choices(ui, stone_names.words, words::sides), side);
        if (new_level || new_side) {
            computer = {static_cast<Game::Level>(new_level.value_or(level)),
                        opponent(static_cast<Side>(new_side.value_or(side)))};
            scene.start({scene.setup.rules, {computer}});
        }
    });
}

}  // namespace

void setup_cards(Ui& ui, const Scene<Game>& scene, Column& column) {
    const auto& computer = scene.setup.seats.computer;
    if (computer) {
        opponent_card(ui, scene, *computer, column);
    }
    rule_card(ui, scene, column);
}

}  // namespace noripan::omok
