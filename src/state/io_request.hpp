#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "state/learning/learning.hpp"
#include "state/page.hpp"
#include "state/people.hpp"
#include "state/records.hpp"
#include "tournament/tournament.hpp"

namespace noripan {

/// Where to write. A file that is there already is replaced only if the player has agreed.
struct Destination {
    std::string path;
    bool may_replace = false;
};

namespace io {

struct AddRecord {
    Table table;
    /// Of a game between two people that counts.
    std::optional<HeadToHead> duel;
};

/// Takes back the record of a game that was abandoned and has been brought back.
struct WithdrawRecord {
    Table table;
};

/// Among the games of one category or, given a setup, of that setup.
struct LoadStanding {
    RecordsQuery among;
    /// Handed back in StandingLoaded.
    StandingId id;
};

struct LoadDailies {};

struct LoadPeople {};

// These two are for people other than the player.

struct SavePerson {
    Person person;
};

struct ErasePerson {
    PersonId person;
};

/// Stores an event, if there is one, and finds what all windows have learnt.
struct SyncLearning {
    /// Handed back in LearningLoaded.
    int changes = 0;
    std::optional<LearningEvent> event;
};

struct LoadTournaments {
    /// Handed back in TournamentsLoaded.
    int changes = 0;
};

struct SaveTournament {
    tournament::Tournament event;
    bool erases = false;
};

struct FindReplays {
    std::string path;
};

struct ReadReplays {
    std::vector<std::string> paths;
};

struct AddToLibrary {
    std::vector<NewRecord> replays;
};

struct ReadGames {
    const AnyGame* game = nullptr;
    std::string path;
};

struct LoadRecords {
    RecordsQuery query;
};

/// Deletes one preset's records or all, and loads what is left.
struct DeleteRecords {
    RecordsQuery query;
    bool all = false;
};

struct ExportRecords {
    Destination to;
};

struct OpenRecord {
    RecordId id = 0;
    Collection collection = Collection::own;
};

/// An aid has a new position, which may be that of a game in another window.
struct ShowAid {
    Cloned<AnyMatch> position;
};

struct OpenFile {
    std::string path;
    /// The game in it is only to be verified, and not played.
    bool to_check = false;
};

struct OpenText {
    std::string text;
};

struct ExportGame {
    Table table;
    /// The clipboard, if none.
    std::optional<Destination> to;
    /// Handed back in FileWritten, so that a save which fails marks nothing.
    std::optional<TableId> gives_away;
};

struct WriteDocument {
    Document document;
    Destination to;
};

struct ListFolder {
    /// The home folder, if empty.
    std::string path;
};

}  // namespace io

/// Work with files or the clipboard, which handlers leave in the state for `app` to do.
using IoRequest =
    std::variant<io::AddRecord, io::WithdrawRecord, io::LoadStanding, io::LoadDailies,
                 io::LoadPeople, io::SavePerson, io::ErasePerson, io::SyncLearning,
                 io::LoadTournaments, io::SaveTournament, io::FindReplays, io::ReadReplays,
                 io::AddToLibrary, io::ReadGames, io::LoadRecords, io::DeleteRecords,
                 io::ExportRecords, io::OpenRecord, AskStore, io::ShowAid, io::OpenFile,
                 io::OpenText, io::ExportGame, io::WriteDocument, io::ListFolder>;

}  // namespace noripan
