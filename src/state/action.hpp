#pragma once

#include <string>
#include <variant>

#include "state/game_state.hpp"
#include "table/driver.hpp"
#include "table/exchange.hpp"

namespace noripan {

// ---- The game in play. What a game's view asks for is in contract/request.hpp.

struct ChoosePreset {
    std::string_view preset;
};

/// Starts the current game again with the same setup.
struct NewGame {
    Seed seed;
};

/// Starts the deal on screen again, as an assisted game.
struct Retry {};

/// Starts a game's challenge of the day, or returns to it.
struct StartChallenge {
    const AnyGame* game = nullptr;
    std::string_view name;
    Day day;
};

/// A new game after an ending, in which two people swap sides.
struct PlayAgain {};

struct ShowTable {
    TableId table = 0;
};

/// Returns to the game that the one in play replaced.
struct BringBack {};

struct Undo {};

struct Redo {};

/// Only a game whose clock is running can be paused.
struct SetPaused {
    bool paused = true;
};

struct SetOverlays {
    Overlays overlays;
};

/// Lets every table whose deadline has come run out of time.
struct TimePassed {};

// ---- Games that come and go

/// Puts back what the last run left.
struct Restore {
    std::vector<Table> tables;
    std::set<std::string> played_dailies;
    GameSettings game_settings;
    std::map<const AnyGame*, std::any> kept;
    Learning learning;
};

/// A table with a linked seat, which goes on out of sight.
struct AddTable {
    Table table;
};

struct ExportGame {
    /// The clipboard, if none.
    std::optional<Destination> to;
};

/// Replays the game in play, if it is over.
struct StartReplay {
    std::size_t steps = 0;
};

struct SeekReplay {
    std::size_t steps = 0;
};

/// Makes the replay's position the game in play.
struct PlayFromHere {};

// ---- Learning

struct StartPractice {
    const AnyGame* game = nullptr;
    Topic topic;
    Day today;
};

struct LearningLoaded {
    Learning learning;
    int changes = 0;
};

// ---- People

/// Renames a person or changes their face. One without an id is added, and becomes the player.
struct EditPerson {
    Person person;
};

struct SwitchPerson {
    PersonId person;
};

/// With all that they have stored. The last cannot be deleted.
struct DeletePerson {
    PersonId person;
};

struct PeopleLoaded {
    People people;
};

// ---- Rooms. What the player asks for is in state/together.hpp.

struct RoomOpened {
    std::vector<net::Url> urls;
};

struct RoomsFound {
    std::vector<room::NearbyRoom> nearby;
};

struct RoomsStranded {
    std::vector<int> ports;
};

struct RoomNews {
    room::News news;
};

// ---- The window

struct ChooseGame {
    const AnyGame* game = nullptr;
};

struct ShowPage {
    Page page = Page::game;
};

struct GoBack {};

struct ChooseFile {
    FilePurpose purpose = FilePurpose::open_game;
    Day today;
};

struct SetPanel {
    bool open = false;
    /// Whether the choice is saved, or holds for this run only.
    bool kept = true;
};

struct ChangeSettings {
    Settings settings;
};

struct SetNotice {
    std::optional<Notice> notice;
};

/// Holds the frame loop or lets it run. Leaving the inspector lets it run too.
struct HoldLoop {
    bool held = true;
};

/// Lets a loop that is held turn once.
struct AdvanceFrame {};

/// Asks the store what other windows have saved meanwhile.
struct Refresh {};

struct ToggleFullScreen {};

struct Quit {};

// ---- Input and output, and what comes of it

struct RequestIo {
    IoRequest request;
};

struct RecordsLoaded {
    RecordsView view;
};

struct StandingLoaded {
    StandingId id;
    std::optional<Standing> standing;
};

struct RecordWithdrawn {
    TableId table = 0;
    /// In any window.
    bool was_watched = false;
};

struct DailiesLoaded {
    DailyResults results;
};

/// Starts to take a folder's replays into the library.
struct StartImport {
    std::string path;
};

struct ReplaysFound {
    std::vector<std::string> paths;
};

struct ReplaysRead {
    std::vector<NewRecord> replays;
    std::vector<RefusedFile> refused;
};

struct ReplaysAdded {
    int added = 0;
    int duplicates = 0;
    /// Where the last of them went.
    std::optional<RecordsQuery> place;
};

/// Skips the files that have not been read yet or, if it is over, puts its report away.
struct EndImport {};

struct ImportFailed {
    Notice cause;
};

/// Gives a file to a game's `import_games`.
struct ImportGames {
    const AnyGame* game = nullptr;
    std::string path;
};

struct FolderListed {
    FolderListing listing;
};

/// Asks whether to replace a file; with no path, withdraws the question.
struct AskToReplace {
    std::string path;
};

struct FileWritten {
    std::string path;
    /// The game whose secret the file holds.
    std::optional<TableId> gives_away;
};

struct StoreAnswered {
    const AnyGame* game = nullptr;
    TableId table = 0;
    StoreAnswer answer;
};

struct StoreReported {
    StoreHealth health;
    /// Games of this window that another has had too.
    std::vector<Table> seen_elsewhere;
};

using AnyAction =
    std::variant<Play, JobDone, TimePassed, AskHint, Undo, Redo, SetPaused, SetOverlays, Start,
                 StartFrom, ChoosePreset, NewGame, Retry, StartChallenge, PlayAgain, ShowTable,
                 BringBack, RecordWithdrawn, Restore, AddTable, OpenGame, PastedText, ExportGame,
                 StartReplay, SeekReplay, PlayFromHere, StartPractice, LearningLoaded, EditPerson,
                 SwitchPerson, DeletePerson, PeopleLoaded, SetGameSetting, SaveDocument, AskForFile,
                 AskStore, StoreAnswered, Refresh, ChooseGame, ShowPage, GoBack, ChooseFile,
                 SetPanel, ChangeSettings, SetNotice, HoldLoop, AdvanceFrame, ToggleFullScreen,
                 Quit, RequestIo, RecordsLoaded, StandingLoaded, DailiesLoaded, StartImport,
                 ReplaysFound, ReplaysRead, ReplaysAdded, EndImport, ImportFailed, ImportGames,
                 FolderListed, AskToReplace, FileWritten, StoreReported, OpenRoom, LookForRooms,
                 JoinRoom, LeaveRoom, room::Order, RoomOpened, RoomsFound, RoomsStranded, RoomNews,
                 StartTournament, ShowTournament, ChangeTournament, DeleteTournament, PlayBoutHere,
                 TakeTournamentToRoom, TournamentsLoaded, TournamentSaved, ShowCode, WriteStarter,
                 PickProgram, PickRival, EditProgram, RunAgain, WatchDeal, WatchLoss, ShowRuleSteps,
                 PlayBot, SeatBot, BotPlayed, BotMeasured, RuleChecked, BotLeftRoom>;

/// Everything that can happen to a GameState. Copying so large a variant is much code, so it is
/// compiled once and not in every file that makes an action.
struct Action : AnyAction {
    using AnyAction::AnyAction;
    Action(const Action& other);
    Action(Action&& other) noexcept;
    Action& operator=(const Action& other);
    Action& operator=(Action&& other) noexcept;
    ~Action();
};

}  // namespace noripan
