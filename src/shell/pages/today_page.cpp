#include "shell/pages/today_page.hpp"

#include "shell/ending/ending.hpp"
#include "shell/learn/learn_page.hpp"
#include "shell/text/endings.hpp"
#include "shell/text/learning.hpp"
#include "shell/text/records.hpp"
#include "shell/text/today.hpp"
#include "state/learning/learner.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {
namespace {

void day_heading(const ShellPass& pass, Rect row, const DailyResults& results, Day day) {
    Ui& ui = pass.ui;
    const int streak = day_streak(results, pass.today());
    const std::string said =
        streak > 0 ? ui.say(text::day_streak, streak) : ui.say(text::no_day_streak);
    const TextStyle style = streak > 0 ? TextStyle{ui.theme.warning, size::heading_text}.bold()
                                       : TextStyle{ui.theme.dim, pass.text_size()};
    const Rect place = row.cut_right(ui.paint.width_of(said, style), 6);
    ui.paint.text(place, said, style);
    ui.report("today/streak", place, std::to_string(streak));
    if (streak > 0) {
        icon::star(ui.paint, row.cut_right(20).centred(20, 20), ui.theme.warning);
    }
    const std::chrono::year_month_day date(day);
    ui.paint.text(
        row,
        ui.say(text::long_date, ui.say(text::weekdays[std::chrono::weekday(day).c_encoding()]),
               unsigned{date.day()}, ui.say(text::months[unsigned{date.month()} - 1])),
        TextStyle{ui.theme.text, pass.compact ? 20 : 28.0F}.bold());
    ui.report("today/date", row, to_text(day));
}

/// The game's icon on its colour, among faint copies of itself.
void poster(const Ui& ui, Rect area, const AnyGame* game, bool easy) {
    const Colour colour = easy ? mix(game->badge_colour, rgb(0x1FB5C9), 0.6F) : game->badge_colour;
    constexpr Colour white = rgb(0xFFFFFF);
    // The lower corners are hidden, so that it joins the card below.
    ui.paint.clipped(area, [&] {
        ui.paint.gradient({area.x, area.y, area.width, area.height + size::card_corner}, colour,
                          mix(colour, rgb(0x000000), 0.25F), size::card_corner);
        const float side = std::min(area.height * 0.56F, area.width * 0.34F);
        for (const Point place :
             {Point{0.1F, 0.7F}, Point{0.27F, 0.3F}, Point{0.73F, 0.72F}, Point{0.9F, 0.32F}}) {
            game->icon(ui.paint, Rect::around(area.at(place.x, place.y), side * 0.6F, side * 0.6F),
                       mix(colour, white, 0.16F - 0.1F * place.x));
        }
        game->icon(ui.paint, area.centred(side, side), white);
    });
}

std::string describe(Language in, const AnyGame* game, const DailyResult& result) {
    const auto measure = game->has.score;
    if (result.ending != Ending::won) {
        return text::not_solved(in);
    }
    return !result.assisted && result.score && measure
               ? text::solved_in(in, text::describe_score(in, *measure, *result.score))
               : text::solved_with_help(in);
}

/// Draws a card's face, poster, title and status, and returns the room for its buttons.
Rect day_card(const ShellPass& pass, Rect area, const AnyGame* game, const std::string& title,
              const ShownWidget& status, bool solved, bool easy = false) {
    Ui& ui = pass.ui;
    surface(ui, area);
    poster(ui, area.cut_top(area.height - (pass.compact ? 102.0F : 124.0F)), game, easy);
    area = area.inset(pass.compact ? size::gap : size::padding, pass.compact ? 8 : 14);
    const Rect buttons = area.cut_bottom(pass.compact ? 32 : 38, 4);
    ui.paint.text(
        area.cut_top(pass.compact ? 20 : area.height / 2), title,
        TextStyle{ui.theme.text, pass.compact ? size::small_text : size::heading_text}.bold());
    ui.report(status.id, area, status.text);
    if (solved) {
        icon::tick(ui.paint, area.cut_left(16, 6).centred(16, 16), ui.theme.accent);
    }
    centred_paragraph(ui, area, status.text,
                      {solved ? ui.theme.accent : ui.theme.dim,
                       pass.compact ? size::tiny_text : size::body_text});
    return buttons;
}

void puzzle_card(const ShellPass& pass, Rect area, Day day) {
    Ui& ui = pass.ui;
    const AnyGame* game = daily_puzzle_game();
    const PuzzleTopic puzzle = daily_puzzle(day);
    const DailyResults& results = pass.state.dailies.value();
    const auto result = results.find(puzzle.id.seed);
    const bool solved = result != results.end() && result->second.ending == Ending::won;
    const Label* status = result != results.end() ? &text::under_way : &game->course->puzzle;
    if (solved) {
        status = result->second.assisted ? &text::solved_with_help : &text::solved_at_first_try;
    }
    const Rect buttons =
        day_card(pass, area, game,
                 ui.say(day == pass.today() ? text::daily_puzzle_title : text::puzzle_title),
                 {"today/puzzle/status", {}, ui.say(*status)}, solved);
    if (button(ui, "today/puzzle", buttons, ui.say(solved ? text::practise : text::play_challenge),
               {.primary = !solved, .text_size = pass.text_size()})) {
        pass.actions.emplace_back(StartPractice{game, puzzle, pass.today()});
    }
}

void game_in_progress(const ShellPass& pass, Rect row, const Table& table) {
    Ui& ui = pass.ui;
    const AnyGame* game = table.game();
    const bool is_days = table.role == Role::challenge;
    const std::string title =
        fmt::format("{} · {}", ui.say(game->short_name()),
                    ui.say(is_days ? challenge_label(table)
                                   : game->category_label(table.match->terms.category)));
    std::string detail =
        text::describe_score(ui.language, Measure::time, table.info.clock.elapsed({}).count());
    if (!game->has.is_against_the_clock()) {
        int moves = 0;
        for (std::size_t index = 0; index < table.match->played(); ++index) {
            const StepFacts step = table.match->step(index);
            moves += step.by != Turn::dealer && !step.is_note ? 1 : 0;
        }
        detail = ui.say(text::move_count, moves);
    }
    const std::string_view kind = table.role == Role::document ? "/analysis" : "";
    if (list_row(ui, fmt::format("today/continue/{}{}", game->id, is_days ? "/challenge" : kind),
                 row, title)) {
        pass.actions.emplace_back(ShowTable{table.id});
    }
    row = row.inset(6, 4);
    badge_icon(ui, row.cut_left(row.height, 10), game->icon, game->badge_colour);
    icon::next(ui.paint, row.cut_right(16).centred(16, 16), ui.theme.dim);
    row = row.centred(row.width, 34);
    ui.paint.text(row.cut_top(18), title, TextStyle{ui.theme.text, pass.text_size()}.bold());
    ui.paint.text(row, detail, {ui.theme.dim, size::small_text});
}

void games_in_progress(const ShellPass& pass, Rect area) {
    Ui& ui = pass.ui;
    surface(ui, area);
    area = area.inset(size::gap, pass.compact ? 8 : 12);
    ui.paint.text(area.cut_top(28, 2).inset(6, 0), ui.say(text::in_progress),
                  TextStyle{ui.theme.text}.bold());
    if (pass.compact) {
        mistakes_button(pass, area);
    }
    std::vector<const Table*> rows;
    for (const AnyGame* game : all_games()) {
        for (const Table* table :
             {&front_table(pass.state, game), parked_table(pass.state, game)}) {
            if (table != nullptr && table->info.begun && !table->match->outcome().over()) {
                rows.push_back(table);
            }
        }
    }
    if (Column column{area.x + 6, area.y, area.width - 12}; rows.empty()) {
        paragraph(ui, column, ui.say(text::nothing_in_progress), {ui.theme.dim, pass.text_size()});
        return;
    }
    const float height = std::min(area.height / static_cast<float>(rows.size()), 56.0F);
    for (const Table* table : rows) {
        game_in_progress(pass, area.cut_top(height), *table);
    }
}

}  // namespace

void TodayPage::draw(const ShellPass& pass, Rect area) {
    if (!pass.state.dailies) {
        return;
    }
    const Day day = chosen_.value_or(pass.today());
    const float gap = pass.spacing();
    area = area.inset(pass.compact ? 0 : 12, pass.compact ? 2 : 10);
    area = area.centred(std::min(area.width, 1500.0F), std::min(area.height, 820.0F));
    day_heading(pass, area.cut_top(pass.compact ? 32 : 44, gap), *pass.state.dailies, day);

    std::vector<std::pair<const AnyGame*, std::size_t>> challenges;
    for (const AnyGame* game : all_games()) {
        for (std::size_t which = 0; which < game->challenges.size(); ++which) {
            challenges.emplace_back(game, which);
        }
    }
    const Rect row = area.cut_top(area.height * 0.41F, gap);
    const int cards = static_cast<int>(challenges.size()) + 1;
    for (int place = 0; const auto& [game, which] : challenges) {
        challenge_card(pass, row.column(place++, cards, gap), game, which, day);
    }
    puzzle_card(pass, row.column(cards - 1, cards, gap), day);

    const int columns = pass.compact ? 2 : 3;
    const Day picked = calendar_.draw(pass, area.column(0, columns, gap), *pass.state.dailies, day);
    chosen_ = picked == pass.today() ? std::nullopt : std::optional(picked);
    if (!pass.compact) {
        learning_card(pass, area.column(1, columns, gap));
    }
    games_in_progress(pass, area.column(columns - 1, columns, gap));
}

void TodayPage::challenge_card(const ShellPass& pass, Rect area, const AnyGame* game,
                               std::size_t which, Day day) {
    Ui& ui = pass.ui;
    const std::string_view challenge = game->challenges[which];
    const bool easy = which + 1 < game->challenges.size();
    const std::string id = fmt::format("today/{}{}", game->id, easy ? "/easy" : "");
    const std::string seed = daily_seed(day, game->id, challenge);
    const DailyResults& results = pass.state.dailies.value();
    const DailyResult* result = results.contains(seed) ? &results.at(seed) : nullptr;
    const bool under_way = find_table(pass.state, game, [&](const Table& table) {
                               return table.role != Role::replay && table.info.seed == seed &&
                                      table.info.is_under_way();
                           }) != nullptr;
    const bool finished = result != nullptr && result->ending != Ending::abandoned;
    const bool solved = finished && result->ending == Ending::won;

    const bool spent = pass.state.played_dailies.contains(seed);
    const Label& untried = spent ? text::attempt_spent : game->about.challenges[which];
    const std::string status = finished ? describe(ui.language, game, *result)
                                        : ui.say(under_way ? text::under_way : untried);
    const std::string name = ui.say(game->short_name());
    const std::string title =
        day == pass.today() && !pass.compact ? ui.say(text::todays, name) : name;
    Rect buttons = day_card(pass, area, game, easy ? ui.say(text::easy_one, name) : title,
                            {id + "/status", {}, status}, solved, easy);

    if (finished && button(ui, id + "/copy", buttons.cut_left(buttons.height, 6),
                           ui.say(copied_ == seed ? text::copied : text::copy_result),
                           {.icon = copied_ == seed ? icon::tick : icon::copy})) {
        ui.host.set_clipboard(
            fmt::format("{}\n{}\n", share_title(ui.language, game, challenge, seed), status));
        copied_ = seed;
    }
    const Label& first_time = spent ? text::practise : text::play_challenge;
    if (button(ui, id, buttons, ui.say(under_way ? text::carry_on : first_time),
               {.primary = !finished, .text_size = pass.text_size()})) {
        pass.actions.emplace_back(StartChallenge{game, challenge, day});
    }
}

}  // namespace noripan::ui
