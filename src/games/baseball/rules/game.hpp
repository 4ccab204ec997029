#pragma once

#include <variant>

#include "contract/game.hpp"
#include "games/baseball/rules/task.hpp"
#include "games/baseball/solver/coach.hpp"

namespace noripan::baseball {

/// How a score is written: `2B1S`; `S: 1,B: 2`; or `1S2B` with one of two words for no match.
enum class ScoreStyle { compact, labelled, out, nothing };

/// In the `helper` the game is played elsewhere, and the player reports its scores.
enum class Mode { solo, duel, helper };

enum class Level { easy, normal, best };

inline constexpr int highest_limit = 30;

struct Rules {
    int digits = 3;
    std::optional<int> max_tries;
    bool guess_may_repeat = true;
    ScoreStyle style = ScoreStyle::compact;
    Zero zero = Zero::anywhere;
    Mode mode = Mode::solo;
    /// In a duel the dealer sets the second side's secret for it, before the first side sets its
    /// own.
    bool dealer_sets_secret = false;
    /// Others hunt the same secret, so it stays hidden when this hunt is over.
    bool race = false;

    bool operator==(const Rules&) const = default;
    Secrets secrets() const { return {digits, zero}; }
    bool has_house_rules() const {
        return style == ScoreStyle::out || style == ScoreStyle::nothing;
    }
};

/// The computer plays only in a duel, and there the second side.
using Setup = Seated<Rules, Level>;

/// Whom the first side can duel with: a person, and then the computer at each level.
inline constexpr std::array<std::string_view, 4> rival_names{"friend", "easy", "normal", "best"};
/// By the rival's place among those.
Setup duel_with(Rules rules, int rival);
int rival_in(const Setup& setup);

/// What a player has noted about a digit.
struct Memo {
    enum class Kind { blank, out, in, fixed };

    Kind kind = Kind::blank;
    /// For `fixed`, from 0.
    int place = 0;

    bool operator==(const Memo&) const = default;
};

/// One side's hunt.
struct Sheet {
    /// The one that it is after. Empty until it is set, and where it may not be seen.
    std::string secret;
    std::vector<Try> tries;
    std::array<Memo, 10> memos;

    bool operator==(const Sheet&) const = default;
};

/// Outside a duel only the first is used.
struct Sheets {
    Sheet first;
    Sheet second;

    bool operator==(const Sheets&) const = default;
    Sheet& operator[](Side side) { return side == Side::first ? first : second; }
    const Sheet& operator[](Side side) const { return side == Side::first ? first : second; }
};

struct State {
    Rules rules;
    Sheets sheets;
    std::optional<Side> gave_up;

    bool operator==(const State&) const = default;
};

struct Guess {
    std::string digits;

    bool operator==(const Guess&) const = default;
};

struct GiveUp {
    bool operator==(const GiveUp&) const = default;
};

/// The dealer's move, and in a duel each person's first.
struct Secret {
    std::string digits;

    bool operator==(const Secret&) const = default;
};

struct Note {
    int digit = 0;
    Memo memo;

    bool operator==(const Note&) const = default;
};

/// In the helper: a try and its score, as a new row or in place of one.
struct Report {
    std::size_t row = 0;
    Try entry;

    bool operator==(const Report&) const = default;
};

using Move = std::variant<Guess, GiveUp, Secret, Note, Report>;

struct Visible {
    Rules rules;
    /// A secret shows once the game is over, and to the side that set it.
    Sheets sheets;
    Viewer viewer;
    Side to_move = Side::first;
    /// The side to move is to set a secret, and not to guess.
    bool awaits_secret = false;
    std::optional<Side> gave_up;
    Outcome outcome;

    bool operator==(const Visible&) const = default;
    /// The side whose hunt the viewer is working on.
    Side in_hand() const { return viewer.value_or(to_move); }
};

struct Refusal {
    enum class Reason {
        not_a_digit,
        too_short,
        too_long,
        repeated_digit,
        /// In a secret that the other player must not learn of.
        hidden_repeat,
        no_zero,
        no_leading_zero,
        game_over,
        out_of_turn,
        bad_rules,
        bad_note,
        too_many_rows,
        score_too_high,
        lone_ball,
        score_fits_no_secret,
    };

    Reason reason = Reason::game_over;
    /// The character at fault.
    std::string character;
    /// The length that is needed.
    int length = 0;
};

/// The secrets that are still possible for the side to move.
struct Possibilities {
    std::vector<Code> secrets;
    /// By place and digit: how many of them have it there.
    std::array<std::array<int, 10>, max_digits> counts{};
};

struct TryReview {
    int before = 0;
    int after = 0;
    bool could_have_won = false;
    std::string coach;
};

struct RuleStep {
    enum class Kind { draw, start, score, judge };

    Kind kind = Kind::draw;
    /// Whose sheet it is on.
    Side side = Side::first;
    int place = 0;
};

/// Where a digit stands on the two sheets, as the inspector's cell.
struct DigitPlace {
    Side side = Side::first;
    /// The number of a try, or 0 for the secret.
    int row = 0;
    int place = 0;

    Cell cell() const { return {number_of(side) * max_digits + place, row}; }
    static DigitPlace at(Cell cell) {
        return {static_cast<Side>(cell.x / max_digits), cell.y, cell.x % max_digits};
    }
};

struct Game : GameDefaults {
    using Rules = baseball::Rules;
    using Level = baseball::Level;
    using Setup = baseball::Setup;
    using State = baseball::State;
    using Move = baseball::Move;
    using Visible = baseball::Visible;
    using Refusal = baseball::Refusal;
    using Analysis = Possibilities;
    using Hint = Advice;
    using RuleStep = baseball::RuleStep;
    using Task = baseball::Task;
    using Feedback = baseball::Feedback;
    /// By side and try.
    using Review = std::array<std::vector<TryReview>, 2>;

    static constexpr std::string_view id = "baseball";
    static constexpr Capabilities has{.chance = true,
                                      .secret = true,
                                      .opponent = true,
                                      .hint = true,
                                      .analysis = true,
                                      .review = true,
                                      .lessons = true,
                                      .puzzles = true,
                                      .mistakes = true,
                                      .steps = true,
                                      .score = Measure::tries,
                                      .challenge = true};
    static Traits traits(const Setup& setup);

    static constexpr std::array<std::string_view, 5> presets{"three", "four", "custom", "duel",
                                                             "helper"};
    static std::string_view preset_of(const Setup& setup);
    static Setup with_preset(const Setup& setup, std::string_view preset);
    static Setup against(const Setup& setup, std::optional<ComputerSeat<Level>> computer) {
        return duel_with(setup.rules, rival_in({setup.rules, {computer}}));
    }
    static constexpr std::array<std::string_view, 11> categories{
        presets[0],    presets[1],  presets[2],   presets[3],  presets[4],   "duel-easy",
        "duel-normal", "duel-best", "three-race", "four-race", "custom-race"};
    static Setup renewed(Setup setup) {
        setup.rules.race = false;
        return setup;
    }
    static std::string_view category_of(const Setup& setup);

    static constexpr std::array<std::string_view, 1> challenges{"four"};
    static Transcript<Setup, Move> challenge(std::string_view name) {
        return {with_preset({}, name)};
    }

    static Result<State, Refusal> start(const Rules& rules);
    static std::optional<Refusal> apply(State& state, const Move& move,
                                        Watcher<RuleStep> watch = {});
    static Side to_move(const State& state);
    static Outcome outcome(const State& state);
    static Facts inspect(const State& state);
    static Facts inspect_at(const State& state, Cell cell);
    static Facts view_for_bot(const Visible& game);
    static Facts rest_of_view(const Visible& game);
    static std::optional<Visible> read_view(const Setup& setup, const Fact& view, Outcome outcome);
    static constexpr std::string_view sample_move = "guess 123";
    static Visible observe(const State& state, Viewer viewer);

    static bool awaits_deal(const State& state);
    static Move deal(const State& state, Random& random, const Budget& limits = {});
    static bool holds_secret(const State& state) {
        return !state.sheets.first.secret.empty() || !state.sheets.second.secret.empty();
    }
    static bool looks_into(const State& aid, const State& game);
    static bool is_note(const Move& move) { return std::holds_alternative<Note>(move); }
    static std::optional<std::int64_t> score(const State& state, Millis time);

    static Move reply(const Visible& game, Level level, Random& random, const Budget& limits);
    static Possibilities analyse(const Visible& game, const Budget& limits);
    static Advice hint(const Visible& game, const Budget& limits);
    static Review review(const Setup& setup, std::span<const Move> moves, const Budget& limits);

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
};

/// What was typed, without spaces and with full-width digits made plain.
std::string tidy_digits(std::string_view typed);

/// A score as people write it: `1S2B`, `2b 1s`, `S: 1,B: 2`, `1스트라이크 2볼`, `아웃`, `out`.
std::optional<Score> read_score(std::string_view typed);

/// Why no secret could give a reported try its score, if none could.
std::optional<Refusal> check_try(Secrets secrets, const Try& reported);

}  // namespace noripan::baseball
