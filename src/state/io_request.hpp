#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "contract/request.hpp"
#include "state/any_table.hpp"
#include "state/file_dialog.hpp"
#include "state/learning/learning.hpp"
#include "state/records.hpp"

namespace noripan {

/// Where to write. A file that is there already is replaced only if the player has agreed.
struct Destination {
    std::string path;
    bool may_replace = false;
};

namespace io {

struct AddRecord {
    AnyTable table;
};

/// Takes back the record of a game that was abandoned and has been brought back.
struct WithdrawRecord {
    AnyTable table;
    /// Handed back in RecordWithdrawn.
    GameId game = 0;
};

/// Among the games of one category or, given a setup, of that setup.
struct LoadStanding {
    RecordsQuery among;
    /// Handed back in StandingLoaded.
    StandingId id;
};

struct LoadDailies {};

/// Stores an event, if there is one, and finds what all windows have learnt.
struct SyncLearning {
    /// Handed back in LearningLoaded.
    int changes = 0;
    std::optional<LearningEvent> event;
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

struct NumberDraw {
    std::string people;
    /// Handed back in DrawNumbered.
    GameId game = 0;
};

/// Finds what other windows have saved meanwhile.
struct LoadGroups {};

struct WriteGroup {
    SaveGroup change;
    /// The player knew that the name was in use.
    bool may_replace = false;
};

struct AddToHistory {
    GroupDraw made;
};

/// An aid has a new position, which may be that of a game in another window.
struct ShowAid {
    GameChoice game;
    /// Runs on the store's thread.
    std::function<bool(const AnyTable&)> shows;
};

struct OpenFile {
    std::string path;
    /// A draw that is only to be verified, and not played.
    bool to_check = false;
};

struct OpenText {
    std::string text;
};

struct ExportGame {
    AnyTable table;
    /// The clipboard, if none.
    std::optional<Destination> to;
    /// Handed back in FileWritten, so that a save which fails marks nothing.
    std::optional<GameId> gives_away;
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
                 io::SyncLearning, io::FindReplays, io::ReadReplays, io::AddToLibrary,
                 io::LoadRecords, io::DeleteRecords, io::ExportRecords, io::OpenRecord,
                 io::NumberDraw, io::LoadGroups, io::WriteGroup, io::AddToHistory, io::ShowAid,
                 io::OpenFile, io::OpenText, io::ExportGame, io::WriteDocument, io::ListFolder>;

}  // namespace noripan
