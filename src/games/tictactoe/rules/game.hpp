#pragma once

#include <variant>

#include "contract/game.hpp"
#include "games/inarow/rules/duel.hpp"
#include "games/tictactoe/rules/task.hpp"
#include "games/tictactoe/solver/perfect_play.hpp"
#include "games/tictactoe/solver/threats.hpp"

namespace noripan::tictactoe {

inline constexpr Names<Side, 2> mark_names{{"O", "X"}};

/// The move that threw a game away.
struct Slip {
    /// Counted from 1.
    int move = 0;
    Cell better;
};

struct Game : GameDefaults {
    enum class Level { easy, normal, perfect };
    static constexpr Names<Level, 3> level_names{{"easy", "normal", "perfect"}};

    using Computer = ComputerSeat<Level>;

    /// There is nothing to choose.
    struct Rules {
        bool operator==(const Rules&) const = default;
    };
    using Setup = Seated<Rules, Level>;

    struct State {
        Position position{{3, 3}, {.length = 3}};

        bool operator==(const State&) const = default;
    };

    using Move = Cell;
    /// Nothing is hidden.
    using Visible = State;
    using Hint = ValuedMove;
    /// None for a draw.
    using Review = std::optional<Slip>;
    using Solution = std::vector<ValuedMove>;
    using Analysis = std::vector<Threat>;
    using RuleStep = std::variant<LineStep, SearchStep>;
    using Task = tictactoe::Task;
    using Feedback = tictactoe::Feedback;
    enum class Refusal { game_over, outside, taken };

    static constexpr std::string_view id = "tictactoe";
    static constexpr Capabilities has{.opponent = true,
                                      .hint = true,
                                      .analysis = true,
                                      .solution = true,
                                      .review = true,
                                      .lessons = true,
                                      .mistakes = true,
                                      .steps = true,
                                      .figures = true};
    static Traits traits(const Setup& setup) { return {setup.seats.players()}; }

    static constexpr auto presets = duel_presets;
    static std::string_view preset_of(const Setup& setup);
    static Setup with_preset(const Setup& setup, std::string_view preset);

    static Result<State, Refusal> start(Rules /*rules*/) { return State{}; }
    static std::optional<Refusal> apply(State& state, Move move, Watcher<RuleStep> watch = {});
    static Side to_move(const State& state) { return state.position.to_move(); }
    static Outcome outcome(const State& state) { return state.position.outcome(); }
    static bool looks_into(const State& aid, const State& game) {
        return aid.position.marks() == game.position.marks();
    }
    static Facts inspect(const State& state);
    static Facts inspect_at(const State& state, Cell cell);
    static Facts view_for_bot(const Visible& game);
    static constexpr std::string_view sample_move = "mark 1,1";
    static NamedFigures figures(const State& state, Millis time);
    static Move reply(const Visible& visible, Level level, Random& random,
                      const Budget& limits = {});

    static Hint hint(const Visible& visible, const Budget& limits = {});
    static Analysis analyse(const Visible& visible, const Budget& limits = {});
    static Solution solve(const State& state, const Budget& limits = {});
    static Review review(const Setup& setup, std::span<const Move> moves,
                         const Budget& limits = {});

    static std::optional<Exercise<Game>> read_exercise(std::string_view line);
    static Result<Judgement<Game>, Refusal> judge(Exercise<Game>& exercise, const Move& move,
                                                  const Budget& limits = {});
    static Move answer(const Exercise<Game>& exercise, const Budget& limits = {});
    static std::vector<std::string> mistakes_in(const Setup& setup, std::span<const Move> moves,
                                                const Review& review, const Budget& limits = {});

    static std::string write_setup(const Setup& setup);
    static std::optional<Setup> read_setup(std::string_view text);
    static std::string write_move(Move move);
    static std::optional<Move> read_move(std::string_view text);
};

}  // namespace noripan::tictactoe
