#include "games/omok/view/options.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "games/omok/text/game.hpp"
#include "games/omok/text/match.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::omok {
namespace {

using namespace ui;

/// Two rows of two where the room is narrow.
void choose_rule(Ui& ui, Rect area, Rule& rule) {
    const bool narrow = area.width < 400;
    for (int index = 0; index < 4; ++index) {
        const Rect rect =
            narrow ? area.row(index / 2, 2, 4).column(index % 2, 2, 4) : area.column(index, 4, 6);
        if (named_tile(ui, fmt::format("omok/rule/{}", rule_names.words[index]), rect,
                       ui.say(words::rules[index]),
                       narrow ? "" : ui.say(words::rules_in_brief[index]),
                       static_cast<Rule>(index) == rule)) {
            rule = static_cast<Rule>(index);
        }
    }
}

void choose_size(Ui& ui, Rect row, Rules& rules) {
    for (int index = 0; const int lines : board_sizes) {
        if (button(ui, fmt::format("omok/size/{}", lines), row.column(index++, 3, 4),
                   fmt::format("{0}×{0}", lines),
                   {.selected = lines == rules.size,
                    .enabled = lines == board_sizes.front() || rules.rule != Rule::renju,
                    .text_size = size::small_text})) {
            rules.size = lines;
        }
    }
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

void choose_clock(Ui& ui, Column& column, std::optional<TimeControl>& time) {
    using namespace std::chrono_literals;
    constexpr std::array<std::optional<TimeControl>, 4> kinds{
        std::nullopt, TimeControl{0s, 0s, 1, 30s}, TimeControl{5min, 5s},
        TimeControl{5min, 0s, 3, 30s}};
    const std::vector<Choice> names{{"none", ui.say(words::no_clock)},
                                    {"move", ui.say(words::half_a_minute)},
                                    {"increment", ui.say(words::with_increment)},
                                    {"periods", ui.say(words::with_periods)}};
    const int kind = !time ? 0 : (time == kinds[1] ? 1 : 2 + std::min(time->periods, 1));
    if (const auto chosen = segmented(ui, "omok/time", column.take(32, 6), names, kind)) {
        time = kinds[*chosen];
        return;
    }
    if (kind > 1) {
        const Rect row = column.take(30, 6);
        const auto count = [](auto length) { return static_cast<int>(length.count()); };
        constexpr std::array mains{60, 120, 180, 300, 600, 900, 1200, 1800, 2700, 3600, 5400, 7200};
        time->main =
            pick_among(ui, "omok/time/main", row.column(0, 2, 24),
                       ui.say(words::minutes_each, count(time->main / 60)), mains, time->main);
        if (time->periods > 0) {
            time->period = pick_among(ui, "omok/time/period", row.column(1, 2, 24),
                                      ui.say(words::periods, time->periods, count(time->period)),
                                      std::array{5, 10, 20, 30, 40, 60}, time->period);
        } else {
            time->increment = pick_among(ui, "omok/time/added", row.column(1, 2, 24),
                                         ui.say(words::seconds_added, count(time->increment)),
                                         std::array{0, 1, 2, 3, 5, 10, 15, 30}, time->increment);
        }
    }
    if (time) {
        paragraph(ui, column, ui.say(words::clock_note), {ui.theme.dim, size::small_text});
        column.y += 6;
    }
}

void choose_opening(Ui& ui, Column& column, Rules& rules) {
    const OpeningRule opening = opening_for(rules.rule);
    bool is_on = rules.opening != OpeningRule::none;
    if (opening != OpeningRule::none) {
        Rect row = column.take(28);
        is_on = is_on != toggle(ui, "omok/opening-rule", row.cut_left(150),
                                name_of(ui.language, opening), is_on);
        ui.paint.text(row, ui.say(words::opening_note),
                      {ui.theme.dim, row.width > 440 ? size::small_text : size::tiny_text});
    }
    rules.opening = is_on ? opening : OpeningRule::none;
}

}  // namespace

void game_options(Ui& ui, Game::Setup& draft, Column& column) {
    Rules& rules = draft.rules;
    const Rules before = rules;
    choose_rule(ui, column.take(column.width > 700 ? 56 : 44, size::gap), rules.rule);
    rules.size =
        rules.rule == Rule::renju && before.rule != Rule::renju ? board_sizes.front() : rules.size;
    Rect row = column.take(32, 6);
    if (auto& computer = draft.seats.computer) {
        if (const auto side = segmented(ui, "omok/side", row.cut_left(row.width / 2 - 3, 6),
                                        choices(ui, stone_names.words, words::seats(rules)),
                                        number_of(opponent(computer->side)))) {
            computer->side = opponent(static_cast<Side>(*side));
        }
    }
    choose_size(ui, row, rules);
    choose_clock(ui, column, rules.time);
    choose_opening(ui, column, rules);
    // A position that was set up is played on only under the rules that it came with.
    if (rules != before) {
        draft = Game::renewed(draft);
    }
}

void rule_card(Ui& ui, const Scene<Game>& scene, Column& column) {
    card(ui, column, ui.say(words::rule), [&](Column& body) {
        const Rules& shown = scene.visible.rules;
        Rules rules = shown;
        choose_rule(ui, body.take(2 * 30 + 4, 8), rules.rule);
        choose_size(ui, body.take(30), rules);
        // A record keeps its moves under another rule, but not on another board.
        if (rules.size != shown.size) {
            scene.start({rules});
        } else if (rules.rule != shown.rule) {
            scene.play(rules.rule);
        }
    });
}

}  // namespace noripan::omok
