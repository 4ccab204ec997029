#include "store/reports.hpp"

#include <fmt/format.h>

#include "store/kept_totals.hpp"
#include "store/records.hpp"
#include "store/sql.hpp"

namespace noripan::store {
namespace {

/// The columns that every report starts with.
constexpr std::string_view result_columns = "result, assisted, score";

constexpr std::string_view outline_columns =
    "result, assisted, score, id, ended_at, figures, setup";

struct GameResult {
    Ending ending;
    Help help;
    std::optional<std::int64_t> score;
};

/// It lasts until the statement's next step.
std::string_view text_in(const SQLite::Statement& row, int column) {
    return row.getColumn(column).getText();
}

CalendarTime date_in(const SQLite::Statement& row, int column) {
    return CalendarTime(std::chrono::seconds(row.getColumn(column).getInt64()));
}

GameResult result_in(const SQLite::Statement& row) {
    const SQLite::Column score = row.getColumn(2);
    return {ending_names.find(text_in(row, 0)).value_or(Ending::abandoned),
            static_cast<Help>(row.getColumn(1).getInt()),
            score.isNull() ? std::nullopt : std::optional<std::int64_t>(score.getInt64())};
}

/// Replays come into the library in any order.
std::string by_age(Collection collection, std::string_view direction = "") {
    return collection == Collection::library ? fmt::format("ended_at {0}, id {0}", direction)
                                             : fmt::format("id {}", direction);
}

/// Of a preset's games, oldest first, as far as they have the query's setup and are new enough.
SQLite::Statement games_of(SQLite::Database& database, const RecordsQuery& among,
                           std::string_view columns, CalendarTime since = CalendarTime::min(),
                           RecordId after = 0) {
    return query(database,
                 fmt::format("SELECT {} FROM {} WHERE game = ?1 AND preset = ?2 AND (?3 IS NULL OR "
                             "setup = ?3) AND ended_at >= ?4 AND id > ?5 ORDER BY {}",
                             columns, table_name(among.collection), by_age(among.collection)),
                 among.game->id, among.preset, among.setup, since.time_since_epoch().count(),
                 after);
}

void add_games(SQLite::Statement row, const AnyGame* game, bool by_setup, Totals& totals) {
    while (row.executeStep()) {
        const auto [ending, help, score] = result_in(row);
        totals.add(
            {row.getColumn(3).getInt64(), ending, help, score, date_in(row, 4), text_in(row, 5)},
            game->about.statistics);
        if (by_setup) {
            totals.setups[std::string(text_in(row, 6))].add(ending, help, score);
        }
    }
}

/// Judged by one of the category's games or, if it has none, by its preset.
Players players_in(SQLite::Database& database, const RecordsQuery& among) {
    auto row = query(database,
                     "SELECT setup FROM " + table_name(among.collection) +
                         " WHERE game = ? AND preset = ? LIMIT 1",
                     among.game->id, among.preset);
    const AnyGame* game = among.game;
    AnySetup setup = row.executeStep() ? game->read_setup(text_in(row, 0)) : AnySetup();
    if (!setup.has_value()) {
        const bool is_preset = std::ranges::count(game->presets, among.preset) > 0;
        setup = is_preset ? game->with_preset(game->usual_setup, among.preset) : game->usual_setup;
    }
    return game->terms_of(setup).traits.players;
}

CalendarTime start_of(RecordsQuery::Period period, CalendarTime now) {
    if (period == RecordsQuery::Period::all) {
        return CalendarTime::min();
    }
    return now - std::chrono::days(period == RecordsQuery::Period::month ? 30 : 7);
}

/// Of all of a preset's games.
Totals totals_of(SQLite::Database& database, const RecordsQuery& among, Players players) {
    constexpr int worth_keeping = 500;
    const bool own = among.collection == Collection::own;
    Totals totals = own ? kept_totals(database, among) : Totals{};
    const int kept = totals.summary.games;
    // Each draw has a setup of its own, and so has each player in the library.
    add_games(games_of(database, {among.game, among.preset, among.collection}, outline_columns,
                       CalendarTime::min(), totals.last_id),
              among.game, own && players != Players::no_contest, totals);
    if (own && totals.summary.games - kept >= worth_keeping) {
        keep_totals(database, among, totals);
    }
    return totals;
}

void list_history(SQLite::Database& database, RecordsView& view, CalendarTime since) {
    const RecordsQuery& wanted = view.query;
    constexpr std::array filters{"", "AND result = 'won'", "AND result = 'lost'"};
    const std::array orders{by_age(wanted.collection, "DESC"), by_age(wanted.collection),
                            std::string("assisted > 0, score NULLS LAST, id")};
    const auto select = [&](std::string_view what, std::string_view clauses) {
        return query(database,
                     fmt::format("SELECT {} FROM {} WHERE game = ?1 AND preset = ?2 AND "
                                 "(?3 IS NULL OR setup = ?3) AND ended_at >= ?4 {} {}",
                                 what, table_name(wanted.collection),
                                 filters[static_cast<int>(wanted.filter)], clauses),
                     wanted.game->id, wanted.preset, wanted.setup,
                     since.time_since_epoch().count());
    };
    view.listed = view.progress.summary.games;
    if (wanted.filter != RecordsQuery::Filter::all) {
        auto count = select("count(*)", "");
        view.listed = count.executeStep() ? count.getColumn(0).getInt() : 0;
    }
    for (auto row = select("id", fmt::format("ORDER BY {} LIMIT {} OFFSET {}",
                                             orders[static_cast<int>(wanted.order)],
                                             records_per_page, wanted.page * records_per_page));
         row.executeStep();) {
        view.history.push_back(
            find_record(database, wanted.collection, row.getColumn(0).getInt64()));
    }
}

}  // namespace

RecordsView view_records(SQLite::Database& database, const RecordsQuery& wanted, CalendarTime now) {
    const CalendarTime since = start_of(wanted.period, now);
    RecordsView view{.query = wanted};
    for (const std::string_view preset : wanted.game->categories) {
        const RecordsQuery among{wanted.game, preset, wanted.collection};
        const Players players = players_in(database, among);
        Totals totals = totals_of(database, among, players);
        view.presets.push_back({totals.summary, players});
        if (preset != wanted.preset) {
            continue;
        }
        view.setups = std::move(totals.setups);
        if (wanted.setup || wanted.period != RecordsQuery::Period::all) {
            totals = {};
            add_games(games_of(database, wanted, outline_columns, since), wanted.game, false,
                      totals);
        }
        view.progress = totals.progress(wanted.game->about.statistics);
        for (RankedGame& best : view.progress.top_ten) {
            best.paused =
                find_record(database, wanted.collection, best.id).figures.contains(paused_figure);
        }
    }
    // The page has no row for a preset without games, so it opens on the one with the most.
    const auto most = std::ranges::max_element(
        view.presets, {}, [](const PresetRecords& one) { return one.summary.games; });
    if (most->summary.games > 0 && view.chosen_preset().summary.games == 0) {
        return view_records(
            database,
            {wanted.game, wanted.game->categories[most - view.presets.begin()], wanted.collection},
            now);
    }
    for (const Collection collection : {Collection::own, Collection::library}) {
        view.has_any[static_cast<int>(collection)] =
            query(database, "SELECT 1 FROM " + table_name(collection)).executeStep();
    }
    list_history(database, view, since);
    return view;
}

Standing standing_before_game(SQLite::Database& database, const RecordsQuery& among) {
    Totals totals = totals_of(database, among, Players::one);
    const Summary summary = among.setup ? totals.setups[*among.setup] : totals.summary;
    Standing standing{summary, summary};
    if (!totals.top_ten.empty()) {
        standing.best_figures =
            find_record(database, among.collection, totals.top_ten.front().id).figures;
    }
    return standing;
}

Standing standing_after_game(SQLite::Database& database, const RecordsQuery& among) {
    Standing standing;
    std::vector<std::int64_t> scores;
    for (auto row = games_of(database, among, result_columns); row.executeStep();) {
        const auto [ending, help, score] = result_in(row);
        standing.before = standing.now;
        standing.now.add(ending, help, score);
        if (standing.just_won() && score) {
            scores.push_back(*score);
        }
    }
    if (standing.just_won() && !scores.empty()) {
        // An equal score that came earlier keeps its place.
        standing.rank = static_cast<int>(std::ranges::count_if(
            scores, [&](std::int64_t score) { return score <= scores.back(); }));
    }
    return standing;
}

DailyResults daily_results(SQLite::Database& database) {
    DailyResults results;
    for (auto row = query(database, fmt::format("SELECT {}, seed, ended_at FROM records WHERE seed "
                                                "GLOB 'daily *' ORDER BY seed, id",
                                                result_columns));
         row.executeStep();) {
        const auto [ending, help, score] = result_in(row);
        // An attempt that was left unfinished gives way to a later one.
        if (DailyResult& first = results[std::string(text_in(row, 3))];
            first.ending == Ending::abandoned) {
            first = {ending, help != Help::none, score, local_day(date_in(row, 4))};
        }
    }
    return results;
}

}  // namespace noripan::store
