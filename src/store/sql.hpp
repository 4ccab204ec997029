#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

// Values reach SQL only as bound parameters, so a player's text is never read as SQL.

namespace noripan::store {

template <class Value>
void bind(SQLite::Statement& statement, int place, const Value& value) {
    if constexpr (requires { value.has_value(); }) {
        value ? store::bind(statement, place, *value) : statement.bind(place);
    } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
        statement.bind(place, std::string(value));
    } else {
        statement.bind(place, static_cast<std::int64_t>(value));
    }
}

template <class... Values>
SQLite::Statement query(SQLite::Database& database, const std::string& sql,
                        const Values&... values) {
    SQLite::Statement statement(database, sql);
    [[maybe_unused]] int place = 0;
    (store::bind(statement, ++place, values), ...);
    return statement;
}

template <class... Values>
void execute(SQLite::Database& database, const std::string& sql, const Values&... values) {
    query(database, sql, values...).exec();
}

/// Takes the write lock at once. One that began by reading could not wait for another window's.
template <class Work>
void in_transaction(SQLite::Database& database, const Work& work) {
    database.exec("BEGIN IMMEDIATE");
    try {
        work();
        database.exec("COMMIT");
    } catch (...) {
        database.tryExec("ROLLBACK");
        throw;
    }
}

}  // namespace noripan::store
