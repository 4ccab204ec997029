#pragma once

#include <array>
#include <variant>
#include <vector>

#include "games/baseball/score.hpp"
#include "games/game.hpp"

namespace noripan::baseball {

/// How a score is written: `2B1S`, or `S: 1,B: 2`.
enum class ScoreStyle { compact, labelled };

struct Setup {
    int digits = 3;
    std::optional<int> max_tries;
    bool guess_may_repeat = true;
    ScoreStyle style = ScoreStyle::compact;

    bool operator==(const Setup&) const = default;
};

struct Try {
    std::string guess;
    Score score;

    bool operator==(const Try&) const = default;
};

struct State {
    Setup setup;
    /// Empty until it is dealt.
    std::string secret;
    std::vector<Try> tries;
    bool gave_up = false;

    bool operator==(const State&) const = default;
};

struct Guess {
    std::string digits;

    bool operator==(const Guess&) const = default;
};

struct GiveUp {
    bool operator==(const GiveUp&) const = default;
};

/// The dealer's move.
struct Secret {
    std::string digits;

    bool operator==(const Secret&) const = default;
};

using Move = std::variant<Guess, GiveUp, Secret>;

struct Visible {
    Setup setup;
    std::vector<Try> tries;
    /// Known once the game is over.
    std::optional<std::string> secret;
    bool gave_up = false;
    Outcome outcome;

    bool operator==(const Visible&) const = default;
};

struct Refusal {
    enum class Reason { not_a_digit, too_short, too_long, repeated_digit, game_over, out_of_turn };
    Reason reason = Reason::game_over;
    /// The character at fault.
    std::string character;
    /// The length that is needed.
    int length = 0;
};

struct Game : GameDefaults {
    using Setup = baseball::Setup;
    using State = baseball::State;
    using Move = baseball::Move;
    using Visible = baseball::Visible;
    using Refusal = baseball::Refusal;

    static constexpr std::string_view id = "baseball";
    static constexpr std::array<std::string_view, 2> presets{"three", "four"};
    static std::string_view preset_of(const Setup& setup);
    static Setup with_preset(const Setup& setup, std::string_view preset);

    static Result<State, Refusal> start(const Setup& setup);
    static std::optional<Refusal> apply(State& state, const Move& move);
    static Turn turn(const State& state);
    static Outcome outcome(const State& state);
    static Visible observe(const State& state, Viewer viewer);
    static Move deal(const State& state, Random& random);
    static bool holds_secret(const State& state) { return !state.secret.empty(); }

    static constexpr Measure measure = Measure::tries;
    static std::optional<std::int64_t> score(const State& state, Millis /*time*/) {
        return std::ssize(state.tries);
    }

    static std::string write_setup(const Setup& setup);
    static std::optional<Setup> read_setup(std::string_view text);
    static std::string write_move(const Move& move);
    static std::optional<Move> read_move(std::string_view text);
};

/// What was typed, without spaces and with full-width digits made plain.
std::string tidy_digits(std::string_view typed);

}  // namespace noripan::baseball
