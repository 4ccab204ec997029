#include <cmath>

#include "shell/records/cards.hpp"
#include "shell/text/learning.hpp"
#include "shell/text/records.hpp"
#include "toolkit/widgets/plot.hpp"

namespace noripan::ui {
namespace {

struct FigureTile {
    std::string_view id;
    Label name;
    Label meaning;
    std::string value;
};

std::string describe(Language in, Statistic::Kind kind, std::optional<double> value) {
    switch (kind) {
    case Statistic::Kind::highest_ratio: return value ? fmt::format("{:.2f}", *value) : "-";
    case Statistic::Kind::shortest_millis:
    case Statistic::Kind::pattern_millis:
        return value ? text::describe_score(in, Measure::time, std::llround(*value)) : "-";
    case Statistic::Kind::share: return text::percent(value);
    case Statistic::Kind::count: break;
    }
    return std::to_string(std::lround(value.value_or(0)));
}

std::vector<FigureTile> tiles_of(Language in, const RecordsView& view) {
    const Progress& progress = view.progress;
    const Players players = view.chosen_preset().players;
    const auto measure = view.query.game->has.score;
    std::vector<FigureTile> tiles;
    if (is_personal(players)) {
        tiles = {{"win-rate", text::win_rate, text::win_rate_means,
                  text::percent(progress.summary.win_rate())},
                 {"recent-win-rate", text::recent_win_rate, text::recent_win_rate_means,
                  text::percent(progress.recent_win_rate)},
                 {"best-streak", text::best_streak, text::best_streak_means,
                  std::to_string(progress.summary.best_streak)}};
    }
    if (measure && players == Players::one) {
        tiles.push_back({"recent-score", text::recent_score, text::recent_score_means,
                         progress.recent_score
                             ? text::describe_mean(in, *measure, *progress.recent_score)
                             : "-"});
    }
    for (std::size_t i = 0; const Statistic& statistic : view.query.game->about.statistics) {
        if (const auto value = progress.statistics[i++];
            statistic.among == players && statistic.kind != Statistic::Kind::pattern_millis) {
            tiles.push_back({statistic.id, statistic.name, statistic.meaning,
                             describe(in, statistic.kind, value)});
        }
    }
    if (players != Players::one) {
        tiles.push_back(
            {"draws", text::draws, text::draws_means, std::to_string(progress.summary.draws)});
    }
    std::erase_if(tiles, [](const FigureTile& tile) { return tile.value == "-"; });
    return tiles;
}

/// Each says what it means.
void figure_tiles(Ui& ui, Column& body, const std::vector<FigureTile>& tiles) {
    constexpr int across = 2;
    const TextStyle small{ui.theme.dim, size::tiny_text};
    Rect row;
    for (int place = 0; const FigureTile& tile : tiles) {
        row = place % across == 0 ? body.take(68, 6) : row;
        Rect box = row.column(place++ % across, across, 6);
        ui.paint.fill(box, ui.theme.background, size::corner);
        ui.report(fmt::format("records/figure/{}", tile.id), box, tile.value);
        box = box.inset(10, 4);
        const Rect top = box.cut_top(28);
        ui.paint.text(top, ui.say(tile.name), TextStyle{ui.theme.text, size::small_text}.bold());
        ui.paint.text(top, tile.value, TextStyle{ui.theme.accent, 20}.bold().flush_right());
        centred_paragraph(ui, box, ui.say(tile.meaning), small);
    }
}

void slowest_patterns(const ShellPass& pass, Column& body, const RecordsView& view) {
    Ui& ui = pass.ui;
    const AnyGame* game = view.query.game;
    std::vector<std::pair<double, const Lesson*>> waits;
    for (std::size_t i = 0; const Statistic& statistic : game->about.statistics) {
        if (const auto wait = view.progress.statistics[i++];
            wait && statistic.kind == Statistic::Kind::pattern_millis) {
            waits.emplace_back(*wait, game->course->find(statistic.id));
        }
    }
    if (waits.empty()) {
        return;
    }
    std::ranges::sort(waits, std::greater{});
    waits.resize(std::min<std::size_t>(waits.size(), 3));
    ui.paint.text(body.take(24), ui.say(text::slowest_patterns),
                  TextStyle{ui.theme.text, size::small_text}.bold());
    for (const auto& [wait, lesson] : waits) {
        Rect row = body.take(28, 4);
        const Rect place = row.cut_right(84, size::padding);
        const std::string title = ui.say(lesson->title);
        const std::string time = describe(ui.language, Statistic::Kind::pattern_millis, wait);
        ui.paint.text(row, title, {ui.theme.text});
        ui.paint.text(row, time, TextStyle{ui.theme.accent}.bold().flush_right());
        ui.report(fmt::format("records/pattern/{}", lesson->id), row, time);
        if (button(ui, fmt::format("records/drill/{}", lesson->id), place, ui.say(text::drill),
                   {.text_size = size::small_text, .name = ui.say(text::drill) + ": " + title})) {
            // Other boards after each game.
            const PuzzleId first{.seed = fmt::format("drill {}", view.progress.summary.games),
                                 .pattern = lesson->id};
            pass.actions.emplace_back(StartPractice{game, PuzzleTopic{first}, pass.today()});
        }
    }
    body.y += 4;
}

void progress_plot(Ui& ui, Column& body, const RecordsView& view, float bottom) {
    const Progress& progress = view.progress;
    const TextStyle note{ui.theme.dim, size::small_text};
    if (progress.plot.size() < 2 || progress.summary.wins == 0) {
        centred_paragraph(ui, body.take(std::max(bottom - body.y - card_gap, 24.0F)),
                          ui.say(text::nothing_to_plot), note.centred());
        return;
    }
    // Games of one day are spread evenly, and longer runs by their dates.
    const bool one_day =
        local_day(progress.plot.front().date) == local_day(progress.plot.back().date);
    std::vector<PlotPoint> points;
    for (const auto& [date, value] : progress.plot) {
        points.push_back(
            {static_cast<double>(one_day ? std::ssize(points) : date.time_since_epoch().count()),
             value});
    }
    const auto label_date = [&](double x) {
        return one_day ? local_date_and_time(progress.plot[std::llround(x)].date)
                       : to_text(local_day(CalendarTime(std::chrono::seconds(std::llround(x)))));
    };
    const auto measure = progress.recent_score ? view.query.game->has.score : std::nullopt;
    scatter_plot(ui, "records/plot",
                 body.take(std::max(bottom - body.y - card_gap - note.line_height(), 124.0F)),
                 points, label_date, [&](double value) {
                     return measure
                                ? text::describe_score(ui.language, *measure, std::llround(value))
                                : text::percent(value);
                 });
    paragraph(ui, body, ui.say(measure ? text::plot_of_scores : text::plot_of_win_rate), note);
}

}  // namespace

void progress_card(const ShellPass& pass, const RecordsView& view, Column& column, float bottom) {
    Ui& ui = pass.ui;
    const Players players = view.chosen_preset().players;
    if (const Summary& all = view.chosen_preset().summary;
        players == Players::no_contest || all.games == all.assisted) {
        return;
    }
    card(ui, column, "", [&](Column& body) {
        Rect top = body.take(30, size::gap);
        query_tabs(pass, "records/period", top.cut_right(210), view.query, &RecordsQuery::period,
                   {"all", "month", "week"}, text::periods);
        ui.paint.text(
            top, ui.say(text::progress, ui.say(view.query.game->category_label(view.query.preset))),
            TextStyle{ui.theme.text}.bold());
        figure_tiles(ui, body, tiles_of(ui.language, view));
        slowest_patterns(pass, body, view);
        if (is_personal(players)) {
            progress_plot(ui, body, view, bottom);
        }
        body.y = std::max(body.y, bottom - card_gap);
    });
}

}  // namespace noripan::ui
