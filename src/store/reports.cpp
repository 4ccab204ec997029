#include "store/reports.hpp"

#include <fmt/format.h>

#include "state/progress.hpp"
#include "store/records.hpp"
#include "store/sql.hpp"

namespace noripan::store {
namespace {

/// The columns that every report starts with.
constexpr std::string_view result_columns = "result, assisted, score";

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

/// A preset's games, oldest first.
SQLite::Statement games_of(SQLite::Database& database, const RecordsQuery& among,
                           std::string_view more_columns = "") {
    return query(
        database,
        fmt::format("SELECT {}{} FROM {} WHERE game = ? AND preset = ? ORDER BY {}", result_columns,
                    more_columns, table_name(among.collection), by_age(among.collection)),
        id_of(among.game), among.preset);
}

Summary summarise(SQLite::Database& database, const RecordsQuery& among) {
    Summary summary;
    for (auto row = games_of(database, among); row.executeStep();) {
        const auto [ending, help, score] = result_in(row);
        summary.add(ending, help, score);
    }
    return summary;
}

/// Judged by one of the category's games or, if it has none, by its preset.
Players players_in(SQLite::Database& database, const RecordsQuery& among) {
    auto row = query(database,
                     "SELECT setup FROM " + table_name(among.collection) +
                         " WHERE game = ? AND preset = ? LIMIT 1",
                     id_of(among.game), among.preset);
    return std::visit(
        [&]<class G>(G) {
            auto setup = row.executeStep() ? G::read_setup(text_in(row, 0)) : std::nullopt;
            if (!setup && std::ranges::count(G::presets, among.preset) > 0) {
                setup = G::with_preset({}, among.preset);
            }
            return G::traits(setup.value_or(typename G::Setup{})).players;
        },
        among.game);
}

CalendarTime start_of(RecordsQuery::Period period, CalendarTime now) {
    if (period == RecordsQuery::Period::all) {
        return CalendarTime::min();
    }
    return now - std::chrono::days(period == RecordsQuery::Period::month ? 30 : 7);
}

/// Fills in the setups and the progress, and returns the summary of all the preset's games.
Summary study(SQLite::Database& database, RecordsView& view, Players players, CalendarTime since) {
    const RecordsQuery& wanted = view.query;
    // Each draw has a setup of its own, and so has each player in the library.
    const bool by_setup = players != Players::no_contest && wanted.collection == Collection::own;
    Summary all;
    ProgressBuilder progress(about(wanted.game).statistics);
    for (auto row = games_of(database, wanted, ", id, ended_at, setup, figures");
         row.executeStep();) {
        const auto [ending, help, score] = result_in(row);
        const std::string_view setup = text_in(row, 5);
        all.add(ending, help, score);
        if (by_setup) {
            auto known = view.setups.find(setup);
            known =
                known != view.setups.end() ? known : view.setups.emplace(setup, Summary{}).first;
            known->second.add(ending, help, score);
        }
        if (const CalendarTime date = date_in(row, 4);
            date >= since && (!wanted.setup || *wanted.setup == setup)) {
            progress.add({row.getColumn(3).getInt64(), ending, help, score, date, text_in(row, 6)});
        }
    }
    view.progress = progress.finish();
    return all;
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
                     id_of(wanted.game), wanted.preset, wanted.setup,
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
    for (const std::string_view preset : categories_of(wanted.game)) {
        const RecordsQuery among{wanted.game, preset, wanted.collection};
        const Players players = players_in(database, among);
        view.presets.push_back({preset == wanted.preset ? study(database, view, players, since)
                                                        : summarise(database, among),
                                players});
    }
    list_history(database, view, since);
    return view;
}

Standing find_standing(SQLite::Database& database, const RecordsQuery& among) {
    Standing standing;
    std::vector<std::int64_t> scores;
    for (auto row = games_of(database, among, among.setup ? ", setup" : ""); row.executeStep();) {
        if (!among.setup || *among.setup == text_in(row, 3)) {
            const auto [ending, help, score] = result_in(row);
            standing.before = standing.now;
            standing.now.add(ending, help, score);
            if (standing.just_won() && score) {
                scores.push_back(*score);
            }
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
