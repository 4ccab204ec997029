#include <algorithm>

#include <fmt/format.h>

#include "base/overloaded.hpp"
#include "games/baseball/rules/game.hpp"

namespace noripan::baseball {
namespace {

constexpr Names<ScoreStyle, 4> style_names{{"", "", "out", "nothing"}};
constexpr Names<Memo::Kind, 3> memo_names{{"blank", "out", "in"}};
constexpr std::string_view no_limit_word = "unlimited";
constexpr std::string_view race_suffix = " race";
constexpr std::string_view limit_prefix = "tries=";

/// False if the word is none of the house rules.
bool read_rule(std::string_view word, Setup& setup) {
    if (const auto digits = parse_count(word)) {
        setup.rules.digits = *digits;
    } else if (const auto zero = zero_names.find(word)) {
        setup.rules.zero = *zero;
    } else if (const auto style = style_names.find(word)) {
        setup.rules.style = *style;
    } else if (const auto* rival = std::ranges::find(rival_names, word);
               rival != rival_names.end() && setup.rules.mode == Mode::duel) {
        setup = duel_with(setup.rules, static_cast<int>(rival - rival_names.begin()));
    } else {
        setup.rules.max_tries = word.starts_with(limit_prefix)
                                    ? parse_count(word.substr(limit_prefix.size()))
                                    : std::nullopt;
        return setup.rules.max_tries || word == no_limit_word;
    }
    return true;
}

std::optional<Move> read_note(std::string_view text) {
    const auto digit = parse_count(take_word(text));
    if (const auto place = parse_count(text); digit && place) {
        return Note{*digit, {Memo::Kind::fixed, *place - 1}};
    }
    const auto kind = memo_names.find(text);
    return digit && kind ? std::optional<Move>(Note{*digit, {*kind}}) : std::nullopt;
}

std::optional<Move> read_report(std::string_view text) {
    const int row = parse_count(take_word(text)).value_or(0);
    const std::string guess(take_word(text));
    const auto score = read_score(text);
    return row > 0 && score
               ? std::optional<Move>(Report{static_cast<std::size_t>(row - 1), {guess, *score}})
               : std::nullopt;
}

}  // namespace

std::string Game::write_setup(const Setup& setup) {
    const Rules& rules = setup.rules;
    if (rules.race) {
        return write_setup(renewed(setup)) + std::string(race_suffix);
    }
    if (!rules.has_house_rules()) {
        return std::string(preset_of(setup));
    }
    return fmt::format("{} {} {} {} {}{}{}", preset_of(setup), rules.digits, zero_names[rules.zero],
                       rules.max_tries ? fmt::format("{}{}", limit_prefix, *rules.max_tries)
                                       : std::string(no_limit_word),
                       style_names[rules.style], rules.mode == Mode::duel ? " " : "",
                       rules.mode == Mode::duel ? rival_names[rival_in(setup)] : "");
}

std::optional<Setup> Game::read_setup(std::string_view text) {
    const bool race = text.ends_with(race_suffix);
    text.remove_suffix(race ? race_suffix.size() : 0);
    const std::string_view preset = take_word(text);
    if (std::ranges::count(presets, preset) == 0) {
        return std::nullopt;
    }
    Setup setup = with_preset({}, preset);
    while (!text.empty()) {
        if (!setup.rules.has_house_rules() || !read_rule(take_word(text), setup)) {
            return std::nullopt;
        }
    }
    setup.rules.race = race;
    return !race || setup.rules.mode == Mode::solo ? std::optional(setup) : std::nullopt;
}

std::string Game::write_move(const Move& move) {
    return std::visit(Overloaded{
                          [](const Guess& guess) { return "guess " + guess.digits; },
                          [](GiveUp) { return std::string("give-up"); },
                          [](const Secret& secret) { return "secret " + secret.digits; },
                          [](Note note) {
                              const bool fixed = note.memo.kind == Memo::Kind::fixed;
                              return fmt::format("note {} {}", note.digit,
                                                 fixed ? std::to_string(note.memo.place + 1)
                                                       : std::string(memo_names[note.memo.kind]));
                          },
                          [](const Report& report) {
                              const auto [strikes, balls] = report.entry.score;
                              return fmt::format("try {} {} {}S{}B", report.row + 1,
                                                 report.entry.guess, strikes, balls);
                          },
                      },
                      move);
}

std::optional<Move> Game::read_move(std::string_view text) {
    if (text == "give-up") {
        return GiveUp{};
    }
    const std::string_view word = take_word(text);
    if (word == "guess") {
        return Guess{std::string(text)};
    }
    if (word == "secret") {
        return Secret{std::string(text)};
    }
    if (word == "note") {
        return read_note(text);
    }
    return word == "try" ? read_report(text) : std::nullopt;
}

}  // namespace noripan::baseball
