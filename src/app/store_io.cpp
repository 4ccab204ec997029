#include "app/store_io.hpp"

#include "app/file_io.hpp"
#include "state/secrecy.hpp"
#include "store/csv.hpp"
#include "store/game_file.hpp"
#include "store/records.hpp"
#include "store/reports.hpp"

namespace noripan::app {
namespace {

using Database = SQLite::Database;

Action unavailable() {
    return SetNotice{notice::RecordsUnavailable{}};
}

}  // namespace

Action answer(store::Store& store, const io::LoadRecords& load, CalendarTime now) {
    RecordsView view;
    if (!store.read(
            [&](Database& database) { view = store::view_records(database, load.query, now); })) {
        return unavailable();
    }
    return RecordsLoaded{std::move(view)};
}

Action answer(store::Store& store, const io::LoadStanding& load, CalendarTime /*now*/) {
    StandingLoaded loaded{load.id};
    // While nothing is being saved, the latest record is not this game's.
    if (!store.health().trouble) {
        store.read([&](Database& database) {
            loaded.standing = load.id.ended ? store::standing_after_game(database, load.among)
                                            : store::standing_before_game(database, load.among);
        });
    }
    return loaded;
}

Action answer(store::Store& store, io::LoadDailies /*load*/, CalendarTime /*now*/) {
    DailiesLoaded loaded;
    store.read([&](Database& database) { loaded.results = store::daily_results(database); });
    return loaded;
}

Action answer(store::Store& store, const io::SyncLearning& sync, CalendarTime /*now*/) {
    // Its event went with the frame's other changes.
    return LearningLoaded{store.read_learning(), sync.changes};
}

Action answer(store::Store& store, const io::DeleteRecords& remove, CalendarTime now) {
    const RecordsQuery& among = remove.query;
    // Records that are still waiting for the disk must not turn up after the deletion.
    store.write_staged();
    if (store.health().trouble || !store.write([&](Database& database) {
            store::delete_records(database, among, remove.all);
        })) {
        return unavailable();
    }
    return answer(store, io::LoadRecords{{among.game, among.preset, among.collection}}, now);
}

Action answer(store::Store& store, const io::ExportRecords& csv, CalendarTime /*now*/) {
    std::vector<Record> records;
    if (!store.read([&](Database& database) { records = store::all_records(database); })) {
        return unavailable();
    }
    return write_file(csv.to, store::records_as_csv(records), store.folder());
}

Action answer(store::Store& store, io::OpenRecord open, CalendarTime /*now*/) {
    std::optional<std::string> file;
    bool assisted = false;
    store.read([&](Database& database) {
        file = store::game_file_of_record(database, open.id, open.collection);
        assisted = file && store::find_record(database, open.collection, open.id).assisted();
    });
    if (!file) {
        return unavailable();
    }
    auto table = store::read_stored_game(*file);
    if (!table) {
        return SetNotice{notice::CannotOpen{table.error()}};
    }
    if (!std::visit([](const auto& one) { return one.match.outcome().over(); }, *table)) {
        store.write([&](Database& database) { store::note_watched(database, *file); });
    }
    return OpenGame{secrecy::as_recorded(std::move(*table), assisted), true};
}

Action answer(store::Store& store, const io::WithdrawRecord& withdraw, CalendarTime /*now*/) {
    // The record itself went with the frame's other changes.
    RecordWithdrawn withdrawn{withdraw.game};
    store.read([&](Database& database) {
        withdrawn.was_watched =
            store::was_watched(database, store::write_game_file(withdraw.table, {}));
    });
    return withdrawn;
}

Action answer(store::Store& store, const io::AddToLibrary& add, CalendarTime /*now*/) {
    ReplaysAdded done;
    const bool written = store.write([&](Database& database) {
        done = {};
        for (const NewRecord& replay : add.replays) {
            ++(store::add_to_library(database, replay) ? done.added : done.duplicates);
            const GameChoice game = find_game(replay.record.game).value();
            done.place = {game, *std::ranges::find(categories_of(game), replay.record.preset),
                          Collection::library};
        }
    });
    return written ? Action(done) : ImportFailed{notice::RecordsUnavailable{}};
}

Action answer(store::Store& store, const io::NumberDraw& draw, CalendarTime now) {
    const auto [number, stored] = store.count_draws(draw.people, 1, now);
    return DrawNumbered{draw.game, number, stored};
}

Action answer(store::Store& store, io::LoadGroups /*load*/, CalendarTime /*now*/) {
    return GroupsLoaded{store.read_groups()};
}

Action answer(store::Store& store, const io::WriteGroup& write, CalendarTime /*now*/) {
    const auto& [name, group] = write.change;
    const bool saved = store.save_group(name, group, write.may_replace);
    return GroupsLoaded{store.read_groups(), saved ? std::nullopt : std::optional(name)};
}

Action answer(store::Store& store, const io::AddToHistory& add, CalendarTime /*now*/) {
    store.add_to_history(add.made);
    return GroupsLoaded{store.read_groups()};
}

}  // namespace noripan::app
