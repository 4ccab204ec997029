#include "store/salvage.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "store/schema.hpp"
#include "store/sql.hpp"

namespace noripan::store {
namespace {

/// False if SQLite could not do all of it.
template <class Reading>
bool try_reading(const Reading& reading) {
    try {
        reading();
        return true;
    } catch (const SQLite::Exception&) {
        return false;
    }
}

std::vector<std::string> texts_in(SQLite::Statement rows) {
    std::vector<std::string> texts;
    while (rows.executeStep()) {
        texts.push_back(rows.getColumn(0).getString());
    }
    return texts;
}

class TableCopier {
public:
    TableCopier(SQLite::Database& damaged, SQLite::Database& into, const std::string& table)
        : damaged_(damaged),
          table_(table),
          columns_(texts_in(query(into, "SELECT name FROM pragma_table_info(?)", table))),
          insert_(into, fmt::format("INSERT OR IGNORE INTO {} VALUES ({})", table,
                                    fmt::join(std::vector(columns_.size(), '?'), ", "))) {}

    /// Each table's first column is its key, or the start of it.
    void copy() {
        const std::string& key = columns_.front();
        // Asking for no rows fails only if the whole table is lost.
        if (!copy_rows("LIMIT 0") || copy_rows("ORDER BY " + key)) {
            return;
        }
        std::int64_t next = last_id_;
        copy_rows(fmt::format("ORDER BY {} DESC", key));
        // Beyond a damaged page, rows are reached only by asking for their numbers.
        constexpr int most_misses = 10'000;
        for (int misses = 0; key == "id" && misses < most_misses && next < INT64_MAX;) {
            last_id_ = ++next;
            if (copy_rows(fmt::format("WHERE id >= {} ORDER BY id", next))) {
                return;
            }
            misses = last_id_ > next ? 0 : misses + 1;
            next = std::max(next, last_id_);
        }
    }

private:
    /// False if it met damage. An index is never used, since the damage may be in that.
    bool copy_rows(const std::string& clauses) {
        std::optional<SQLite::Statement> rows;
        bool has_row = false;
        const auto step = [&] { has_row = rows->executeStep(); };
        if (!try_reading([&] {
                rows.emplace(damaged_, fmt::format("SELECT {} FROM {} NOT INDEXED {}",
                                                   fmt::join(columns_, ", "), table_, clauses));
            })) {
            return false;
        }
        while (try_reading(step)) {
            if (!has_row) {
                return true;
            }
            insert(*rows);
        }
        return false;
    }

    void insert(const SQLite::Statement& row) {
        if (columns_.front() == "id" && !row.getColumn(0).isInteger()) {
            return;
        }
        last_id_ = row.getColumn(0).getInt64();
        for (int place = 0; place < std::ssize(columns_); ++place) {
            const SQLite::Column value = row.getColumn(place);
            if (value.isInteger()) {
                store::bind(insert_, place + 1, value.getInt64());
            } else {
                store::bind(insert_, place + 1,
                            value.isNull() ? std::nullopt : std::optional(value.getString()));
            }
        }
        insert_.exec();
        insert_.reset();
    }

    SQLite::Database& damaged_;
    std::string table_;
    std::vector<std::string> columns_;
    SQLite::Statement insert_;
    std::int64_t last_id_ = 0;
};

}  // namespace

void copy_readable_rows(SQLite::Database& damaged, SQLite::Database& into) {
    int version = 0;
    // With this, SQLite goes on although the file is cut short or a part of its schema is lost.
    try_reading([&] {
        damaged.exec("PRAGMA writable_schema = ON");
        version = version_of(damaged);
    });
    migrate(into, version > 0 ? std::min(version, schema_version) : schema_version);
    // The totals are worked out again from the records that are left.
    for (const std::string& table : texts_in(query(
             into,
             "SELECT name FROM sqlite_master WHERE type = 'table' AND name <> 'kept_totals'"))) {
        TableCopier(damaged, into, table).copy();
    }
    // The moves after a lost one would make another game.
    into.exec("DELETE FROM open_games WHERE id IN "
              "(SELECT open_game FROM moves GROUP BY open_game HAVING count(*) <= max(number));"
              "DELETE FROM moves WHERE open_game NOT IN (SELECT id FROM open_games)");
}

}  // namespace noripan::store
