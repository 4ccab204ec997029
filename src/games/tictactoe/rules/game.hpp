#pragma once

#include <array>

#include "contract/game.hpp"
#include "games/inarow/rules/duel.hpp"
#include "games/tictactoe/solver/perfect_play.hpp"

namespace noripan::tictactoe {

inline constexpr Names<Side, 2> mark_names{{"O", "X"}};

struct Game : GameDefaults {
    enum class Level { easy, normal, perfect };
    static constexpr Names<Level, 3> level_names{{"easy", "normal", "perfect"}};

    using Computer = ComputerOf<Level>;

    struct Setup {
        std::optional<Computer> computer;

        bool operator==(const Setup&) const = default;
    };

    struct State {
        Setup setup;
        Position position{{3, 3}, {.length = 3}};

        bool operator==(const State&) const = default;
    };

    using Move = Cell;
    /// Nothing is hidden.
    using Visible = State;
    using Hint = ValuedMove;
    enum class Refusal { game_over, outside, taken };

    static constexpr std::string_view id = "tictactoe";
    static constexpr auto presets = duel_presets;
    static std::string_view preset_of(const Setup& setup);
    static Setup with_preset(const Setup& setup, std::string_view preset);

    static Result<State, Refusal> start(const Setup& setup);
    static std::optional<Refusal> apply(State& state, Move move);
    static Turn turn(const State& state);
    static Outcome outcome(const State& state);
    static Visible observe(const State& state, Viewer viewer);
    static NamedFigures figures(const State& state, Millis time);
    static Move reply(const Visible& visible, Random& random, const std::stop_token& stop = {});

    static Hint hint(const Visible& visible, const std::stop_token& stop = {});

    static std::string write_setup(const Setup& setup);
    static std::optional<Setup> read_setup(std::string_view text);
    static std::string write_move(Move move);
    static std::optional<Move> read_move(std::string_view text);
};

}  // namespace noripan::tictactoe
