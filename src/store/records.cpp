#include "store/records.hpp"

#include <algorithm>

#include "store/game_file.hpp"
#include "store/sql.hpp"

namespace noripan::store {
namespace {

constexpr std::size_t points_plotted = 50;
constexpr std::size_t games_averaged = 10;

std::string select_records(std::string_view clauses) {
    return "SELECT id, game, preset, setup, result, assisted, score, seed, ended_at, figures FROM "
           "records " +
           std::string(clauses);
}

/// "bbbv=127 left=126 "
std::string write_figures(const NamedFigures& figures) {
    std::string text;
    for (const auto& [name, value] : figures) {
        text += name + '=' + std::to_string(value) + ' ';
    }
    return text;
}

NamedFigures read_figures(std::string_view text) {
    NamedFigures figures;
    for (std::string_view pair = take_word(text); !pair.empty(); pair = take_word(text)) {
        const std::string_view name = take_until(pair, '=');
        figures.emplace(name, parse_count(pair).value_or(0));
    }
    return figures;
}

std::vector<Record> records_in(SQLite::Statement rows) {
    std::vector<Record> records;
    while (rows.executeStep()) {
        const auto text = [&](int column) { return rows.getColumn(column).getString(); };
        const auto number = [&](int column) -> std::int64_t {
            return rows.getColumn(column).getInt64();
        };
        records.push_back({.id = number(0),
                           .game = text(1),
                           .preset = text(2),
                           .setup = text(3),
                           .ending = ending_names.find(text(4)).value_or(Ending::abandoned),
                           .assisted = number(5) != 0,
                           .score = rows.isColumnNull(6) ? std::nullopt : std::optional(number(6)),
                           .seed = rows.isColumnNull(7) ? Seed{} : text(7),
                           .ended_at = CalendarTime(std::chrono::seconds(number(8))),
                           .figures = read_figures(text(9))});
    }
    return records;
}

PresetSummary summarise(SQLite::Database& database, GameChoice game, std::string_view preset) {
    // One column from one index: this is the only query that passes over every game of a preset.
    constexpr std::int64_t no_win = -1;
    constexpr std::int64_t no_score = -2;
    auto row = query(database,
                     "SELECT CASE WHEN assisted OR result <> 'won' THEN ? ELSE coalesce(score, ?) "
                     "END FROM records WHERE game = ? AND preset = ? ORDER BY id",
                     no_win, no_score, id_of(game), preset);
    PresetSummary summary;
    while (row.executeStep()) {
        const std::int64_t score = row.getColumn(0).getInt64();
        ++summary.games;
        summary.wins += score == no_win ? 0 : 1;
        summary.streak = score == no_win ? 0 : summary.streak + 1;
        summary.best_streak = std::max(summary.best_streak, summary.streak);
        if (score >= 0) {
            summary.best_score = std::min(score, summary.best_score.value_or(score));
        }
    }
    return summary;
}

std::vector<Record> latest(SQLite::Database& database, const RecordsQuery& wanted,
                           std::string_view condition, std::size_t count, int skipped = 0) {
    return records_in(
        query(database,
              select_records("WHERE game = ? AND preset = ? " + std::string(condition) +
                             " ORDER BY id DESC LIMIT ? OFFSET ?"),
              id_of(wanted.game), wanted.preset, count, skipped));
}

std::vector<std::int64_t> progress(SQLite::Database& database, const RecordsQuery& wanted) {
    std::vector<std::int64_t> points;
    if (capabilities_of(wanted.game).score) {
        for (const Record& win :
             latest(database, wanted, "AND result = 'won' AND NOT assisted AND score NOT NULL",
                    points_plotted)) {
            points.push_back(win.score.value_or(0));
        }
    } else {
        const auto games = latest(database, wanted, "", points_plotted + games_averaged - 1);
        for (std::size_t i = 0; i < std::min(games.size(), points_plotted); ++i) {
            const auto recent =
                std::span(games).subspan(i, std::min(games_averaged, games.size() - i));
            points.push_back(100 * std::ranges::count_if(recent, &Record::is_honest_win) /
                             std::ssize(recent));
        }
    }
    std::ranges::reverse(points);
    return points;
}

template <class G>
Record summary_of(const Table<G>& table) {
    const MatchInfo& info = table.info;
    Record record{.game = std::string(G::id),
                  .preset = std::string(category_of<G>(table.match.setup())),
                  .setup = G::write_setup(table.match.setup()),
                  .assisted = info.assisted,
                  .seed = info.seed};
    if (info.first_outcome) {
        record.ending = ending_of(info.first_outcome->outcome.status).value();
    }
    if constexpr (G::has.score.has_value()) {
        if (record.ending == Ending::won) {
            record.score = G::score(table.match.state(), info.first_outcome->time);
        }
    }
    if constexpr (G::has.figures) {
        record.figures = G::figures(table.match.state(), info.clock.elapsed({}));
    }
    return record;
}

}  // namespace

NewRecord record_of(const AnyTable& table, Instant now, CalendarTime date) {
    Record record = std::visit([](const auto& one) { return summary_of(one); }, table);
    record.ended_at = date;
    return {std::move(record), write_game_file(table, now)};
}

void add_record(SQLite::Database& database, const NewRecord& added) {
    const Record& record = added.record;
    // Two windows can each believe that theirs is the first attempt at a daily challenge.
    execute(database,
            "INSERT INTO records VALUES (NULL, ?1, ?2, ?3, ?4, "
            "?5 OR EXISTS (SELECT 1 FROM played_dailies WHERE seed = ?7 AND windows > 1), ?6, ?7, "
            "?8, ?9, ?10)",
            record.game, record.preset, record.setup, ending_names[record.ending], record.assisted,
            record.score, record.seed, record.ended_at.time_since_epoch().count(),
            write_figures(record.figures), added.game_file);
}

RecordsView view_records(SQLite::Database& database, const RecordsQuery& wanted) {
    RecordsView view{
        .query = wanted,
        .progress = progress(database, wanted),
        .history = latest(database, wanted, "", records_per_page, wanted.page * records_per_page)};
    for (const std::string_view preset : categories_of(wanted.game)) {
        view.summaries.push_back(summarise(database, wanted.game, preset));
    }
    return view;
}

std::vector<Record> all_records(SQLite::Database& database) {
    return records_in(query(database, select_records("ORDER BY id")));
}

std::optional<std::string> game_file_of_record(SQLite::Database& database, RecordId id) {
    auto row = query(database, "SELECT file FROM records WHERE id = ?", id);
    return row.executeStep() ? std::optional(row.getColumn(0).getString()) : std::nullopt;
}

void delete_records(SQLite::Database& database, const std::optional<RecordsQuery>& only) {
    if (only) {
        execute(database, "DELETE FROM records WHERE game = ? AND preset = ?", id_of(only->game),
                only->preset);
    } else {
        execute(database, "DELETE FROM records");
    }
}

}  // namespace noripan::store
