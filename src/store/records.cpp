#include "store/records.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/csv.hpp"
#include "base/digest.hpp"
#include "state/daily.hpp"
#include "store/sql.hpp"
#include "table/game_file.hpp"

namespace noripan::store {
namespace {

std::string select_records(Collection collection, std::string_view clauses) {
    return fmt::format(
        "SELECT id, game, preset, setup, result, assisted, score, seed, ended_at, figures, {} FROM "
        "{} {}",
        collection == Collection::library ? "source" : "''", table_name(collection), clauses);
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
                           .help = static_cast<Help>(number(5)),
                           .score = rows.isColumnNull(6) ? std::nullopt : std::optional(number(6)),
                           .seed = rows.isColumnNull(7) ? Seed{} : text(7),
                           .ended_at = CalendarTime(std::chrono::seconds(number(8))),
                           .figures = read_figures(text(9)),
                           .source = text(10)});
    }
    return records;
}

Help help_in(const MatchInfo& info) {
    if (!info.assisted) {
        return Help::none;
    }
    return info.practice ? Help::from_the_start : Help::during;
}

}  // namespace

std::string table_name(Collection collection) {
    return collection == Collection::library ? "library" : "records";
}

NewRecord record_of(const Table& table, Instant now, CalendarTime date) {
    const MatchInfo& info = table.info;
    Record record{.game = std::string(table.game()->id),
                  .preset = std::string(record_category(table)),
                  .setup = table.match->terms.setup,
                  .help = help_in(info),
                  .seed = info.seed,
                  .ended_at = date,
                  .figures = table.match->figures(info.clock.elapsed({}))};
    if (info.was_paused && table.game()->has.score == Measure::time) {
        record.figures.emplace(paused_figure, 1);
    }
    if (info.first_outcome) {
        record.ending = ending_of(info.first_outcome->outcome.status).value();
    }
    if (record.ending == Ending::won) {
        record.score = table.match->score(info.first_outcome->time);
    }
    return {std::move(record), write_game_file(table, now)};
}

bool add_record(SQLite::Database& database, const NewRecord& added, bool seen_elsewhere) {
    const Record& record = added.record;
    // Two windows can each believe that theirs is the first attempt at a daily challenge.
    const bool marks =
        !record.assisted() &&
        (seen_elsewhere ||
         query(database, "SELECT 1 FROM played_dailies WHERE seed = ? AND windows > 1", record.seed)
             .executeStep());
    execute(database, "INSERT INTO records VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            record.game, record.preset, record.setup, ending_names[record.ending],
            marks ? Help::during : record.help, record.score, record.seed,
            record.ended_at.time_since_epoch().count(), write_figures(record.figures),
            added.game_file);
    if (added.duel && !marks) {
        const auto& [game, rival, score] = *added.duel;
        execute(database, "REPLACE INTO duels VALUES (last_insert_rowid(), ?, ?, ?, ?, ?, ?)",
                game->id, rival.id, rival.id.empty() ? rival.name : "", score.first_wins,
                score.second_wins, score.draws);
    }
    return marks;
}

void withdraw_record(SQLite::Database& database, const std::string& game_file) {
    // The record is among the latest, so the search from the end is short.
    execute(database,
            "DELETE FROM records WHERE id = (SELECT id FROM records "
            "WHERE result = 'abandoned' AND file = ? ORDER BY id DESC LIMIT 1)",
            game_file);
}

void note_watched(SQLite::Database& database, const std::string& game_file) {
    execute(database, "INSERT OR IGNORE INTO watched_games VALUES (?)", sha256(game_file));
}

bool was_watched(SQLite::Database& database, const std::string& game_file) {
    return query(database, "SELECT 1 FROM watched_games WHERE digest = ?", sha256(game_file))
        .executeStep();
}

std::optional<NewRecord> library_record_of(Table table, std::string source, CalendarTime date) {
    if (const Outcome outcome = table.match->outcome(); outcome.over()) {
        table.info.first_outcome = {outcome, table.info.clock.elapsed({}), table.info.assisted};
    }
    if (table.match->moves_by(Turn::person) == 0) {
        return std::nullopt;
    }
    NewRecord added = record_of(table, {}, date);
    added.record.source = std::move(source);
    // A board that fell to one click would stand as the best for ever.
    if (added.record.score == 0) {
        added.record.score.reset();
    }
    return added;
}

bool add_to_library(SQLite::Database& database, const NewRecord& added) {
    const Record& record = added.record;
    return query(database,
                 "INSERT OR IGNORE INTO library VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 record.game, record.preset, record.setup, ending_names[record.ending], record.help,
                 record.score, record.seed, record.ended_at.time_since_epoch().count(),
                 write_figures(record.figures), record.source, sha256(added.game_file),
                 added.game_file)
               .exec() > 0;
}

Record find_record(SQLite::Database& database, Collection collection, RecordId id) {
    return records_in(query(database, select_records(collection, "WHERE id = ?"), id)).at(0);
}

std::vector<Record> all_records(SQLite::Database& database) {
    std::vector records =
        records_in(query(database, select_records(Collection::own, "ORDER BY id")));
    for (Record& record : records) {
        record.preset.resize(without_rule(record.preset).size());
    }
    return records;
}

std::string records_as_csv(const std::vector<Record>& records) {
    std::string csv =
        std::string(csv_mark) + "ended,game,preset,setup,result,assisted,time_ms,tries,seed\r\n";
    for (const Record& record : records) {
        const auto score_if = [&](Measure measure) {
            const auto score = score_in(record, measure);
            return score ? std::to_string(*score) : "";
        };
        csv += fmt::format("{},{},{},{},{},{},{},{},{}\r\n", iso_utc(record.ended_at),
                           csv_text(record.game), csv_text(record.preset), csv_text(record.setup),
                           ending_names[record.ending], record.assisted(), score_if(Measure::time),
                           score_if(Measure::tries), csv_text(record.seed.value_or("")));
    }
    return csv;
}

std::optional<std::string> game_file_of_record(SQLite::Database& database, RecordId id,
                                               Collection collection) {
    auto row = query(database, "SELECT file FROM " + table_name(collection) + " WHERE id = ?", id);
    return row.executeStep() ? std::optional(row.getColumn(0).getString()) : std::nullopt;
}

void delete_records(SQLite::Database& database, const RecordsQuery& among, bool all) {
    execute(database,
            "DELETE FROM " + table_name(among.collection) + " WHERE ? OR (game = ? AND preset = ?)",
            all, among.game->id, among.preset);
}

}  // namespace noripan::store
