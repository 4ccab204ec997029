#pragma once

#include "coding/check.hpp"
#include "coding/trial.hpp"

namespace noripan {

/// Opens the Code page on a game's bot or, with an exercise, on that.
struct ShowCode {
    const AnyGame* game = nullptr;
    const coding::RuleExercise* exercise = nullptr;
};

/// Or takes up the one that was written before.
struct WriteStarter {
    Script script = Script::javascript;
};

/// The only way by which a file comes to be run. Without a path it is put away.
struct PickProgram {
    std::string path;
    bool wants_editor = false;
};

/// Sets a second bot against the first. Without a path it is put away.
struct PickRival {
    std::string path;
};

struct EditProgram {};

struct RunAgain {};

/// Lets the bot play one of the measured games, from 0.
struct WatchDeal {
    int number = 0;
};

/// Shows the real rule at work on the case that an exercise failed.
struct ShowRuleSteps {};

struct PlayBot {
    const AnyGame* game = nullptr;
    /// For two people.
    AnySetup setup;
};

/// Seats a game's bot in the room that this window is in, or is opening.
struct SeatBot {
    const AnyGame* game = nullptr;
};

// ---- What comes of running a program. Each names the run or the watch that it answers.

struct BotPlayed {
    int watch = 0;
    Result<std::shared_ptr<const coding::BotGame>, coding::Fault> played;
};

struct WatchLoss {
    std::shared_ptr<const coding::BotGame> played;
};

struct BotMeasured {
    int run = 0;
    coding::Trial trial;
    /// Tells one save of the file from another. None for Noripan's solver.
    std::optional<std::int64_t> version;
};

struct RuleChecked {
    int run = 0;
    Result<coding::Check, coding::Fault> check;
};

struct BotLeftRoom {
    Sentence why;
};

/// How a game's bot has done since the window was opened.
struct Measures {
    coding::Trial trial;
    coding::Trial solver;
    std::optional<std::int64_t> version;
    /// Of this version, and of the last that finished before it.
    std::optional<double> figure;
    std::optional<double> figure_before;
};

/// What the window knows of the player's own programs. `app::CodeRunner` runs what this asks for.
struct Workshop {
    const AnyGame* game = nullptr;
    /// Null while the bot is on show.
    const coding::RuleExercise* exercise = nullptr;
    /// They count up whenever the file is to be run again, and whenever the bot is to be watched.
    int run = 0;
    int watch = 0;
    /// Until the frame loop has seen to them.
    std::optional<Script> starter_wanted;
    bool editor_wanted = false;

    int deal = 0;
    std::string rival;
    std::shared_ptr<const coding::BotGame> watched;
    /// The file has been asked for another game since that one.
    bool awaits_game = false;
    /// It opens at the move that lost it.
    bool shows_slip = false;
    /// Only its review can tell which move that was.
    bool awaits_review = false;
    std::map<const AnyGame*, Measures> measures;
    std::optional<coding::Check> check;
    /// Why the file cannot be run at all.
    std::optional<coding::Fault> fault;

    /// The table at which the player faces a bot, or 0.
    TableId duel = 0;

    /// Of the exercise or the game.
    std::string_view name() const { return exercise != nullptr ? exercise->id : game->id; }
};

/// The file that the player has picked for an exercise, or for a game's bot.
inline Setting<std::string> program_file(std::string_view name) {
    return {fmt::format("code/{}/file", name)};
}

inline Setting<bool> has_passed(const coding::RuleExercise& exercise) {
    return {fmt::format("code/{}/passed", exercise.id)};
}

}  // namespace noripan
