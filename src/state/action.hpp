#pragma once

#include <string>
#include <variant>

#include "contract/request.hpp"
#include "os/encoding.hpp"
#include "state/daily.hpp"
#include "state/game_state.hpp"
#include "state/library_import.hpp"

// Each action's `name` is what the inspector calls it.

namespace noripan {

/// The dealer's or the computer's move.
template <Playable G>
struct MachineMove {
    JobId job;
    typename G::Move move;
};

struct JobFailed {
    static constexpr std::string_view name = "job failed";
    JobId job;
    /// In the system's words.
    std::string cause;
};

template <Playable G>
struct JobFinished {
    JobResults<G> job_results;
};

// ---- The game in play

struct ChoosePreset {
    static constexpr std::string_view name = "preset";
    std::string_view preset;
};

/// Starts the current game again with the same setup.
struct NewGame {
    static constexpr std::string_view name = "new game";
    Seed seed;
};

/// Starts the deal on screen again, as an assisted game.
struct Retry {
    static constexpr std::string_view name = "retry";
};

struct StartDaily {
    static constexpr std::string_view name = "daily";
    Day day;
};

/// Starts a game's challenge of the day, or returns to it.
struct StartChallenge {
    static constexpr std::string_view name = "challenge";
    GameChoice game;
    Day day;
};

/// A new game after an ending, in which two people swap sides.
struct PlayAgain {
    static constexpr std::string_view name = "again";
};

/// Puts a game's own table on screen, or its parked one.
struct ResumeGame {
    static constexpr std::string_view name = "resume game";
    GameChoice game;
    bool parked = false;
};

/// Returns to the game that the one in play replaced.
struct BringBack {
    static constexpr std::string_view name = "bring back";
};

struct Undo {
    static constexpr std::string_view name = "undo";
};

struct Redo {
    static constexpr std::string_view name = "redo";
};

/// Only a game whose clock is running can be paused.
struct SetPaused {
    static constexpr std::string_view name = "pause";
    bool paused = true;
};

struct SetOverlays {
    static constexpr std::string_view name = "overlays";
    Overlays overlays;
};

// ---- Games that come and go

/// Puts back what the last run left.
struct Restore {
    static constexpr std::string_view name = "restore";
    std::vector<AnyTable> tables;
    std::set<std::string> played_dailies;
    GameSettings game_settings;
    SavedGroups groups;
    std::vector<AnyTable> parked;
    /// A clock that was running waits for the player. This also hides its board meanwhile.
    bool pauses = false;
};

/// A game from a file or a record. A finished one is replayed, and any other becomes the game in
/// play unless `replay` is set.
struct OpenGame {
    static constexpr std::string_view name = "open game";
    AnyTable table;
    bool replay = false;
    bool setup_guessed = false;
};

/// A pasted or dropped text, for the game on screen.
struct TextArrived {
    static constexpr std::string_view name = "text";
    DecodedText decoded;
};

struct ExportGame {
    static constexpr std::string_view name = "export game";
    /// The clipboard, if none.
    std::optional<Destination> to;
};

/// Replays the game in play, if it is over.
struct StartReplay {
    static constexpr std::string_view name = "replay";
};

struct SeekReplay {
    static constexpr std::string_view name = "seek";
    std::size_t steps = 0;
};

/// Makes the replay's position the game in play.
struct PlayFromHere {
    static constexpr std::string_view name = "play from here";
};

// ---- The window

struct ChooseGame {
    static constexpr std::string_view name = "choose game";
    GameChoice game;
};

struct ShowPage {
    static constexpr std::string_view name = "page";
    Page page = Page::game;
};

struct GoBack {
    static constexpr std::string_view name = "back";
};

struct ChooseFile {
    static constexpr std::string_view name = "choose file";
    FilePurpose purpose = FilePurpose::open_game;
    Day today;
};

struct SetPanel {
    static constexpr std::string_view name = "panel";
    bool open = false;
    /// Otherwise it holds for this run only.
    bool kept = true;
};

struct ChangeSettings {
    static constexpr std::string_view name = "settings";
    Settings settings;
};

struct SetNotice {
    static constexpr std::string_view name = "notice";
    std::optional<Notice> notice;
};

struct ToggleFullScreen {
    static constexpr std::string_view name = "full screen";
};

struct Quit {
    static constexpr std::string_view name = "quit";
};

// ---- Input and output, and what comes of it

struct RequestIo {
    static constexpr std::string_view name = "io request";
    IoRequest request;
};

struct RecordsLoaded {
    static constexpr std::string_view name = "records loaded";
    RecordsView view;
};

struct StandingLoaded {
    static constexpr std::string_view name = "standing loaded";
    StandingId id;
    std::optional<Standing> standing;
};

struct RecordWithdrawn {
    static constexpr std::string_view name = "record withdrawn";
    GameId game = 0;
    /// In any window.
    bool was_watched = false;
};

struct DailiesLoaded {
    static constexpr std::string_view name = "dailies loaded";
    DailyResults results;
};

/// Starts to take a folder's replays into the library.
struct StartImport {
    static constexpr std::string_view name = "import";
    std::string path;
};

struct ReplaysFound {
    static constexpr std::string_view name = "replays found";
    std::vector<std::string> paths;
};

struct ReplaysRead {
    static constexpr std::string_view name = "replays read";
    std::vector<NewRecord> replays;
    std::vector<RefusedFile> refused;
};

struct ReplaysAdded {
    static constexpr std::string_view name = "replays added";
    int added = 0;
    int duplicates = 0;
    /// Where the last of them went.
    std::optional<RecordsQuery> place;
};

/// Skips the files that have not been read yet or, if it is over, puts its report away.
struct EndImport {
    static constexpr std::string_view name = "end import";
};

struct ImportFailed {
    static constexpr std::string_view name = "import failed";
    Notice cause;
};

struct FolderListed {
    static constexpr std::string_view name = "folder listed";
    FolderListing listing;
};

/// Asks whether to replace a file; with no path, withdraws the question.
struct AskToReplace {
    static constexpr std::string_view name = "ask to replace";
    std::string path;
};

struct FileWritten {
    static constexpr std::string_view name = "file written";
    std::string path;
    /// The game whose secret the file holds.
    std::optional<GameId> gives_away;
};

struct DrawNumbered {
    static constexpr std::string_view name = "draw numbered";
    GameId game = 0;
    int number = 1;
    bool stored = true;
};

struct GroupsLoaded {
    static constexpr std::string_view name = "groups loaded";
    SavedGroups groups;
    /// The name of a group that was not saved, because another window had taken that name.
    std::optional<std::string> taken;
};

struct StoreReported {
    static constexpr std::string_view name = "store report";
    StoreHealth health;
};

using AnyAction = std::variant<
    Games::Any<Start>, Games::Any<Play>, Games::Any<MachineMove>, Games::Any<JobFinished>,
    JobFailed, AskHint, SetGameSetting, SaveGroup, DrawNumbered, GroupsLoaded, SaveDocument,
    TextArrived, ChoosePreset, NewGame, Retry, StartDaily, StartChallenge, PlayAgain, ResumeGame,
    BringBack, RecordWithdrawn, Undo, Redo, SetPaused, SetOverlays, Restore, OpenGame, ExportGame,
    StartReplay, SeekReplay, PlayFromHere, ChooseGame, ShowPage, GoBack, ChooseFile, SetPanel,
    ChangeSettings, SetNotice, ToggleFullScreen, Quit, RequestIo, RecordsLoaded, StandingLoaded,
    DailiesLoaded, StartImport, ReplaysFound, ReplaysRead, ReplaysAdded, EndImport, ImportFailed,
    FolderListed, AskToReplace, FileWritten, StoreReported>;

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

/// A line for the inspector, with moves in their notation.
std::string log_line(const Action& action);

}  // namespace noripan
