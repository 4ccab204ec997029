#pragma once

#include "games/inarow/rules/duel.hpp"
#include "games/omok/rules/analysis.hpp"
#include "games/omok/rules/rule.hpp"

namespace noripan::omok {

inline constexpr Names<Side, 2> stone_names{{"B", "W"}};
// With its type deduced, MinGW's GCC defines it twice.
inline constexpr std::array<int, 3> board_sizes{15, 19, 20};

/// "h8": the column's letter, and the row counted from 1 at the top.
std::string point_name(Cell point);
std::optional<Cell> parse_point(std::string_view name);
/// "h8i9j10"
std::string move_list(std::span<const Cell> points);
/// Removes and returns a list's first move, or whatever stands in its place; empty at the end. The
/// moves may be set apart by spaces or commas.
std::string_view take_listed_move(std::string_view& list);

struct Game : GameDefaults {
    enum class Level { beginner, easy, normal, hard, master };
    static constexpr Names<Level, 5> level_names{{"beginner", "easy", "normal", "hard", "master"}};

    using Computer = ComputerSeat<Level>;

    struct Rules {
        Rule rule = Rule::freestyle;
        int size = board_sizes.front();

        bool operator==(const Rules&) const = default;
    };
    using Setup = Seated<Rules, Level>;

    struct State {
        Rules rules;
        Position position{{rules.size, rules.size}, goal_of(rules.rule)};

        bool operator==(const State&) const = default;
    };

    using Move = Cell;
    /// Nothing is hidden.
    using Visible = State;
    using Solution = BestLine;
    using Analysis = Survey;
    using Hint = Advice;
    using RuleStep = LineStep;
    using Review = std::optional<TurningPoint>;

    enum class Refusal {
        bad_size,
        renju_size,
        game_over,
        outside,
        taken,
        double_three,
        double_four,
        overline
    };

    struct FileFault {
        enum class Cause { bad_header, bad_setup, bad_move, illegal_move };

        Cause cause = Cause::bad_header;
        /// What is at fault, as it was written.
        std::string text;
        /// Counted from 1.
        int move = 0;
        Refusal refusal = Refusal::bad_size;
    };

    static constexpr std::string_view id = "omok";
    static constexpr Capabilities has{.opponent = true,
                                      .hint = true,
                                      .analysis = true,
                                      .solution = true,
                                      .review = true,
                                      .steps = true,
                                      .bots = true,
                                      .figures = true,
                                      .formats = true};
    static Traits traits(const Setup& setup) { return {setup.seats.players()}; }

    static constexpr auto presets = duel_presets;
    static constexpr std::array<std::string_view, 1> import_extensions{"psq"};
    static constexpr auto export_extensions = import_extensions;

    static std::string_view preset_of(const Setup& setup);
    static Setup with_preset(const Setup& setup, std::string_view preset);

    static Result<State, Refusal> start(const Rules& rules);
    static std::optional<Refusal> apply(State& state, Move move, Watcher<RuleStep> watch = {});
    static Side to_move(const State& state) { return state.position.to_move(); }
    static Outcome outcome(const State& state) { return state.position.outcome(); }
    static Facts inspect(const State& state);
    static Facts inspect_at(const State& state, Cell point);
    static Facts view_for_bot(const Visible& game);
    static constexpr std::string_view sample_move = "stone h8";
    static NamedFigures figures(const State& state, Millis time);

    static Move reply(const Visible& visible, Level level, Random& random,
                      const Budget& limits = {});
    static Solution solve(const State& state, const Budget& limits = {});
    static Analysis analyse(const Visible& visible, const Budget& limits = {});
    static Hint hint(const Visible& visible, const Budget& limits = {});
    static Review review(const Setup& setup, std::span<const Move> moves,
                         const Budget& limits = {});

    static std::string write_setup(const Setup& setup);
    static std::optional<Setup> read_setup(std::string_view text);
    static std::string write_move(Move move);
    static std::optional<Move> read_move(std::string_view text);

    using Record = Transcript<Setup, Move>;
    static std::optional<Result<Record, FileFault>> import_file(std::string_view bytes,
                                                                std::string_view extension);
    static Result<std::string, FileFault> export_file(const Record& game,
                                                      std::string_view extension);
    static Setup adapt(const Record& game, const Setup& in_play);
};

Game::Refusal refusal_for(Foul foul);

/// The position after the moves, or the first of them that breaks the rules.
Result<Game::State, Game::FileFault> play_through(const Game::Rules& rules,
                                                  std::span<const Cell> moves);

}  // namespace noripan::omok
