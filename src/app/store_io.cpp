#include "app/store_io.hpp"

#include "app/file_io.hpp"
#include "state/secrecy.hpp"
#include "store/people.hpp"
#include "store/records.hpp"
#include "store/reports.hpp"
#include "store/tournaments.hpp"

namespace noripan::app {
namespace {

using Database = SQLite::Database;

Action unavailable() {
    return SetNotice{Notice{notice::records_unavailable}};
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

Action answer(store::Store& store, io::LoadPeople /*load*/, CalendarTime /*now*/) {
    return PeopleLoaded{store::read_people(store.home(), store.person())};
}

Action answer(store::Store& store, const io::SavePerson& save, CalendarTime now) {
    const PersonId id = store::save_person(store.home(), save.person, now);
    return save.person.id.empty() ? SwitchPerson{id} : answer(store, io::LoadPeople{}, now);
}

Action answer(store::Store& store, const io::ErasePerson& erase, CalendarTime now) {
    return store::erase_person(store.home(), erase.person)
               ? answer(store, io::LoadPeople{}, now)
               : SetNotice{Notice{notice::person_is_playing}};
}

Action answer(store::Store& store, const io::SyncLearning& sync, CalendarTime /*now*/) {
    // The event itself was staged with the frame's other changes.
    return LearningLoaded{store.read_learning(), sync.changes};
}

Action answer(store::Store& store, io::LoadTournaments load, CalendarTime /*now*/) {
    return TournamentsLoaded{store.part<store::TournamentStore>().read(), load.changes};
}

Action answer(store::Store& store, const io::SaveTournament& save, CalendarTime now) {
    auto& tournaments = store.part<store::TournamentStore>();
    if (save.erases) {
        tournaments.erase(save.event.id);
    }
    return TournamentSaved{save.erases || tournaments.save(save.event, now)};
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
    return write_file(csv.to, store::records_as_csv(records), store.home());
}

Action answer(store::Store& store, io::OpenRecord open, CalendarTime /*now*/) {
    std::optional<std::string> file;
    Record record;
    store.read([&](Database& database) {
        file = store::game_file_of_record(database, open.id, open.collection);
        record = file ? store::find_record(database, open.collection, open.id) : Record{};
    });
    if (!file) {
        return unavailable();
    }
    auto table = read_stored_game(*file);
    if (!table) {
        return cannot_open(table.error());
    }
    if (!table->match->outcome().over()) {
        store.write([&](Database& database) { store::note_watched(database, *file); });
    }
    table->info.source.day = local_day(record.ended_at);
    return OpenGame{secrecy::as_recorded(std::move(*table), record.assisted()), true};
}

Action answer(store::Store& store, const io::WithdrawRecord& withdraw, CalendarTime /*now*/) {
    // The record's removal was staged with the frame's other changes.
    RecordWithdrawn withdrawn{withdraw.table.id};
    store.read([&](Database& database) {
        withdrawn.was_watched = store::was_watched(database, write_game_file(withdraw.table, {}));
    });
    return withdrawn;
}

Action answer(store::Store& store, const io::AddToLibrary& add, CalendarTime /*now*/) {
    ReplaysAdded done;
    const bool written = store.write([&](Database& database) {
        done = {};
        for (const NewRecord& replay : add.replays) {
            ++(store::add_to_library(database, replay) ? done.added : done.duplicates);
            const AnyGame* game = find_game(replay.record.game);
            done.place = {game, *std::ranges::find(game->categories, replay.record.preset),
                          Collection::library};
        }
    });
    return written ? Action(done) : ImportFailed{{notice::records_unavailable}};
}

Action answer(store::Store& store, const AskStore& ask, CalendarTime now) {
    return StoreAnswered{ask.game, ask.table, ask.task(store, now)};
}

}  // namespace noripan::app
