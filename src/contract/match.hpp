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
    /// How many moves the match had taken before, undone ones included. So no two steps share it.
    std::size_t serial = 0;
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

    /// A position without the moves that led to it.
    Match(Setup setup, State state) : setup_(std::move(setup)), state_(std::move(state)) {}

    const Setup& setup() const { return setup_; }
    const State& state() const { return state_; }

    Turn turn() const {
        if constexpr (G::has.chance) {
            if (G::awaits_deal(state_)) {
                return Turn::dealer;
            }
        }
        if constexpr (G::has.opponent) {
            if (setup_.seats.is_computer(G::to_move(state_)) && !G::outcome(state_).over()) {
                return Turn::computer;
            }
        }
        return Turn::person;
    }

    /// A win of the computer's is a loss.
    Outcome outcome() const {
        if constexpr (G::has.opponent) {
            return setup_.seats.for_people(G::outcome(state_));
        }
        return G::outcome(state_);
    }

    /// What one side may know or, without a side, what everyone may.
    const Visible& visible(Viewer viewer = {}) const {
        if (std::exchange(seen_by_, viewer) != viewer || !visible_) {
            visible_ = observe<G>(state_, viewer);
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

    /// The clock at each of them.
    std::vector<Millis> times() const {
        std::vector<Millis> times;
        for (const Step<G>& step : steps_) {
            times.push_back(step.time);
        }
        return times;
    }

    /// The game up to the present position.
    TranscriptOf<G> transcript() const {
        TranscriptOf<G> game{setup_};
        for (const Step<G>& step : played()) {
            game.moves.push_back({step.move, step.time});
        }
        return game;
    }

    /// Makes a move for whoever's turn it is. An accepted move replaces the undone ones.
    std::optional<Refusal> play(Move move, Millis time = {}) {
        const Turn by = turn();
        if (auto refusal = apply(move, time)) {
            return refusal;
        }
        steps_.resize(played_++);
        steps_.push_back({std::move(move), by, time, steps_made_++});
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

    /// For a step of which the later ones have left no trace.
    void forget_step(std::size_t index) {
        steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(index));
        --played_;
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

    /// Makes a move that the history does not keep, in front of a Watcher.
    void watch(const Move& move, Watcher<typename G::RuleStep> watcher) {
        visible_.reset();
        if constexpr (G::has.steps) {
            G::apply(state_, move, watcher);
        } else {
            G::apply(state_, move);
        }
    }

private:
    std::optional<Refusal> apply(const Move& move, Millis time) {
        auto refusal = G::apply(state_, move);
        if (!refusal) {
            G::stamp(state_, time);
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
    std::size_t steps_made_ = 0;
    mutable Viewer seen_by_;
    /// Made when first asked for: a large board is too costly to observe after every move.
    mutable std::optional<Visible> visible_;
};

}  // namespace noripan
