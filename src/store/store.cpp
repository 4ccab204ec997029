#include "store/store.hpp"

#include <algorithm>
#include <utility>

#include "store/people.hpp"
#include "store/sql.hpp"

namespace noripan::store {
namespace {

/// Random, so that it stays unique in whichever database the game ends up.
std::int64_t new_id() {
    constexpr int half = 1 << 30;
    Random random(Seed{});
    return std::int64_t{random.below(half)} * half + random.below(half);
}

/// What two windows that have restored the same game both call it.
std::string name_of_shared(const TableRow& found) {
    return "open game " + std::to_string(found.id) + ' ' + std::to_string(found.saved_at);
}

bool carries_on(const NewRecord& record, TableSlot slot, const TableRow& found) {
    return record.record.game == slot.game->id &&
           record.game_file.find(moves_part(found)) != std::string::npos;
}

}  // namespace

Store::Store(std::string home, std::optional<PersonId> person)
    : home_(std::move(home)),
      person_(person ? std::move(*person) : last_person(home_)),
      folder_(folder_of(home_, person_)) {}

void Store::read_saved(SQLite::Database& database, SavedState& saved) {
    settings_ = read_settings(database);
    saved = {.learning = store::read_learning(database)};
    for (auto row = query(database, "SELECT * FROM played_dailies"); row.executeStep();) {
        saved.played_dailies.insert(row.getColumn(0).getString());
    }
    restored_.clear();
    held_.clear();
    for (const TableSlot slot : TableSlot::all()) {
        auto open = find_open_game(database, slot, lock_ ? &*lock_ : nullptr);
        if (!open) {
            continue;
        }
        auto table = table_from(*open);
        if (!table || table->game() != slot.game) {
            saved.unreadable_game = table ? read_stored_game("").error() : table.error();
            continue;
        }
        if (table->match->size() != open->move_lines.size()) {
            // Its history was too long, and has been shortened.
            open->move_lines = write_move_lines(*table);
            open->lines_written = 0;
        }
        restored_.push_back({slot, *open});
        held_[slot.name()] = {slot, std::move(*open)};
        table->in_front = !slot.parked;
        saved.tables.push_back(std::move(*table));
    }
}

SavedState Store::load(Language unless_chosen) {
    SavedState saved;
    const auto read_all = [&](SQLite::Database& database) { read_saved(database, saved); };
    const auto read_and_hold = [&](SQLite::Database& database) {
        const WindowLock& lock = window_lock();
        read_all(database);
        for (const TableSlot slot : TableSlot::all()) {
            const auto held = held_.find(slot.name());
            hold_open_game(database, slot,
                           held != held_.end() ? std::optional(held->second.open.id) : std::nullopt,
                           lock);
        }
    };
    if (!write(read_and_hold)) {
        read(read_all);
        for (Restored& game : restored_) {
            game.claimed = false;
        }
    }
    learning_ = saved.learning;
    saved.preferences = preferences_from(settings_, unless_chosen);
    saved.game_settings = game_settings_from(settings_);
    played_dailies_ = saved.played_dailies;
    for (const AnyGame* game : all_games()) {
        if (game->load_kept) {
            saved.kept[game] = game->load_kept(*this, {}).kept;
        }
    }
    return saved;
}

Learning Store::read_learning() {
    read_if_whole([&](SQLite::Database& database) { learning_ = store::read_learning(database); });
    Learning learning = learning_;
    for (const LearningEvent& event : unwritten_.learnt) {
        apply_event(learning, event);
    }
    return learning;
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
    catch_up();
}

bool Store::catch_up() {
    return write([](SQLite::Database& /*database*/) {});
}

void Store::absorb(Changes changes) {
    for (TableChange& change : changes.tables) {
        const auto [held, is_new] = held_.try_emplace(change.slot.name(), Held{change.slot});
        TableRow& open = held->second.open;
        open.id = is_new ? new_id() : open.id;
        open.facts = std::move(change.facts);
        open.move_lines.resize(change.lines_kept);
        std::ranges::move(change.new_lines, std::back_inserter(open.move_lines));
        open.lines_written = std::min(open.lines_written, change.lines_kept);
        held->second.unwritten = true;
    }
    std::ranges::move(changes.records, std::back_inserter(unwritten_.records));
    std::ranges::move(changes.withdrawn, std::back_inserter(unwritten_.withdrawn));
    std::ranges::move(changes.aids, std::back_inserter(unwritten_.aids));
    std::ranges::move(changes.learnt, std::back_inserter(unwritten_.learnt));
    for (auto& [name, value] : changes.preferences) {
        settings_[name] = value;
        unwritten_.preferences[name] = std::move(value);
    }
    played_dailies_.insert(changes.played_dailies.begin(), changes.played_dailies.end());
    unwritten_.played_dailies.merge(changes.played_dailies);
}

void Store::note_seen_elsewhere(const std::string& game_file) {
    if (auto table = read_stored_game(game_file)) {
        seen_elsewhere_.push_back(std::move(*table));
    }
}

/// If another window has been quicker, each goes on with a copy that counts as seen.
void Store::claim_restored_games(SQLite::Database& database) {
    for (const auto& [slot, found, claimed] : restored_) {
        if (claimed) {
            continue;
        }
        Held& held = held_.at(slot.name());
        held.unwritten = true;
        if (is_taken(database, found, window_lock())) {
            held.open.id = new_id();
            held.open.lines_written = 0;
            note_watched(database, name_of_shared(found));
            note_seen_elsewhere(join_game_file(found.facts.header, found.move_lines));
        }
    }
}

void Store::write_record(SQLite::Database& database, const NewRecord& record) {
    const bool shared = std::ranges::any_of(restored_, [&](const Restored& game) {
        return !game.found.move_lines.empty() &&
               was_watched(database, name_of_shared(game.found)) &&
               carries_on(record, game.slot, game.found);
    });
    bool aided = false;
    for (const auto& [name, held] : held_) {
        aided |= take_aided_mark(database, held.open.id, record.game_file);
    }
    if (add_record(database, record, shared || aided)) {
        note_seen_elsewhere(record.game_file);
    }
}

void Store::write_unwritten(SQLite::Database& database) {
    claim_restored_games(database);
    for (const auto& [name, held] : held_) {
        if (held.unwritten) {
            write_open_game(database, held.slot, held.open, window_lock());
        }
    }
    for (const std::string& seed : unwritten_.played_dailies) {
        execute(database,
                "INSERT INTO played_dailies VALUES (?, 1) ON CONFLICT (seed) DO UPDATE SET windows "
                "= windows + 1",
                seed);
    }
    for (const io::ShowAid& aid : unwritten_.aids) {
        mark_aided_games(database, aid, window_lock());
    }
    for (const NewRecord& record : unwritten_.records) {
        write_record(database, record);
    }
    for (const std::string& game_file : unwritten_.withdrawn) {
        withdraw_record(database, game_file);
    }
    for (const auto& [name, value] : unwritten_.preferences) {
        execute(database, "REPLACE INTO settings VALUES (?, ?)", name, value);
    }
    if (!unwritten_.learnt.empty()) {
        const Learning stored = store::read_learning(database);
        Learning learning = stored;
        for (const LearningEvent& event : unwritten_.learnt) {
            apply_event(learning, event);
        }
        write_learning(database, stored, learning);
    }
    for (const auto& [kind, part] : parts_) {
        part->write_unwritten(database, file_lost_);
    }
}

/// Leaves alone what another window has put into the new file first.
void Store::write_again(SQLite::Database& database) {
    for (const auto& [name, value] : settings_) {
        execute(database, "INSERT OR IGNORE INTO settings VALUES (?, ?)", name, value);
    }
    for (const std::string& seed : played_dailies_) {
        if (!unwritten_.played_dailies.contains(seed)) {
            execute(database, "INSERT OR IGNORE INTO played_dailies VALUES (?, 1)", seed);
        }
    }
    write_missing_learning(database, learning_);
}

void Store::mark_written() {
    for (const LearningEvent& event : unwritten_.learnt) {
        apply_event(learning_, event);
    }
    for (Restored& game : restored_) {
        game.claimed = true;
    }
    unwritten_ = {};
    file_lost_ = false;
    for (auto& [name, held] : held_) {
        if (std::exchange(held.unwritten, false)) {
            held.open.lines_written = held.open.move_lines.size();
        }
    }
}

void Store::connect() {
    if (connection_ && has_moved(*connection_)) {
        lose_file();
        // The lock's file may have gone with it.
        lock_.reset();
    }
    if (!connection_) {
        connection_ = open_for_writing(folder_);
    }
}

/// The next file has nothing of what this window knows.
void Store::lose_file() {
    connection_.reset();
    file_lost_ = true;
    for (auto& [name, held] : held_) {
        held.unwritten = true;
        held.open.lines_written = 0;
    }
}

/// Taken only for open games, so that a command that makes a draw does not pass for a window.
const WindowLock& Store::window_lock() {
    return lock_ ? *lock_ : lock_.emplace(folder_);
}

/// The change itself is stored by now, so a failure here only has it tried again.
void Store::tell_parts() {
    try {
        for (const auto& [kind, part] : parts_) {
            part->note_written(*connection_);
        }
    } catch (const std::exception& error) {
        health_.trouble = {StoreTrouble::Kind::cannot_write, error.what()};
    }
}

bool Store::write(const std::function<void(SQLite::Database&)>& work) {
    for (int attempt = 0; attempt < 2; ++attempt) {
        try {
            connect();
            in_transaction(*connection_, [&] {
                refuse_newer_version(*connection_);
                if (file_lost_) {
                    write_again(*connection_);
                }
                write_unwritten(*connection_);
                work(*connection_);
            });
            mark_written();
            health_.trouble.reset();
            tell_parts();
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
    for (int attempt = 0; attempt < 2; ++attempt) {
        try {
            const Connection reader = connection_ ? connection_ : open_for_reading(folder_);
            if (reader) {
                refuse_newer_version(*reader);
                work(*reader);
            }
            return reader != nullptr;
        } catch (const std::exception& error) {
            // Damage deep in the file shows only when that part is read.
            if (trouble_of(error).kind != StoreTrouble::Kind::damaged || !recover_from(error) ||
                !catch_up()) {
                break;
            }
        }
    }
    return false;
}

bool Store::read_if_whole(const std::function<void(SQLite::Database&)>& work) {
    if (connection_ && has_moved(*connection_)) {
        catch_up();
    }
    return !file_lost_ && read(work);
}

bool Store::recover_from(const std::exception& error) {
    health_.trouble = trouble_of(error);
    if (health_.trouble->kind != StoreTrouble::Kind::damaged) {
        return false;
    }
    try {
        // Another window may have set it aside already, and the file under its name is then sound.
        if (!connection_ || !has_moved(*connection_)) {
            health_.set_aside_as = set_aside(folder_, std::move(connection_));
        }
        lose_file();
        return true;
    } catch (const std::exception& failure) {
        health_.trouble = trouble_of(failure);
        return false;
    }
}

}  // namespace noripan::store
