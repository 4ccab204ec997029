#pragma once

#include <functional>

#include "base/cloned.hpp"
#include "contract/game.hpp"
#include "contract/illustration.hpp"
#include "contract/request.hpp"

namespace noripan {

/// What follows from a setup.
struct Terms {
    /// In the game file's notation.
    std::string setup;
    Traits traits;
    std::string_view preset;
    std::string_view category;
    /// The side that it plays, if it does, and its level, from 0.
    Viewer computer;
    int level = 0;
};

/// What follows from a position.
struct Situation {
    Turn turn = Turn::person;
    Side to_move = Side::first;
    Outcome outcome;
    bool clock_runs = false;
    bool holds_secret = false;
};

/// A Step without its move.
struct StepFacts {
    Turn by = Turn::person;
    Millis time{0};
    std::size_t serial = 0;
    bool is_note = false;
};

/// A point within a move. It is good only while the rules stand there.
struct Moment {
    std::function<std::string(Language)> sentence;
    /// These are empty for a move that the rules make in one go.
    std::function<Picture(Language)> picture;
    std::function<Facts()> facts;
    CodeLine code;
};

/// When the game's clock shows `time`, the side to move has to make `move`.
struct TimeLimit {
    Millis time{0};
    AnyMove move;
};

/// What there is to say about an exercise, and about the last try at it.
struct Coaching {
    std::string task;
    std::string comment;
    std::vector<Highlight> highlights;
    /// How many of those, from the first, are the task's.
    std::size_t of_task = 0;
};

/// It holds copies of all it needs, so any thread can run it.
using Work = std::function<std::any(const Budget&)>;

/// A match of any game. `Played<G>` in typed_match.hpp is the usual kind, and a game can derive its
/// own from that. The bodies here are those of a guest's, which has neither a State nor a history.
class AnyMatch {
public:
    AnyMatch(const AnyGame* its_game, AnySetup its_setup);
    virtual ~AnyMatch() = default;
    virtual Cloned<AnyMatch> clone() const = 0;

    const AnyGame* game;
    AnySetup setup;
    Terms terms;

    // ---- The position

    virtual Situation situation() const = 0;
    Turn turn() const { return situation().turn; }
    Outcome outcome() const { return situation().outcome; }
    /// What the referee shows a viewer, and what that viewer's window would need besides.
    virtual Facts view_for(Viewer /*viewer*/) const { return {}; }
    virtual Facts rest_of_view(Viewer /*viewer*/) const { return {}; }
    /// The whole State, or what is at one place. Ask state/secrecy before showing it.
    virtual Facts inspect(std::optional<Cell> /*place*/) const { return {}; }
    virtual bool looks_into(const AnyMatch& /*other*/) const { return false; }
    virtual std::optional<std::int64_t> score(Millis /*time*/) const { return {}; }
    virtual NamedFigures figures(Millis /*time*/) const { return {}; }

    // ---- The history, whose first `played()` steps lead to the position

    virtual std::size_t size() const { return 0; }
    virtual std::size_t played() const { return 0; }
    virtual StepFacts step(std::size_t /*index*/) const { return {}; }
    virtual AnyMove move(std::size_t /*index*/) const { return {}; }
    std::string move_text(std::size_t index) const;
    /// Among those played.
    int moves_by(Turn mover) const;
    /// No person may move any more, although a machine may still answer.
    bool is_full() const;

    /// Adds a move from a file or a transcript. The answer is why it is refused, or empty.
    virtual Sentence add(const AnyMove& /*move*/, Millis /*time*/) { return {}; }
    /// The same for one that is being made now.
    virtual Sentence play(const AnyMove& made, Millis time) { return add(made, time); }
    virtual bool can_undo() const { return false; }
    virtual void undo() {}
    virtual void redo() {}
    virtual void go_to(std::size_t /*steps*/) {}
    virtual void forget_undone() {}

    // Copies without a history, which `walk` may change.
    virtual Cloned<AnyMatch> position() const { return clone(); }
    virtual Cloned<AnyMatch> position_after(std::size_t /*steps*/) const { return clone(); }
    /// Makes a move that the history does not keep, and calls `look` at each of its Moments.
    virtual void walk(const AnyMove& /*move*/, const std::function<void(const Moment&)>& /*look*/) {
    }

    // ---- Jobs and learning

    virtual Work work_for(JobId /*job*/, const Seed& /*seed*/, const Findings& /*so_far*/) const {
        return {};
    }
    /// The id of the lesson on a hint's idea, if there is one.
    virtual std::string_view lesson_on(const std::any& /*hint*/) const { return {}; }

    // ---- For a game that needs them

    virtual std::optional<TimeLimit> time_limit() const { return {}; }
    /// Whether the computer thinks on, a round at a time, while the board is shown.
    virtual bool ponders_on(const Findings& /*so_far*/, const GameSettings& /*settings*/) const {
        return false;
    }
    virtual Work next_round(const Findings& /*so_far*/, const GameSettings& /*settings*/) const {
        return {};
    }
    virtual AnySetup setup_for_new_game() const { return setup; }
    /// Although the player has made no move in it.
    virtual bool is_worth_shelving() const { return false; }
    /// Whether its deal can be played again, how, and whether another match does so.
    virtual bool can_retry() const { return false; }
    virtual AnyTranscript retry() const { return {}; }
    virtual bool has_deal_of(const AnyMatch& /*other*/) const { return false; }
    /// Is called after every action. While the match awaits a reply, no machine moves in it.
    virtual StoreTask take_store_task() { return {}; }
    virtual bool awaits_reply() const { return false; }
    virtual void take_reply(const std::any& /*reply*/) {}
};

/// An exercise after a try, and either the ruling on that or why the rules refused it.
struct Attempt {
    Cloned<AnyMatch> exercise;
    std::optional<Ruling> ruling;
    Sentence refusal;
};

}  // namespace noripan
