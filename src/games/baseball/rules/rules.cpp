#include <algorithm>

#include "base/unicode.hpp"
#include "games/baseball/rules/game.hpp"

namespace noripan::baseball {
namespace {

using Reason = Refusal::Reason;

constexpr std::string_view all_digits = "0123456789";
constexpr Setup four_digits{4, 10, false, ScoreStyle::labelled};
constexpr Setup nine_innings{3, 9, false, ScoreStyle::out, Zero::never};

std::optional<Refusal> check_digits(std::string_view digits, Secrets secrets, bool may_repeat) {
    if (const auto bad = digits.find_first_not_of(all_digits); bad != std::string_view::npos) {
        const std::u32string rest = to_code_points(excerpt(digits.substr(bad)));
        return Refusal{Reason::not_a_digit, to_utf8(rest.substr(0, 1))};
    }
    if (std::ssize(digits) != secrets.digits) {
        return Refusal{std::ssize(digits) < secrets.digits ? Reason::too_short : Reason::too_long,
                       {},
                       secrets.digits};
    }
    for (int place = 0; place < secrets.digits; ++place) {
        const char digit = digits[place];
        if (!may_repeat && digits.find(digit) != digits.rfind(digit)) {
            return Refusal{Reason::repeated_digit, {digit}};
        }
        if (!secrets.allows(digit - '0', place)) {
            return Refusal{secrets.zero == Zero::never ? Reason::no_zero : Reason::no_leading_zero};
        }
    }
    return std::nullopt;
}

/// The side whose hunt still lacks a secret. The dealer goes first, and then the first player.
std::optional<Side> lacking_secret(const State& state) {
    const bool first_lacks = state.sheets.first.secret.empty() && state.setup.mode != Mode::helper;
    const bool second_lacks = state.sheets.second.secret.empty() && state.setup.mode == Mode::duel;
    if (second_lacks && (!first_lacks || !state.setup.against_computer())) {
        return Side::second;
    }
    return first_lacks ? std::optional(Side::first) : std::nullopt;
}

Side to_move(const State& state) {
    if (state.setup.mode != Mode::duel) {
        return Side::first;
    }
    if (const auto lacking = lacking_secret(state)) {
        return opponent(*lacking);
    }
    return state.sheets.second.tries.size() < state.sheets.first.tries.size() ? Side::second
                                                                              : Side::first;
}

bool has_hit(const Sheet& sheet) {
    return !sheet.tries.empty() &&
           sheet.tries.back().score.strikes == std::ssize(sheet.tries.back().guess);
}

std::optional<Refusal> make(State& state, const Guess& guess) {
    if (state.setup.mode == Mode::helper) {
        return Refusal{Reason::out_of_turn};
    }
    auto refusal = check_digits(guess.digits, state.setup.secrets(), state.setup.guess_may_repeat);
    if (Sheet& sheet = state.sheets[to_move(state)]; !refusal) {
        sheet.tries.push_back({guess.digits, score(sheet.secret, guess.digits)});
    }
    return refusal;
}

std::optional<Refusal> make(State& state, GiveUp /*move*/) {
    if (state.setup.mode == Mode::helper) {
        return Refusal{Reason::out_of_turn};
    }
    state.gave_up = to_move(state);
    return std::nullopt;
}

std::optional<Refusal> make(State& state, const Secret& secret) {
    auto refusal = check_digits(secret.digits, state.setup.secrets(), false);
    if (!refusal) {
        state.sheets[lacking_secret(state).value()].secret = secret.digits;
    } else if (state.setup.mode == Mode::duel && refusal->reason == Reason::repeated_digit) {
        refusal = {Reason::hidden_repeat};
    }
    return refusal;
}

std::optional<Refusal> make(State& state, Note note) {
    if (note.digit < 0 || note.digit > 9 || note.memo.place < 0 ||
        note.memo.place >= state.setup.digits) {
        return Refusal{Reason::bad_note};
    }
    state.sheets[to_move(state)].memos[note.digit] = note.memo;
    return std::nullopt;
}

std::optional<Refusal> make(State& state, const Report& report) {
    std::vector<Try>& tries = state.sheets.first.tries;
    if (state.setup.mode != Mode::helper || report.row > tries.size()) {
        return Refusal{Reason::out_of_turn};
    }
    if (report.row >= highest_limit) {
        return Refusal{Reason::too_many_rows};
    }
    auto refusal = check_try(state.setup.secrets(), report.entry);
    if (!refusal) {
        tries.resize(std::max(tries.size(), report.row + 1));
        tries[report.row] = report.entry;
    }
    return refusal;
}

Outcome duel_outcome(const State& state) {
    const auto won_by = [&](Side side) {
        return Outcome{
            side == Side::second && state.setup.against_computer() ? Status::lost : Status::won,
            side};
    };
    if (state.gave_up) {
        return won_by(opponent(*state.gave_up));
    }
    // The second side always gets its last turn.
    if (to_move(state) == Side::second) {
        return {};
    }
    const bool first_hit = has_hit(state.sheets.first);
    if (first_hit != has_hit(state.sheets.second)) {
        return won_by(first_hit ? Side::first : Side::second);
    }
    return {first_hit || state.setup.max_tries == std::ssize(state.sheets.first.tries)
                ? Status::drawn
                : Status::playing};
}

}  // namespace

std::string tidy_digits(std::string_view typed) {
    return without_spaces(fold_look_alikes(typed));
}

std::optional<Refusal> check_try(Secrets secrets, const Try& reported) {
    // Whoever guessed elsewhere may have used any digits.
    if (auto refusal = check_digits(reported.guess, {secrets.digits}, true)) {
        return refusal;
    }
    const auto [strikes, balls] = reported.score;
    if (strikes > secrets.digits || balls > secrets.digits - strikes) {
        return Refusal{Reason::score_too_high, {}, secrets.digits};
    }
    if (!candidates_after(secrets, std::span(&reported, 1)).empty()) {
        return std::nullopt;
    }
    return Refusal{strikes == secrets.digits - 1 && balls == 1 ? Reason::lone_ball
                                                               : Reason::score_fits_no_secret,
                   {},
                   secrets.digits};
}

std::string_view Game::preset_of(const Setup& setup) {
    if (setup.mode != Mode::solo) {
        return setup.mode == Mode::duel ? "duel" : "helper";
    }
    if (setup == Setup{} || setup == four_digits) {
        return setup == four_digits ? "four" : "three";
    }
    return "custom";
}

Setup Game::with_preset(const Setup& setup, std::string_view preset) {
    if (preset == preset_of(setup)) {
        return setup;
    }
    if (preset == "three" || preset == "four") {
        return preset == "four" ? four_digits : Setup{};
    }
    // House rules carry over between the presets that have them.

    const Setup plain{.digits = setup.digits, .guess_may_repeat = false, .style = ScoreStyle::out};
    Setup next = setup.has_house_rules() ? setup : (preset == "custom" ? nine_innings : plain);
    next.mode = preset == "custom" ? Mode::solo : (preset == "duel" ? Mode::duel : Mode::helper);
    next.rival = next.mode == Mode::duel ? Rival::normal : Rival::person;
    return next;
}

std::string_view Game::category_of(const Setup& setup) {
    return setup.against_computer() ? categories[presets.size() + static_cast<int>(setup.rival) - 1]
                                    : preset_of(setup);
}

Result<State, Refusal> Game::start(const Setup& setup) {
    const int limit = setup.max_tries.value_or(1);
    if (setup.digits < min_digits || setup.digits > max_digits || limit < 1 ||
        limit > highest_limit) {
        return Refusal{Reason::bad_rules};
    }
    return State{setup};
}

std::optional<Refusal> Game::apply(State& state, const Move& move) {
    if (outcome(state).over()) {
        return Refusal{Reason::game_over};
    }
    if (std::holds_alternative<Secret>(move) != lacking_secret(state).has_value()) {
        return Refusal{Reason::out_of_turn};
    }
    return std::visit([&](const auto& kind) { return make(state, kind); }, move);
}

Turn Game::turn(const State& state) {
    if (lacking_secret(state) == Side::first &&
        (state.setup.mode == Mode::solo || state.setup.against_computer())) {
        return Turn::dealer;
    }
    return state.setup.against_computer() && to_move(state) == Side::second && !state.gave_up
               ? Turn::computer
               : Turn::person;
}

Outcome Game::outcome(const State& state) {
    const Sheet& sheet = state.sheets.first;
    if (state.setup.mode == Mode::duel) {
        return duel_outcome(state);
    }
    if (state.setup.mode == Mode::helper) {
        const auto agrees = [&](const Try& one) {
            return baseball::score(sheet.tries.back().guess, one.guess) == one.score;
        };
        return {has_hit(sheet) && std::ranges::all_of(sheet.tries, agrees) ? Status::done
                                                                           : Status::playing};
    }
    if (has_hit(sheet)) {
        return {Status::won};
    }
    return {state.gave_up || state.setup.max_tries == std::ssize(sheet.tries) ? Status::lost
                                                                              : Status::playing};
}

Visible Game::observe(const State& state, Viewer viewer) {
    Visible game{state.setup,   state.sheets,  to_move(state), lacking_secret(state).has_value(),
                 state.gave_up, outcome(state)};
    if (!game.outcome.over()) {
        game.sheets.first.secret.clear();
        if (viewer == Viewer::computer || !state.setup.against_computer()) {
            game.sheets.second.secret.clear();
        }
    }
    return game;
}

Move Game::deal(const State& state, Random& random, const std::stop_token& /*stop*/) {
    std::string digits(all_digits);
    do {
        random.shuffle(digits);
    } while (check_digits(digits.substr(0, state.setup.digits), state.setup.secrets(), false));
    return Secret{digits.substr(0, state.setup.digits)};
}

std::optional<std::int64_t> Game::score(const State& state, Millis /*time*/) {
    const bool comparable = state.setup == Setup{} || state.setup == four_digits;
    return comparable ? std::optional(std::ssize(state.sheets.first.tries)) : std::nullopt;
}

}  // namespace noripan::baseball
