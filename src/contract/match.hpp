#pragma once

#include <cassert>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "base/time.hpp"
#include "contract/game.hpp"

namespace noripan {

template <Playable G>
struct Step {
    typename G::Move move;
    Turn by = Turn::person;
    /// The game's clock when the move was made.
    Millis time{0};
    /// On an analysis board, the length of its line in a game file.
    std::size_t written_size = 0;

    bool operator==(const Step&) const = default;
};

/// One game from its setup on, with undo and redo. History is moves: an earlier position is found
/// by playing them again.
template <Playable G>
class Match {
public:
    using Setup = typename G::Setup;
    using State = typename G::State;
    using Move = typename G::Move;
    using Visible = typename G::Visible;
    using Refusal = typename G::Refusal;

    Match() : Match(*start(Setup{})) {}

    static Result<Match, Refusal> start(const Setup& setup) {
        auto state = G::start(rules_of<G>(setup));
        if (!state) {
            return unexpected(state.error());
        }
        return Match(setup, std::move(*state));
    }

    /// For a transcript that keeps the rules.
    static Match of(const TranscriptOf<G>& transcript) {
        Match match = std::move(*start(transcript.setup));
        for (const auto& [move, time] : transcript.moves) {
            [[maybe_unused]] const auto refusal = match.play(move, time);
            assert(!refusal);
        }
        return match;
    }

    const Setup& setup() const { return setup_; }
    const State& state() const { return state_; }
    Turn turn() const { return turn_in(state_); }
    /// As the people at the screen see it.
    Outcome outcome() const { return outcome_in(state_); }

    // The same for another position of this game.
    Turn turn_in(const State& state) const {
        if constexpr (G::has.chance) {
            if (G::awaits_deal(state)) {
                return Turn::dealer;
            }
        }
        if constexpr (G::has.opponent) {
            if (setup_.seats.is_computer(G::to_move(state)) && !G::outcome(state).over()) {
                return Turn::computer;
            }
        }
        return Turn::person;
    }

    Outcome outcome_in(const State& state) const {
        if constexpr (G::has.opponent) {
            return setup_.seats.for_people(G::outcome(state));
        }
        return G::outcome(state);
    }

    Viewer viewer() const {
        if constexpr (G::has.opponent) {
            return setup_.seats.viewer();
        }
        return std::nullopt;
    }

    /// What the people at the screen may know.
    const Visible& visible() const {
        if (!visible_) {
            visible_ = observe<G>(state_, viewer());
        }
        return *visible_;
    }

    /// The steps that lead to the present position, and those followed by the undone ones.
    std::span<const Step<G>> played() const { return history().first(played_); }
    std::span<const Step<G>> history() const { return steps_; }
    /// Those of the whole history.
    std::vector<Move> moves() const {
        std::vector<Move> moves;
        for (const Step<G>& step : steps_) {
            moves.push_back(step.move);
        }
        return moves;
    }

    /// The game up to the present position.
    TranscriptOf<G> transcript() const {
        TranscriptOf<G> game{setup_};
        for (const Step<G>& step : played()) {
            game.moves.push_back({step.move, step.time});
        }
        return game;
    }

    /// No person may move any more, although a machine may still answer.
    bool is_full() const { return played_ >= G::has.max_moves && turn() == Turn::person; }

    /// Makes a move for whoever's turn it is. An accepted move replaces the undone ones.
    std::optional<Refusal> play(Move move, Millis time = {}) {
        const Turn by = turn();
        if (auto refusal = apply(move, time)) {
            return refusal;
        }
        std::size_t written_size = 0;
        if constexpr (G::has.study) {
            written_size = G::traits(setup_).study ? G::write_move(move).size() : 0;
            played_ -= played_ > 0 && G::supersedes(move, steps_[played_ - 1].move) ? 1 : 0;
        }
        steps_.resize(played_++);
        steps_.push_back({std::move(move), by, time, written_size});
        visible_.reset();
        return std::nullopt;
    }

    /// The random source for the next move of the dealer or the computer. Each such move has a
    /// stream of its own, so that a seed gives the same again after an undo or a restart.
    Random next_random(const Seed& seed) const {
        std::uint32_t machine_moves = 0;
        for (const Step<G>& step : played()) {
            machine_moves += step.by == Turn::person ? 0 : 1;
        }
        return Random(seed, machine_moves);
    }

    /// Makes the dealer's move, if it is due.
    void deal(const Seed& seed)
        requires(G::has.chance)
    {
        if (turn() == Turn::dealer) {
            Random random = next_random(seed);
            play(G::deal(state_, random, {}));
        }
    }

    // Undo and redo take a person's move together with the machine's moves that followed it.

    bool can_undo() const { return G::traits(setup_).undo && last_person_move(); }
    bool can_redo() const { return played_ < steps_.size(); }

    void undo() { go_to(last_person_move().value_or(played_)); }

    void redo() {
        std::size_t count = played_ + (can_redo() ? 1 : 0);
        while (count < steps_.size() && steps_[count].by != Turn::person) {
            ++count;
        }
        go_to(count);
    }

    /// Keeps the position and the last steps to it, and takes the shortest way to the one before
    /// those. Undone steps go.
    void shorten(std::size_t last_steps)
        requires(G::has.study)
    {
        const auto last = played().last(std::min(last_steps, played_));
        const std::vector kept(last.begin(), last.end());
        go_to(played_ - kept.size());
        Match shorter = *start(setup_);
        for (Move& move : G::shortest_way_to(state_)) {
            shorter.play(std::move(move));
        }
        for (const Step<G>& step : kept) {
            shorter.play(step.move, step.time);
        }
        *this = std::move(shorter);
    }

    void forget_undone() { steps_.resize(played_); }

    /// Shows the position after the first `count` steps of the history.
    void go_to(std::size_t count) {
        assert(count <= steps_.size());
        if (count < played_) {
            state_ = *G::start(rules_of<G>(setup_));
            played_ = 0;
        }
        for (; played_ < count; ++played_) {
            [[maybe_unused]] const auto refusal = apply(steps_[played_].move, steps_[played_].time);
            assert(!refusal && "the rules are pure, so history replays");
        }
        visible_.reset();
    }

private:
    Match(Setup setup, State state) : setup_(std::move(setup)), state_(std::move(state)) {}

    std::optional<Refusal> apply(const Move& move, [[maybe_unused]] Millis time) {
        auto refusal = G::apply(state_, move);
        if constexpr (G::has.time_control) {
            if (!refusal) {
                G::stamp(state_, time);
            }
        }
        return refusal;
    }

    std::optional<std::size_t> last_person_move() const {
        for (std::size_t count = played_; count > 0; --count) {
            if (steps_[count - 1].by == Turn::person) {
                return count - 1;
            }
        }
        return std::nullopt;
    }

    Setup setup_;
    State state_;
    std::vector<Step<G>> steps_;
    std::size_t played_ = 0;
    /// Made when first asked for: a large board is too costly to observe after every move.
    mutable std::optional<Visible> visible_;
};

}  // namespace noripan
