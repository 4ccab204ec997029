#pragma once

#include <string>
#include <variant>

#include "contract/request.hpp"
#include "state/daily.hpp"
#include "state/game_state.hpp"
#include "state/library_import.hpp"

namespace noripan {

/// The dealer's or the computer's move.
template <Playable G>
struct MachineMove {
    JobId job;
    typename G::Move move;
};

struct JobFailed {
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
    std::string_view preset;
};

/// Starts the current game again with the same setup.
struct NewGame {
    Seed seed;
};

/// Starts the deal on screen again, as an assisted game.
struct Retry {};

struct StartDaily {
    Day day;
};

/// Starts a game's challenge of the day, or returns to it.
struct StartChallenge {
    GameChoice game;
    Day day;
};

/// A new game after an ending, in which two people swap sides.
struct PlayAgain {};

/// Puts a game's own table on screen, or its parked one.
struct ResumeGame {
    GameChoice game;
    bool parked = false;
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

// ---- Games that come and go

/// Puts back what the last run left.
struct Restore {
    std::vector<AnyTable> tables;
    std::set<std::string> played_dailies;
    GameSettings game_settings;
    SavedGroups groups;
    std::vector<AnyTable> parked;
    Learning learning;
};

/// A game from a file or a record. A finished one is replayed, and any other becomes the game in
/// play unless `replay` is set.
struct OpenGame {
    AnyTable table;
    bool replay = false;
    bool setup_guessed = false;
};

/// A pasted or dropped text, for the game on screen.
struct TextArrived {
    std::string bytes;
    std::string file_name;
};

struct GameChecked {
    AnyTable table;
};

struct ExportGame {
    /// The clipboard, if none.
    std::optional<Destination> to;
};

/// Replays the game in play, if it is over.
struct StartReplay {};

struct SeekReplay {
    std::size_t steps = 0;
};

/// Makes the replay's position the game in play.
struct PlayFromHere {};

// ---- Learning

struct StartPractice {
    GameChoice game;
    Topic topic;
    Day today;
};

/// The exercise as it was set up, or after the first of the tries.
struct AttemptJudged {
    JobId job;
    Games::Any<Attempt> attempt;
};

struct MistakesFound {
    JobId job;
    GameChoice game;
    std::vector<std::string> exercises;
};

struct LearningLoaded {
    Learning learning;
    int changes = 0;
};

// ---- The window

struct ChooseGame {
    GameChoice game;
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
    /// Otherwise it holds for this run only.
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
    GameId game = 0;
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
    std::optional<GameId> gives_away;
};

struct DrawNumbered {
    GameId game = 0;
    int number = 1;
    bool stored = true;
};

struct GroupsLoaded {
    SavedGroups groups;
    /// The name of a group that was not saved, because another window had taken that name.
    std::optional<std::string> taken;
};

struct StoreReported {
    StoreHealth health;
    /// Games of this window that another has had too.
    std::vector<AnyTable> seen_elsewhere;
};

using AnyAction = std::variant<
    Games::Any<Start>, Games::Any<StartFrom>, Games::Any<Play>, Games::Any<MachineMove>,
    Games::Any<JobFinished>, JobFailed, AskHint, SetGameSetting, SaveGroup, DrawNumbered,
    GroupsLoaded, SaveDocument, AskForFile, TextArrived, GameChecked, ChoosePreset, NewGame, Retry,
    StartDaily, StartChallenge, PlayAgain, ResumeGame, BringBack, RecordWithdrawn, Undo, Redo,
    SetPaused, SetOverlays, Restore, OpenGame, ExportGame, StartReplay, SeekReplay, PlayFromHere,
    StartPractice, Games::Any<TryMove>, AttemptJudged, MistakesFound, LearningLoaded, ChooseGame,
    ShowPage, GoBack, ChooseFile, SetPanel, ChangeSettings, SetNotice, HoldLoop, AdvanceFrame,
    ToggleFullScreen, Quit, RequestIo, RecordsLoaded, StandingLoaded, DailiesLoaded, StartImport,
    ReplaysFound, ReplaysRead, ReplaysAdded, EndImport, ImportFailed, FolderListed, AskToReplace,
    FileWritten, StoreReported>;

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
