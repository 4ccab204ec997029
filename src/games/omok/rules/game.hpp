#pragma once

#include "contract/game.hpp"
#include "games/inarow/rules/duel.hpp"
#include "games/omok/rules/analysis.hpp"
#include "games/omok/rules/file_fault.hpp"
#include "games/omok/rules/level.hpp"
#include "games/omok/rules/state.hpp"
#include "games/omok/rules/task.hpp"

namespace noripan::omok {

inline constexpr Names<Side, 2> stone_names{{"B", "W"}};

/// Its sides are the players, whose colours an opening rule can swap.
struct Game : GameDefaults {
    using Level = omok::Level;
    static constexpr auto level_names = omok::level_names;
    using Computer = ComputerSeat<Level>;

    using Rules = omok::Rules;
    using Setup = Seated<Rules, Level>;
    using State = omok::State;
    using Move = omok::Move;
    /// Nothing is hidden.
    using Visible = State;
    using Solution = Assessment;
    using Analysis = Assessment;
    using Hint = Assessment;
    using RuleStep = LineStep;
    using Task = omok::Task;
    using Feedback = omok::Feedback;
    using Review = GameReview;
    using Refusal = omok::Refusal;
    using FileFault = omok::FileFault;
    using Record = Transcript<Setup, Move>;

    static constexpr std::string_view id = "omok";
    static constexpr Capabilities has{.opponent = true,
                                      .clock = true,
                                      .hint = true,
                                      .analysis = true,
                                      .solution = true,
                                      .review = true,
                                      .lessons = true,
                                      .puzzles = true,
                                      .mistakes = true,
                                      .steps = true,
                                      .figures = true,
                                      .formats = true};
    static Traits traits(const Setup& setup);
    static constexpr std::array<std::string_view, 3> presets{duel_presets[0], duel_presets[1],
                                                             "analysis"};
    /// The last two only to be refused by name.
    static constexpr std::array<std::string_view, 8> import_extensions{"psq", "sgf", "lib", "pos",
                                                                       "sav", "rif", "bdt", "rec"};
    static constexpr std::array<std::string_view, 3> export_extensions{"sgf", "lib", "psq"};
    static std::string_view preset_of(const Setup& setup);
    static Setup with_preset(const Setup& setup, std::string_view preset);
    static Setup renewed(const Setup& setup);

    static Result<State, Refusal> start(const Rules& rules);
    static std::optional<Refusal> apply(State& state, const Move& move,
                                        Watcher<RuleStep> watch = {});
    static Side to_move(const State& state);
    static Outcome outcome(const State& state);
    static bool clock_runs(const State& state);
    static void stamp(State& state, Millis time);
    static bool is_note(const Move& move);
    static bool looks_into(const State& study, const State& game);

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
    static bool ponders_on(const Visible& visible, const Analysis& so_far);
    static Analysis ponder(const Visible& visible, const Analysis& so_far, int threads,
                           const Budget& limits = {});

    static std::optional<Exercise<Game>> read_exercise(std::string_view line);
    static Result<Judgement<Game>, Refusal> judge(Exercise<Game>& exercise, const Move& move,
                                                  const Budget& limits = {});
    static Move answer(const Exercise<Game>& exercise, const Budget& limits = {});
    static constexpr std::array puzzle_rules{rule_names[Rule::freestyle], rule_names[Rule::renju]};
    static constexpr auto puzzle_kinds = puzzle_kind_names.words;
    static Exercise<Game> puzzle(const PuzzleId& which);
    static Facts puzzle_facts(const Exercise<Game>& puzzle);
    static std::vector<std::string> mistakes_in(const Setup& setup, std::span<const Move> moves,
                                                const Review& review, const Budget& limits = {});

    static std::string write_setup(const Setup& setup);
    static std::optional<Setup> read_setup(std::string_view text);
    static std::string write_move(const Move& move);
    static std::optional<Move> read_move(std::string_view text);

    static std::optional<Result<Record, FileFault>> import_file(std::string_view bytes,
                                                                std::string_view extension,
                                                                std::string_view encoding = {});
    static Result<std::string, FileFault> export_file(const Record& game,
                                                      std::string_view extension);
    static Record adapt(Record game, const Setup& in_play);
};

/// The position after the moves, or the first of them that breaks the rules.
Result<State, FileFault> play_through(const Rules& rules, std::span<const Move> moves);

/// The moves that have led to the position.
PlayedLine line_of(const State& state);

/// Puts records on the analysis board, which shows the first after so many moves of its main line.
Game::Record for_analysis(RecordSet records, std::size_t moves_shown);

/// A position as a game to play on, against the computer or between two people.
Game::Record for_playing_on(const State& state, std::optional<Game::Computer> computer);

/// A solved exercise for the analysis board, which shows its start. A puzzle's own answer is a
/// variation if the player has found another.
Game::Record for_analysis(const Exercise<Game>& solved);

}  // namespace noripan::omok
