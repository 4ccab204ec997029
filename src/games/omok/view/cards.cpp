#include "games/omok/view/cards.hpp"

#include "games/omok/text/game.hpp"
#include "games/omok/text/match.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::omok {
namespace {

using namespace ui;

void change_rules(const Scene<Game>& scene, Rules rules) {
    // A record keeps its moves under another rule, but not on another board.
    if (scene.visible.analysis && rules.size == scene.visible.rules.size) {
        scene.play(rules.rule);
        return;
    }
    rules.opening = rules.opening != OpeningRule::none ? opening_for(rules.rule) : rules.opening;
    scene.start({rules, scene.setup.seats});
}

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
                rules.size = rule == Rule::renju && !scene.visible.analysis ? board_sizes.front()
                                                                            : rules.size;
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
            change_rules(scene, rules);
        }
    });
}

std::optional<int> level_chooser(Ui& ui, Column& body, int level) {
    constexpr int in_a_row = 5;
    std::vector<Choice> all;
    for (const std::string_view name : level_names.words) {
        all.push_back({name, std::to_string(all.size() + 1)});
    }
    std::optional<int> picked;
    for (int first = 0; first < std::ssize(all); first += in_a_row) {
        if (const auto place = segmented(ui, "omok/level", body.take(30, 4),
                                         std::span(all).subspan(first, in_a_row), level - first)) {
            picked = first + *place;
        }
    }
    return picked;
}

void opponent_card(Ui& ui, const Scene<Game>& scene, Game::Computer computer, Column& column) {
    card(ui, column, ui.say(duel_words::computer), [&](Column& body) {
        const int level = static_cast<int>(computer.level);
        const int side = number_of(opponent(computer.side));
        const auto new_level = level_chooser(ui, body, level);
        paragraph(ui, body, ui.say(words::levels[level]), {ui.theme.dim, size::small_text});
        body.take(6);
        const auto new_side =
            segmented(ui, "omok/side", body.take(30),
                      choices(ui, stone_names.words, words::seats(scene.setup.rules)), side);
        if (new_level || new_side) {
            computer = {static_cast<Game::Level>(new_level.value_or(level)),
                        opponent(static_cast<Side>(new_side.value_or(side)))};
            if (scene.setup.rules.kind == Rules::Kind::from_position && !scene.visible.over()) {
                scene.start_from(for_playing_on(scene.visible, computer));
            } else {
                scene.start({scene.setup.rules, {computer}});
            }
        }
    });
}

/// Steps through the usual values, and keeps any other until it is changed.
std::chrono::seconds pick_among(Ui& ui, std::string_view id, Rect row, const std::string& label,
                                std::span<const int> usual, std::chrono::seconds now) {
    const int last = static_cast<int>(usual.size()) - 1;
    const int index = std::min(
        static_cast<int>(std::ranges::lower_bound(usual, now.count()) - usual.begin()), last);
    int chosen = index;
    stepper(ui, id, row, label, chosen, 0, last);
    return chosen != index ? std::chrono::seconds(usual[chosen]) : now;
}

std::optional<TimeControl> clock_controls(Ui& ui, Column& body, std::optional<TimeControl> time) {
    using namespace std::chrono_literals;
    constexpr std::array<std::optional<TimeControl>, 3> kinds{std::nullopt, TimeControl{5min, 5s},
                                                              TimeControl{5min, 0s, 3, 30s}};
    const std::vector<Choice> names{{"none", ui.say(words::no_clock)},
                                    {"increment", ui.say(words::with_increment)},
                                    {"periods", ui.say(words::with_periods)}};
    const int kind = time ? 1 + std::min(time->periods, 1) : 0;
    if (const auto chosen = radio_list(ui, "omok/time", body.take(78, 6), names, kind)) {
        return kinds[*chosen];
    }
    if (!time) {
        return time;
    }
    const auto count = [](auto length) { return static_cast<int>(length.count()); };
    constexpr std::array mains{60, 120, 180, 300, 600, 900, 1200, 1800, 2700, 3600, 5400, 7200};
    time->main = pick_among(ui, "omok/time/main", body.take(30, 4),
                            ui.say(words::minutes_each, count(time->main / 60)), mains, time->main);
    if (time->periods > 0) {
        time->period = pick_among(ui, "omok/time/period", body.take(30, 6),
                                  ui.say(words::periods, time->periods, count(time->period)),
                                  std::array{5, 10, 20, 30, 40, 60}, time->period);
    } else {
        time->increment = pick_among(ui, "omok/time/added", body.take(30, 6),
                                     ui.say(words::seconds_added, count(time->increment)),
                                     std::array{0, 1, 2, 3, 5, 10, 15, 30}, time->increment);
    }
    paragraph(ui, body, ui.say(words::clock_note), {ui.theme.dim, size::small_text});
    return time;
}

}  // namespace

void setup_cards(Ui& ui, const Scene<Game>& scene, Column& column) {
    const auto& computer = scene.setup.seats.computer;
    if (computer) {
        opponent_card(ui, scene, *computer, column);
    }
    rule_card(ui, scene, column);
}

void terms_card(Ui& ui, const Scene<Game>& scene, Column& column) {
    card(ui, column, ui.say(words::terms), [&](Column& body) {
        Rules rules = scene.setup.rules;
        rules.time = clock_controls(ui, body, rules.time);
        if (const OpeningRule opening = opening_for(rules.rule); opening != OpeningRule::none) {
            const Rect row = body.take(28);
            ui.explain(row, ui.say(words::opening_note));
            if (toggle(ui, "omok/opening-rule", row, name_of(ui.language, opening),
                       rules.opening == opening)) {
                rules.opening = rules.opening == opening ? OpeningRule::none : opening;
            }
        }
        if (rules != scene.setup.rules) {
            scene.start({rules, scene.setup.seats});
        }
    });
}

}  // namespace noripan::omok
