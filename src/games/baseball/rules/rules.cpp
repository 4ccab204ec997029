#include <algorithm>

#include "base/unicode.hpp"
#include "games/baseball/rules/game.hpp"

namespace noripan::baseball {
namespace {

using Reason = Refusal::Reason;
using Watch = Watcher<RuleStep>;
using Doing = RuleStep::Kind;

constexpr std::string_view all_digits = "0123456789";
constexpr Rules four_digits{4, 10, false, ScoreStyle::labelled};
constexpr Rules nine_innings{3, 9, false, ScoreStyle::out, Zero::never};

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
    const bool first_lacks = state.sheets.first.secret.empty() && state.rules.mode != Mode::helper;
    const bool second_lacks = state.sheets.second.secret.empty() && state.rules.mode == Mode::duel;
    if (second_lacks && (!first_lacks || !state.rules.dealer_sets_secret)) {
        return Side::second;
    }
    return first_lacks ? std::optional(Side::first) : std::nullopt;
}

bool has_hit(const Sheet& sheet) {
    return !sheet.tries.empty() &&
           sheet.tries.back().score.strikes == std::ssize(sheet.tries.back().guess);
}

std::optional<Refusal> make(State& state, const Guess& guess, Watch watch) {
    if (state.rules.mode == Mode::helper) {
        return Refusal{Reason::out_of_turn};
    }
    auto refusal = check_digits(guess.digits, state.rules.secrets(), state.rules.guess_may_repeat);
    if (const Side side = Game::to_move(state); !refusal) {
        Sheet& sheet = state.sheets[side];
        sheet.tries.push_back({guess.digits});
        watch({Doing::start, side});
        add_up(sheet.tries.back().score, sheet.secret, guess.digits, [&](int place) {
            watch({Doing::score, side, place});
        });
        watch({Doing::judge, side});
    }
    return refusal;
}

std::optional<Refusal> make(State& state, GiveUp /*move*/, Watch /*watch*/) {
    if (state.rules.mode == Mode::helper) {
        return Refusal{Reason::out_of_turn};
    }
    state.gave_up = Game::to_move(state);
    return std::nullopt;
}

std::optional<Refusal> make(State& state, const Secret& secret, Watch watch) {
    auto refusal = check_digits(secret.digits, state.rules.secrets(), false);
    if (!refusal) {
        // A secret that a person typed was not drawn.
        watch = Game::awaits_deal(state) ? watch : Watch{};
        const Side side = lacking_secret(state).value();
        for (int place = 0; place < state.rules.digits; ++place) {
            state.sheets[side].secret += secret.digits[place];
            watch({Doing::draw, side, place});
        }
    } else if (state.rules.mode == Mode::duel && refusal->reason == Reason::repeated_digit) {
        refusal = {Reason::hidden_repeat};
    }
    return refusal;
}

std::optional<Refusal> make(State& state, Note note, Watch /*watch*/) {
    if (note.digit < 0 || note.digit > 9 || note.memo.place < 0 ||
        note.memo.place >= state.rules.digits) {
        return Refusal{Reason::bad_note};
    }
    state.sheets[Game::to_move(state)].memos[note.digit] = note.memo;
    return std::nullopt;
}

std::optional<Refusal> make(State& state, const Report& report, Watch /*watch*/) {
    std::vector<Try>& tries = state.sheets.first.tries;
    if (state.rules.mode != Mode::helper || report.row > tries.size()) {
        return Refusal{Reason::out_of_turn};
    }
    if (report.row >= highest_limit) {
        return Refusal{Reason::too_many_rows};
    }
    auto refusal = check_try(state.rules.secrets(), report.entry);
    if (!refusal) {
        tries.resize(std::max(tries.size(), report.row + 1));
        tries[report.row] = report.entry;
    }
    return refusal;
}

Outcome duel_outcome(const State& state) {
    if (state.gave_up) {
        return {Status::won, opponent(*state.gave_up)};
    }
    // The second side always gets its last turn.
    if (Game::to_move(state) == Side::second) {
        return {};
    }
    const bool first_hit = has_hit(state.sheets.first);
    if (first_hit != has_hit(state.sheets.second)) {
        return {Status::won, first_hit ? Side::first : Side::second};
    }
    return {first_hit || state.rules.max_tries == std::ssize(state.sheets.first.tries)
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

Setup duel_with(Rules rules, int rival) {
    rules.mode = Mode::duel;
    rules.dealer_sets_secret = rival > 0;
    return rival > 0 ? Setup{rules, {{{static_cast<Level>(rival - 1)}}}} : Setup{rules};
}

int rival_in(const Setup& setup) {
    return setup.seats.computer ? static_cast<int>(setup.seats.computer->level) + 1 : 0;
}

std::string_view Game::preset_of(const Setup& setup) {
    const Rules rules = renewed(setup).rules;
    if (rules.mode != Mode::solo) {
        return rules.mode == Mode::duel ? "duel" : "helper";
    }
    if (rules == Rules{} || rules == four_digits) {
        return rules == four_digits ? "four" : "three";
    }
    return "custom";
}

Setup Game::with_preset(const Setup& setup, std::string_view preset) {
    if (preset == preset_of(setup)) {
        return setup;
    }
    if (preset == "three" || preset == "four") {
        return {preset == "four" ? four_digits : Rules{}};
    }
    // House rules carry over between the presets that have them.
    const Rules was = renewed(setup).rules;
    const Rules plain{.digits = was.digits, .guess_may_repeat = false, .style = ScoreStyle::out};
    Rules next = was.has_house_rules() ? was : (preset == "custom" ? nine_innings : plain);
    next.mode = preset == "custom" ? Mode::solo : Mode::helper;
    next.dealer_sets_secret = false;
    return preset == "duel" ? duel_with(next, static_cast<int>(Level::normal) + 1) : Setup{next};
}

Traits Game::traits(const Setup& setup) {
    if (setup.rules.mode == Mode::duel) {
        return {setup.seats.players()};
    }
    const bool helps = setup.rules.mode == Mode::helper;
    return {.players = helps ? Players::no_contest : Players::one, .advises = helps};
}

bool Game::looks_into(const State& aid, const State& game) {
    const std::vector<Try>& given = aid.sheets.first.tries;
    return game.rules.mode != Mode::helper && !given.empty() &&
           std::ranges::any_of(std::array{Side::first, Side::second}, [&](Side side) {
               const std::vector<Try>& made = game.sheets[side].tries;
               // Any row helps in the helper, but an exercise answers only for its own rows.
               return aid.rules.mode == Mode::helper
                          ? std::ranges::find_first_of(given, made) != given.end()
                          : std::ranges::is_permutation(given, made);
           });
}

std::string_view Game::category_of(const Setup& setup) {
    if (setup.rules.race) {
        const auto place = std::ranges::find(presets, preset_of(setup)) - presets.begin();
        return std::span(categories).last<3>()[place];
    }
    const auto& computer = setup.seats.computer;
    return computer ? categories[presets.size() + static_cast<int>(computer->level)]
                    : preset_of(setup);
}

Result<State, Refusal> Game::start(const Rules& rules) {
    const int limit = rules.max_tries.value_or(1);
    if (rules.digits < min_digits || rules.digits > max_digits || limit < 1 ||
        limit > highest_limit) {
        return unexpected(Refusal{Reason::bad_rules});
    }
    return State{rules};
}

std::optional<Refusal> Game::apply(State& state, const Move& move, Watch watch) {
    if (outcome(state).over()) {
        return Refusal{Reason::game_over};
    }
    if (std::holds_alternative<Secret>(move) != lacking_secret(state).has_value()) {
        return Refusal{Reason::out_of_turn};
    }
    return std::visit([&](const auto& kind) { return make(state, kind, watch); }, move);
}

Side Game::to_move(const State& state) {
    if (state.rules.mode != Mode::duel) {
        return Side::first;
    }
    if (const auto lacking = lacking_secret(state)) {
        return opponent(*lacking);
    }
    return state.sheets.second.tries.size() < state.sheets.first.tries.size() ? Side::second
                                                                              : Side::first;
}

bool Game::awaits_deal(const State& state) {
    return lacking_secret(state) == Side::first &&
           (state.rules.mode == Mode::solo || state.rules.dealer_sets_secret);
}

Outcome Game::outcome(const State& state) {
    const Sheet& sheet = state.sheets.first;
    if (state.rules.mode == Mode::duel) {
        return duel_outcome(state);
    }
    if (state.rules.mode == Mode::helper) {
        const auto agrees = [&](const Try& one) {
            return baseball::score(sheet.tries.back().guess, one.guess) == one.score;
        };
        return {has_hit(sheet) && std::ranges::all_of(sheet.tries, agrees) ? Status::done
                                                                           : Status::playing};
    }
    if (has_hit(sheet)) {
        return {Status::won};
    }
    return {state.gave_up || state.rules.max_tries == std::ssize(sheet.tries) ? Status::lost
                                                                              : Status::playing};
}

Visible Game::observe(const State& state, Viewer viewer) {
    Visible game{
        state.rules,   state.sheets,  viewer, to_move(state), lacking_secret(state).has_value(),
        state.gave_up, outcome(state)};
    for (const Side hunter : {Side::first, Side::second}) {
        if (state.rules.race || (!game.outcome.over() && viewer != opponent(hunter))) {
            game.sheets[hunter].secret.clear();
        }
    }
    return game;
}

Move Game::deal(const State& state, Random& random, const Budget& /*limits*/) {
    std::string digits(all_digits);
    do {
        random.shuffle(digits);
    } while (check_digits(digits.substr(0, state.rules.digits), state.rules.secrets(), false));
    return Secret{digits.substr(0, state.rules.digits)};
}

std::optional<std::int64_t> Game::score(const State& state, Millis /*time*/) {
    const Rules rules = renewed({state.rules}).rules;
    const bool comparable = rules == Rules{} || rules == four_digits;
    return comparable ? std::optional(std::ssize(state.sheets.first.tries)) : std::nullopt;
}

}  // namespace noripan::baseball
