#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "contract/game.hpp"
#include "games/mines/formats/fault.hpp"
#include "games/mines/rules/analysis.hpp"
#include "games/mines/rules/setup.hpp"
#include "games/mines/rules/task.hpp"

namespace noripan::mines {

/// A cell is `queued` only in the middle of a move, while it waits to be opened.
enum class Cover : std::uint8_t { covered, flagged, questioned, open, queued };

constexpr bool can_open(Cover cover) {
    return cover == Cover::covered || cover == Cover::questioned;
}

/// What a cell shows. The values 0 to 8 are the numbers of open cells.
enum class Face : std::uint8_t {
    zero,
    covered = 9,
    question,
    flag,
    wrong_flag,
    mine,
    flagged_mine,
    hit
};

/// What lies under a cell's cover.
struct Ground {
    bool mine = false;
    std::uint8_t mines_around = 0;

    bool operator==(const Ground&) const = default;
};

struct State {
    Setup setup;
    Grid<Cover> covers;
    Grid<Ground> ground;
    /// Dealt mines are laid after this click, which opens its cell once they are.
    std::optional<Cell> first_click;
    bool laid = false;
    /// Only the numbers are known, so no cell can be opened.
    bool position_only = false;
    /// The last first click was taken back, for want of a board without guesses.
    bool deal_failed = false;
    bool exploded = false;
    int flags = 0;
    int safe_cells_left = 0;
    Clicks clicks;
    /// How often, those taken off again included.
    int flags_set = 0;
    /// By the last move, so that what was known before a loss can be told.
    std::vector<Cell> last_opened;
    // In a race: how many mines were opened, whether the last move opened one, and the time at
    // which the player may go on.
    int mines_hit = 0;
    bool just_hit = false;
    Millis held_until{0};

    bool operator==(const State&) const = default;
};

/// A person's move.
struct Touch {
    /// `flag` sets a flag or clears any mark, and `question` turns a flag into a question mark.
    /// `rest` changes no cell: it holds the end of a recording that stops before the game does.
    enum class Kind { open, flag, chord, question, rest };

    Kind kind = Kind::open;
    Cell cell;
    /// A move without one counts as a single click.
    std::optional<Gesture> gesture;

    bool operator==(const Touch&) const = default;
};

constexpr bool opens_cells(Touch::Kind kind) {
    return kind == Touch::Kind::open || kind == Touch::Kind::chord;
}

Clicks one_click(Touch::Kind kind);

/// The dealer's move: where the mines lie, as ascending cell indexes.
struct Layout {
    std::vector<int> mines;

    bool operator==(const Layout&) const = default;
};

/// The dealer's move when no board without guesses was found. It takes the first click back.
struct NoLayout {
    bool operator==(const NoLayout&) const = default;
};

/// The dealer's move for an imported position, of numbers, covered cells and flags by rows.
struct Position {
    std::vector<Face> faces;

    bool operator==(const Position&) const = default;
};

using Move = std::variant<Touch, Layout, NoLayout, Position>;

constexpr bool is_number(Face face) {
    return face < Face::covered;
}

constexpr bool shows_mine(Face face) {
    return face >= Face::mine;
}

struct Visible {
    Setup setup;
    Grid<Face> faces;
    /// Mines less flags, so it can be negative.
    int mines_left = 0;
    /// The first click has been made.
    bool begun = false;
    bool position_only = false;
    bool deal_failed = false;
    Outcome outcome;

    bool operator==(const Visible&) const = default;
};

struct Refusal {
    enum class Reason {
        bad_size,
        too_many_mines,
        game_over,
        outside,
        already_open,
        flagged,
        chord_on_covered,
        chord_flag_count,
        chord_opens_nothing,
        out_of_turn,
        bad_layout,
        position_only,
    };
    Reason reason = Reason::game_over;
    /// The number that the rule allows, and the one it met, where it has them.
    int allowed = 0;
    int found = 0;
};

struct RuleStep {
    enum class Kind { keep_click, lay, count, chord, start, open, spread, explode, judge };

    Kind kind = Kind::judge;
    Cell cell;
    /// Which mine this is, from 1, or how many cells have just joined the queue.
    int number = 0;
    std::span<const Cell> queue;
};

/// In moves: room to open, flag and chord every cell of the largest board.
inline constexpr int longest_game = 250'000;

struct Game : GameDefaults {
    using Setup = mines::Setup;
    using State = mines::State;
    using Move = mines::Move;
    using Visible = mines::Visible;
    using Refusal = mines::Refusal;
    using Analysis = Odds;
    using Hint = mines::Hint;
    using Review = mines::Review;
    using FileFault = mines::FileFault;
    using RuleStep = mines::RuleStep;
    using Task = mines::Task;
    using Feedback = mines::Feedback;
    using Transcript = noripan::Transcript<Setup, Move>;

    static constexpr std::string_view id = "mines";
    static constexpr Capabilities has{.chance = true,
                                      .secret = true,
                                      .clock = true,
                                      .hint = true,
                                      .analysis = true,
                                      .review = true,
                                      .lessons = true,
                                      .puzzles = true,
                                      .mistakes = true,
                                      .steps = true,
                                      .score = Measure::time,
                                      .figures = true,
                                      .formats = true,
                                      .challenge = true,
                                      .max_moves = longest_game};
    static Traits traits(const Setup& setup);

    static constexpr std::array<std::string_view, levels.size() + 1> presets{
        levels[0].name, levels[1].name, levels[2].name, levels[3].name, levels[4].name,
        levels[5].name, levels[6].name, levels[7].name, custom_preset};
    static std::string_view preset_of(const Setup& setup);
    static Setup with_preset(Setup setup, std::string_view preset);

    /// No-guess games and races have records of their own, and so has each level and each rule for
    /// the first click. After a preset's name comes one of these.
    static constexpr std::array<std::string_view, 10> category_endings{"",
                                                                       "-no-guess",
                                                                       "-no-guess/level-1",
                                                                       "-no-guess/level-2",
                                                                       "-no-guess/level-3",
                                                                       "-no-guess/level-4",
                                                                       "-no-guess/level-5",
                                                                       "/safe",
                                                                       "/unprotected",
                                                                       "-race"};
    /// Each ending for all presets, and then the challenges.
    static std::span<const std::string_view> all_categories();
    static std::string_view category_of(const Setup& setup);
    static Setup renewed(const Setup& setup);

    static constexpr std::array<std::string_view, 2> challenges{"today-easy", "today"};
    static Transcript challenge(std::string_view name);

    static Result<State, Refusal> start(const Setup& setup);
    static std::optional<Refusal> apply(State& state, const Move& move,
                                        Watcher<RuleStep> watch = {});
    static Outcome outcome(const State& state);
    static Facts inspect(const State& state);
    static Facts inspect_at(const State& state, Cell cell);
    static Facts step_facts(const RuleStep& step);
    static Facts view_for_bot(const Visible& game);
    static Facts rest_of_view(const Visible& game);
    static std::optional<Visible> read_view(const Setup& setup, const Fact& view, Outcome outcome);
    static constexpr std::string_view sample_move = "open 3,4";
    static Visible observe(const State& state, Viewer viewer);
    static bool awaits_deal(const State& state);
    static Move deal(const State& state, Random& random, const Budget& limits = {});
    static bool clock_runs(const State& state);
    static void stamp(State& state, Millis time);
    static bool holds_secret(const State& state) { return state.laid; }

    static std::optional<std::int64_t> score(const State& state, Millis time);
    static NamedFigures figures(const State& state, Millis time);
    static Transcript retry(const State& state);

    static Odds analyse(const Visible& game, const Budget& limits);
    static Hint hint(const Visible& game, const Budget& limits);
    static Review review(const Setup& setup, std::span<const Move> moves, const Budget& limits);
    /// `times` has the clock at each move.
    static void review_speed(Review& review, const Setup& setup, std::span<const Move> moves,
                             std::span<const Millis> times, const Budget& limits);

    static std::optional<Exercise<Game>> read_exercise(std::string_view line);
    static Result<Judgement<Game>, Refusal> judge(Exercise<Game>& exercise, const Move& move,
                                                  const Budget& limits = {});
    static Move answer(const Exercise<Game>& exercise, const Budget& limits = {});
    static Exercise<Game> puzzle(const PuzzleId& which);
    static Facts puzzle_facts(const Exercise<Game>& puzzle);
    static std::vector<std::string> mistakes_in(const Setup& setup, std::span<const Move> moves,
                                                const Review& review, const Budget& limits = {});

    static std::string write_setup(const Setup& setup);
    static std::optional<Setup> read_setup(std::string_view text);
    static std::string write_move(const Move& move);
    static std::optional<Move> read_move(std::string_view text);

    static std::optional<Result<Transcript, FileFault>> import_file(std::string_view bytes,
                                                                    std::string_view extension,
                                                                    std::string_view encoding = {});
    /// Each of these formats says all of the setup.
    static Transcript adapt(Transcript game, const Setup& /*in_play*/) { return game; }
    static constexpr std::array<std::string_view, 9> import_extensions{
        "rmv", "mbf", "abf", "mine", "rawvf", "avf", "evf", "mvf", "mvr"};
    static constexpr std::array<std::string_view, 2> export_extensions{"rawvf", "mbf"};
    static Result<std::string, FileFault> export_file(const Transcript& game,
                                                      std::string_view extension);
};

/// Why a person's move would be refused in an unfinished game.
std::optional<Refusal> objection(const State& state, const Touch& touch);

/// Those that a move would open itself, before any zero spreads.
std::vector<Cell> cells_opened_by(const Move& move, const State& state);

/// What a cell shows during play. None outside the board.
std::optional<Face> face_at(const State& state, Cell cell);

/// The face of a cell when the mines are on show, as in the reveal overlay and after a loss.
Face face_with_mines(const State& state, Cell cell);

/// Of the safe cells, rounded down.
int percent_cleared(const Visible& game);

/// "30x16/99"
std::optional<Board> read_board(std::string_view text);

}  // namespace noripan::mines
