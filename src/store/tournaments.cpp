#include "store/tournaments.hpp"

#include "store/sql.hpp"
#include "tournament/notation.hpp"

namespace noripan::store {

std::vector<tournament::Tournament> TournamentStore::read() {
    store_.read_if_whole([&](SQLite::Database& database) {
        std::map<std::string, Row> found;
        for (auto row = query(database, "SELECT id, saved_at, json FROM tournaments");
             row.executeStep();) {
            found[row.getColumn(0).getString()] = {row.getColumn(1).getInt64(),
                                                   row.getColumn(2).getString()};
        }
        std::erase_if(rows_, [](const auto& one) { return !one.second.unwritten; });
        rows_.merge(found);
    });
    std::multimap<std::int64_t, const std::string*, std::greater<>> by_age;
    for (const auto& [id, row] : rows_) {
        by_age.emplace(row.saved_at, &row.json);
    }
    std::vector<tournament::Tournament> all;
    for (const auto& [saved_at, json] : by_age) {
        if (auto event = tournament::read_tournament(*json)) {
            all.push_back(std::move(*event));
        }
    }
    return all;
}

bool TournamentStore::save(const tournament::Tournament& event, CalendarTime now) {
    Row next{now.time_since_epoch().count(), tournament::write_tournament(event)};
    bool is_stale = false;
    next.unwritten = !store_.write([&](SQLite::Database& database) {
        auto stored = query(database, "SELECT json FROM tournaments WHERE id = ?", event.id);
        is_stale = stored.executeStep() && stored.getColumn(0).getString() != rows_[event.id].json;
        if (!is_stale) {
            execute(database, "REPLACE INTO tournaments VALUES (?, ?, ?)", event.id, next.saved_at,
                    next.json);
        }
    });
    if (!is_stale) {
        rows_[event.id] = std::move(next);
    }
    return !is_stale;
}

void TournamentStore::erase(const std::string& id) {
    rows_[id] = {.unwritten = true};
    store_.write([](SQLite::Database& /*database*/) {});
}

void TournamentStore::write_unwritten(SQLite::Database& database, bool file_lost) {
    for (const auto& [id, row] : rows_) {
        if (row.unwritten) {
            execute(database, "DELETE FROM tournaments WHERE id = ?", id);
        }
        if ((row.unwritten || file_lost) && !row.json.empty()) {
            execute(database, "INSERT OR IGNORE INTO tournaments VALUES (?, ?, ?)", id,
                    row.saved_at, row.json);
        }
    }
}

void TournamentStore::note_written(SQLite::Database& /*database*/) {
    for (auto& [id, row] : rows_) {
        row.unwritten = false;
    }
}

}  // namespace noripan::store
