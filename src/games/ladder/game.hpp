#pragma once

#include <variant>
#include <vector>

#include "games/game.hpp"
#include "games/ladder/ladder.hpp"

namespace noripan::ladder {

/// The classic ladder, which leaves nothing to choose.
struct Setup {
    static constexpr GridSize gaps{4, 5};

    bool operator==(const Setup&) const = default;
};

struct State {
    Ladder ladder;
    /// The starts that have been followed down, in order. Any change to the rungs clears them.
    std::vector<int> traced;
    bool awaits_fill = false;

    bool operator==(const State&) const = default;
};

struct SetRung {
    Cell gap;
    Rung rung = Rung::none;

    bool operator==(const SetRung&) const = default;
};

struct Reset {
    bool operator==(const Reset&) const = default;
};

/// Asks the dealer for a `Fill`.
struct RandomFill {
    bool operator==(const RandomFill&) const = default;
};

struct Fill {
    Ladder ladder;

    bool operator==(const Fill&) const = default;
};

struct Trace {
    /// Everyone still waiting, if empty.
    std::optional<int> start;

    bool operator==(const Trace&) const = default;
};

using Move = std::variant<SetRung, Reset, RandomFill, Fill, Trace>;

struct Path {
    std::vector<Joint> corners;

    bool operator==(const Path&) const = default;
    int start() const { return corners.front().rail; }
    int end() const { return corners.back().rail; }
};

struct Visible {
    Ladder ladder;
    std::vector<Path> paths;
    Outcome outcome;

    bool operator==(const Visible&) const = default;
};

struct Refusal {
    enum class Reason { outside, invalid_ladder, already_traced, already_empty, out_of_turn };
    Reason reason = Reason::outside;
    int clashes = 0;
};

struct Game : GameDefaults {
    using Setup = ladder::Setup;
    using State = ladder::State;
    using Move = ladder::Move;
    using Visible = ladder::Visible;
    using Refusal = ladder::Refusal;

    static constexpr std::string_view id = "ladder";
    static constexpr std::array<std::string_view, 1> presets{"classic"};
    static std::string_view preset_of(const Setup& /*setup*/) { return presets.front(); }
    static Setup with_preset(Setup setup, std::string_view /*preset*/) { return setup; }

    static Result<State, Refusal> start(const Setup& setup);
    static std::optional<Refusal> apply(State& state, const Move& move);
    static Turn turn(const State& state);
    static Outcome outcome(const State& state);
    static Visible observe(const State& state, Viewer viewer);
    static Move deal(const State& state, Random& random);

    static std::string write_setup(const Setup& setup);
    static std::optional<Setup> read_setup(std::string_view text);
    static std::string write_move(const Move& move);
    static std::optional<Move> read_move(std::string_view text);
};

/// Every start's path, for the reveal overlay; none on an invalid ladder.
std::vector<Path> all_paths(const State& state);

}  // namespace noripan::ladder
