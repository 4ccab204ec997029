#include "store/store.hpp"

#include <algorithm>
#include <utility>

#include "store/sql.hpp"

namespace noripan::store {
namespace {

/// Random, so that it stays unique in whichever database the game ends up.
std::int64_t new_id() {
    constexpr int half = 1 << 30;
    Random random(Seed{});
    return std::int64_t{random.below(half)} * half + random.below(half);
}

NamedValues read_settings(SQLite::Database& database) {
    NamedValues values;
    for (auto row = query(database, "SELECT * FROM settings"); row.executeStep();) {
        values[row.getColumn(0).getString()] = row.getColumn(1).getString();
    }
    return values;
}

}  // namespace

Kept Store::load() {
    NamedValues values;
    Kept kept;
    const auto read_all = [&](SQLite::Database& database) {
        values = read_settings(database);
        kept = {};
        for (auto row = query(database, "SELECT * FROM played_dailies"); row.executeStep();) {
            kept.played_dailies.insert(row.getColumn(0).getString());
        }
        for (const GameChoice game : Games::choices) {
            held_[game.index()].reset();
            if (auto open = find_open_game(database, game, lock_ ? &*lock_ : nullptr)) {
                if (auto table = table_from(*open); table && table->index() == game.index()) {
                    kept.tables.push_back(std::move(*table));
                    held_[game.index()] = {std::move(*open)};
                } else {
                    kept.unreadable_game = table ? GameFileError{} : table.error();
                }
            }
        }
    };
    const auto read_and_hold = [&](SQLite::Database& database) {
        read_all(database);
        for (const GameChoice game : Games::choices) {
            const auto& held = held_[game.index()];
            hold_open_game(database, game, held ? std::optional(held->open.id) : std::nullopt,
                           *lock_);
        }
    };
    if (!write(read_and_hold)) {
        read(read_all);
    }
    kept.preferences = preferences_from(values);
    return kept;
}

Shelf Store::read_shelf() {
    NamedValues values;
    read([&](SQLite::Database& database) { values = read_settings(database); });
    return preferences_from(values).shelf;
}

void Store::stage(Changes changes) {
    const std::lock_guard lock(staged_mutex_);
    staged_.push_back(std::move(changes));
}

void Store::write_staged() {
    std::unique_lock lock(staged_mutex_);
    std::vector<Changes> staged = std::exchange(staged_, {});
    lock.unlock();
    if (staged.empty() && !health_.trouble) {
        return;
    }
    for (Changes& changes : staged) {
        absorb(std::move(changes));
    }
    if (write([&](SQLite::Database& database) { write_unwritten(database); })) {
        unwritten_ = {};
        for (auto& held : held_) {
            if (held) {
                held->unwritten = false;
                held->open.lines_written = held->open.move_lines.size();
            }
        }
    }
}

void Store::absorb(Changes changes) {
    for (TableChange& change : changes.tables) {
        auto& held = held_[change.game.index()];
        if (!held) {
            held = Held{.open = {.id = new_id()}};
        }
        TableRow& open = held->open;
        open.facts = std::move(change.facts);
        open.move_lines.resize(change.lines_kept);
        std::ranges::move(change.new_lines, std::back_inserter(open.move_lines));
        open.lines_written = std::min(open.lines_written, change.lines_kept);
        held->unwritten = true;
    }
    std::ranges::move(changes.records, std::back_inserter(unwritten_.records));
    for (auto& [name, value] : changes.preferences) {
        unwritten_.preferences[name] = std::move(value);
    }
    unwritten_.played_dailies.merge(changes.played_dailies);
}

void Store::write_unwritten(SQLite::Database& database) {
    for (const GameChoice game : Games::choices) {
        if (const auto& held = held_[game.index()]; held && held->unwritten) {
            write_open_game(database, game, held->open, *lock_);
        }
    }
    for (const std::string& seed : unwritten_.played_dailies) {
        execute(database,
                "INSERT INTO played_dailies VALUES (?, 1) ON CONFLICT (seed) DO UPDATE SET windows "
                "= windows + 1",
                seed);
    }
    for (const NewRecord& record : unwritten_.records) {
        add_record(database, record);
    }
    for (const auto& [name, value] : unwritten_.preferences) {
        execute(database, "REPLACE INTO settings VALUES (?, ?)", name, value);
    }
}

void Store::connect() {
    if (connection_ && !has_moved(*connection_)) {
        return;
    }
    connection_.reset();
    connection_ = open_for_writing(folder_);
    // It may be another file than before, which has none of this window's games.
    for (auto& held : held_) {
        if (held) {
            held->unwritten = true;
            held->open.lines_written = 0;
        }
    }
}

bool Store::write(const std::function<void(SQLite::Database&)>& work) {
    for (int attempt = 0; attempt < 2; ++attempt) {
        try {
            connect();
            if (!lock_) {
                lock_.emplace(folder_);
            }
            in_transaction(*connection_, [&] { work(*connection_); });
            health_.trouble.reset();
            return true;
        } catch (const std::exception& error) {
            if (!recover_from(error)) {
                break;
            }
        }
    }
    return false;
}

bool Store::read(const std::function<void(SQLite::Database&)>& work) {
    try {
        if (const Connection reader = connection_ ? connection_ : open_for_reading(folder_)) {
            work(*reader);
            return true;
        }
    } catch (const std::exception& error) {
        // Damage deep in the file shows only when that part is read.
        if (trouble_of(error).kind == StoreTrouble::Kind::damaged && recover_from(error)) {
            write_staged();
            return connection_ && read(work);
        }
    }
    return false;
}

bool Store::recover_from(const std::exception& error) {
    health_.trouble = trouble_of(error);
    if (health_.trouble->kind != StoreTrouble::Kind::damaged) {
        return false;
    }
    try {
        health_.set_aside_as = set_aside(folder_, std::move(connection_));
        return true;
    } catch (const std::exception& failure) {
        health_.trouble = trouble_of(failure);
        return false;
    }
}

}  // namespace noripan::store
