#pragma once

#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/budget.hpp"
#include "base/random.hpp"
#include "base/result.hpp"
#include "contract/exercise.hpp"
#include "contract/fact.hpp"
#include "contract/saved_group.hpp"
#include "contract/seats.hpp"
#include "contract/transcript.hpp"
#include "contract/watcher.hpp"

namespace noripan {

/// What a game's score counts: milliseconds, or tries.
enum class Measure { time, tries };

/// What a game can do beyond what every game does. Each calls for the functions of the concept of
/// the same name below, and the compiler refuses one without the other.
struct Capabilities {
    // Play
    bool chance = false;
    bool secret = false;
    bool opponent = false;
    bool clock = false;
    bool time_control = false;
    bool notes = false;
    // Coaching
    bool hint = false;
    bool analysis = false;
    bool solution = false;
    bool review = false;
    bool study = false;
    // Teaching
    bool lessons = false;
    bool puzzles = false;
    bool mistakes = false;
    // Seeing inside
    bool steps = false;
    bool bots = false;
    // Keeping and repeating games
    std::optional<Measure> score;
    bool figures = false;
    bool formats = false;
    bool retry = false;
    bool challenge = false;
    bool redraws = false;

    /// Far more than anyone plays, and few enough to open and restore at once.
    int max_moves = 20'000;
};

template <class G>
using TranscriptOf = Transcript<typename G::Setup, typename G::Move>;

/// A function that takes a Budget runs as a job on a worker. It should hurry to some answer once
/// the budget is cancelled, and may throw.
namespace provides {

using std::same_as;
using Words = std::span<const std::string_view>;

/// A dealer, whose moves go into the history like any other.
template <class G>
concept Chance = requires(const typename G::State& state, Random& random, const Budget& limits) {
    { G::awaits_deal(state) } -> same_as<bool>;
    { G::deal(state, random, limits) } -> same_as<typename G::Move>;
};

/// Something that a player must not know yet, and that the game's history would give away.
template <class G>
concept Secret = requires(const typename G::State& state, Viewer viewer) {
    { G::holds_secret(state) } -> same_as<bool>;
    { G::observe(state, viewer) } -> same_as<typename G::Visible>;
};

/// Two sides, of which the computer can play one. It gets no more than that side may see.
template <class G>
concept Opponent = same_as<typename G::Setup, Seated<typename G::Rules, typename G::Level>> &&
                   requires(const typename G::State& state, const typename G::Visible& visible,
                            typename G::Level level, Random& random, const Budget& limits) {
                       { G::to_move(state) } -> same_as<Side>;
                       { G::reply(visible, level, random, limits) } -> same_as<typename G::Move>;
                   };

template <class G>
concept Clock = requires(const typename G::State& state) {
    { G::clock_runs(state) } -> same_as<bool>;
};

/// Rules that are told the game's clock after each move, since a player can lose on time.
template <class G>
concept TimeControl = requires(typename G::State& state, Millis time) { G::stamp(state, time); };

/// Moves that are only a player's own notes. Taking one back is no assistance.
template <class G>
concept Notes = requires(const typename G::Move& move) {
    { G::is_note(move) } -> same_as<bool>;
};

/// A move to suggest when it is a person's turn.
template <class G>
concept Hint = requires(const typename G::Visible& visible, const Budget& limits) {
    { G::hint(visible, limits) } -> same_as<typename G::Hint>;
};

/// The analysis overlay: what the player could work out.
template <class G>
concept Analysis = requires(const typename G::Visible& visible, const Budget& limits) {
    { G::analyse(visible, limits) } -> same_as<typename G::Analysis>;
};

/// Something for the reveal overlay that has to be searched for.
template <class G>
concept Solution = requires(const typename G::State& state, const Budget& limits) {
    { G::solve(state, limits) } -> same_as<typename G::Solution>;
};

/// Something to say about the moves of a finished game, or of one in a replay.
template <class G>
concept Review = requires(const typename G::Setup& setup, std::span<const typename G::Move> moves,
                          const Budget& limits) {
    { G::review(setup, moves, limits) } -> same_as<typename G::Review>;
};

/// An analysis board: a setup whose moves edit and explore games, and which waits beside the game
/// in play.
template <class G>
concept Study = requires(const typename G::Setup& setup, const typename G::State& state,
                         const typename G::Visible& visible, const typename G::Move& move,
                         const typename G::Analysis& so_far, const Budget& limits) {
    // Whether a move leaves no trace of the one before it, which it then replaces in the history.
    { G::supersedes(move, move) } -> same_as<bool>;
    // The computer thinks on, a round at a time, for as long as the board is shown. What it has so
    // far may be about another position.
    { G::ponders_on(visible, so_far) } -> same_as<bool>;
    { G::ponder(visible, so_far, limits) } -> same_as<typename G::Analysis>;
    // The fewest moves that lead to a position, for a history that has grown too long to save.
    { G::shortest_way_to(state) } -> same_as<std::vector<typename G::Move>>;
    { G::too_large } -> std::convertible_to<typename G::Refusal>;
    // For a fresh game after one that began from the board's position.
    { G::renewed(setup) } -> same_as<typename G::Setup>;
};

/// Exercises, of which lessons are made. Each is written as one line.
template <class G>
concept Lessons = requires(Exercise<G>& exercise, const typename G::Move& move,
                           std::string_view line, const Budget& limits) {
    { G::read_exercise(line) } -> same_as<std::optional<Exercise<G>>>;
    // Makes a right move, and any reply to it. A wrong one leaves the task as it was.
    { G::judge(exercise, move, limits) } -> same_as<Result<Judgement<G>, typename G::Refusal>>;
    // A move towards solving it.
    { G::answer(exercise, limits) } -> same_as<typename G::Move>;
};

/// Exercises without end. The facts are what `noripan puzzle` prints, answer and all.
template <class G>
concept Puzzles = requires(const PuzzleId& id, const Exercise<G>& exercise) {
    { G::puzzle(id) } -> same_as<Exercise<G>>;
    { G::puzzle_facts(exercise) } -> same_as<Facts>;
};

/// The lines of exercises on where a person went wrong in a game, going by its review.
template <class G>
concept Mistakes = requires(const typename G::Setup& setup, std::span<const typename G::Move> moves,
                            const typename G::Review& review, const Budget& limits) {
    { G::mistakes_in(setup, moves, review, limits) } -> same_as<std::vector<std::string>>;
};

/// Rules that tell a Watcher how they make a move.
template <class G>
concept Steps = requires(typename G::State& state, const typename G::Move& move,
                         Watcher<typename G::RuleStep> watch) { G::apply(state, move, watch); };

/// What the referee shows an outside program, and a move to show it the notation by.
template <class G>
concept Bots = requires(const typename G::Visible& visible) {
    { G::view_for_bot(visible) } -> same_as<Facts>;
    { G::sample_move } -> std::convertible_to<std::string_view>;
};

/// Wins that can be compared within a category. Lower is better, and a setup that is unlike others
/// of its category has no score. The categories begin with the presets.
template <class G>
concept Score =
    requires(const typename G::Setup& setup, const typename G::State& state, Millis time) {
        { G::score(state, time) } -> same_as<std::optional<std::int64_t>>;
        { G::categories } -> std::convertible_to<Words>;
        { G::category_of(setup) } -> same_as<std::string_view>;
    };

/// What the records keep of a game besides its result and its score.
template <class G>
concept Figures = requires(const typename G::State& state, Millis time) {
    { G::figures(state, time) } -> same_as<NamedFigures>;
};

/// Other programs' files. An extension is in lower case, without its dot, and empty for pasted
/// text. An encoding is the user's word on text that names none, and may be empty.
template <class G>
concept Formats =
    requires(std::string_view bytes, std::string_view extension, std::string_view encoding,
             const TranscriptOf<G>& game, const typename G::Setup& in_play) {
        { G::import_extensions } -> std::convertible_to<Words>;
        // Nothing for a file that is not this game's. What it returns keeps the rules.
        {
            G::import_file(bytes, extension, encoding)
        } -> same_as<std::optional<Result<TranscriptOf<G>, typename G::FileFault>>>;
        // For a file that left part of the setup unsaid: takes that from the setup in play, as far
        // as the moves keep the rules then.
        { G::adapt(game, in_play) } -> same_as<TranscriptOf<G>>;
        { G::export_extensions } -> std::convertible_to<Words>;
        { G::export_file(game, extension) } -> same_as<Result<std::string, typename G::FileFault>>;
    };

/// A deal that can be played again. `renewed` is the setup for a fresh deal after that.
template <class G>
concept Retry = requires(const typename G::Setup& setup, const typename G::State& state) {
    { G::can_retry(state) } -> same_as<bool>;
    { G::retry(state) } -> same_as<TranscriptOf<G>>;
    { G::renewed(setup) } -> same_as<typename G::Setup>;
};

/// The game of the day on the Today page: its setup, and any moves that are made for everyone. The
/// name goes into its seed, and is one of the categories of its records.
template <class G>
concept Challenge = requires {
    { G::challenge_name } -> std::convertible_to<std::string_view>;
    { G::challenge() } -> same_as<TranscriptOf<G>>;
};

/// A draw among people, which says so when it is made again for the same ones.
template <class G>
concept Redraws =
    requires(const typename G::Setup& setup, const typename G::Visible& visible, int number) {
        // The same text for the same people and kind of stakes. None for a setup that is no draw.
        { G::people_of(setup) } -> same_as<std::optional<std::string>>;
        { G::numbered(setup, number) } -> same_as<typename G::Setup>;
        // What its saved group is to remember of it so far.
        { G::for_history(setup, visible) } -> same_as<std::optional<GroupDraw>>;
    };

}  // namespace provides

/// Fails to compile unless a game provides exactly what it declares.
template <class G>
consteval bool check_capabilities() {
    static_assert(G::has.chance == provides::Chance<G>);
    static_assert(G::has.secret == provides::Secret<G>);
    static_assert(G::has.secret != std::same_as<typename G::Visible, typename G::State>);
    static_assert(G::has.opponent == provides::Opponent<G>);
    static_assert(G::has.clock == provides::Clock<G>);
    static_assert(G::has.time_control == provides::TimeControl<G>);
    static_assert(G::has.notes == provides::Notes<G>);
    static_assert(G::has.hint == provides::Hint<G>);
    static_assert(G::has.analysis == provides::Analysis<G>);
    static_assert(G::has.solution == provides::Solution<G>);
    static_assert(G::has.review == provides::Review<G>);
    static_assert(G::has.study == provides::Study<G>);
    static_assert(G::has.lessons == provides::Lessons<G>);
    static_assert(G::has.puzzles == provides::Puzzles<G>);
    static_assert(G::has.mistakes == provides::Mistakes<G>);
    static_assert(G::has.steps == provides::Steps<G>);
    static_assert(G::has.bots == provides::Bots<G>);
    static_assert(G::has.score.has_value() == provides::Score<G>);
    static_assert(G::has.figures == provides::Figures<G>);
    static_assert(G::has.formats == provides::Formats<G>);
    static_assert(G::has.retry == provides::Retry<G>);
    static_assert(G::has.challenge == provides::Challenge<G>);
    static_assert(G::has.redraws == provides::Redraws<G>);
    return true;
}

}  // namespace noripan
