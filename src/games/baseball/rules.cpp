#include "core/unicode.hpp"
#include "games/baseball/game.hpp"

namespace noripan::baseball {
namespace {

using Reason = Refusal::Reason;

constexpr std::string_view all_digits = "0123456789";
constexpr Setup four_digits{4, 10, false, ScoreStyle::labelled};

std::optional<Refusal> check_digits(std::string_view digits, int length, bool may_repeat) {
    if (const auto bad = digits.find_first_not_of(all_digits); bad != std::string_view::npos) {
        const std::u32string rest = to_code_points(excerpt(digits.substr(bad)));
        return Refusal{Reason::not_a_digit, to_utf8(rest.substr(0, 1))};
    }
    if (std::ssize(digits) != length) {
        return Refusal{
            std::ssize(digits) < length ? Reason::too_short : Reason::too_long, {}, length};
    }
    for (const char digit : digits) {
        if (!may_repeat && digits.find(digit) != digits.rfind(digit)) {
            return Refusal{Reason::repeated_digit, {digit}};
        }
    }
    return std::nullopt;
}

std::optional<Refusal> make(State& state, const Guess& guess) {
    auto refusal = check_digits(guess.digits, state.setup.digits, state.setup.guess_may_repeat);
    if (!refusal) {
        state.tries.push_back({guess.digits, score(state.secret, guess.digits)});
    }
    return refusal;
}

std::optional<Refusal> make(State& state, GiveUp /*move*/) {
    state.gave_up = true;
    return std::nullopt;
}

std::optional<Refusal> make(State& state, const Secret& secret) {
    auto refusal = check_digits(secret.digits, state.setup.digits, false);
    if (!refusal) {
        state.secret = secret.digits;
    }
    return refusal;
}

}  // namespace

std::string tidy_digits(std::string_view typed) {
    return without_spaces(fold_look_alikes(typed));
}

std::string_view Game::preset_of(const Setup& setup) {
    return setup == four_digits ? "four" : "three";
}

Setup Game::with_preset(const Setup& /*setup*/, std::string_view preset) {
    return preset == "four" ? four_digits : Setup{};
}

Result<State, Refusal> Game::start(const Setup& setup) {
    return State{setup};
}

std::optional<Refusal> Game::apply(State& state, const Move& move) {
    if (outcome(state).over()) {
        return Refusal{Reason::game_over};
    }
    if (std::holds_alternative<Secret>(move) != (turn(state) == Turn::dealer)) {
        return Refusal{Reason::out_of_turn};
    }
    return std::visit([&](const auto& kind) { return make(state, kind); }, move);
}

Turn Game::turn(const State& state) {
    return state.secret.empty() ? Turn::dealer : Turn::person;
}

Outcome Game::outcome(const State& state) {
    if (!state.tries.empty() && state.tries.back().guess == state.secret) {
        return {Status::won};
    }
    const bool out_of_tries = state.setup.max_tries == std::ssize(state.tries);
    return {state.gave_up || out_of_tries ? Status::lost : Status::playing};
}

Visible Game::observe(const State& state, Viewer /*viewer*/) {
    return {.setup = state.setup,
            .tries = state.tries,
            .secret = outcome(state).over() ? std::optional(state.secret) : std::nullopt,
            .gave_up = state.gave_up,
            .outcome = outcome(state)};
}

Move Game::deal(const State& state, Random& random) {
    std::string digits(all_digits);
    random.shuffle(digits);
    return Secret{digits.substr(0, state.setup.digits)};
}

}  // namespace noripan::baseball
