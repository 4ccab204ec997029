#include <string>

#include "base/parse.hpp"
#include "games/baseball/rules/game.hpp"

namespace noripan::baseball {
namespace {

constexpr Names<Call, 3> call_names{{"miss", "ball", "strike"}};
/// By Memo::Kind.
constexpr std::string_view memo_signs = ".xo";

Fact history_of(std::string name, const Sheet& sheet) {
    return Fact::list(std::move(name), sheet.tries, [](const Try& one) {
        return Facts{
            {"guess", one.guess}, {"strikes", one.score.strikes}, {"balls", one.score.balls}};
    });
}

/// A sign for each digit, or the place to which it is fixed.
std::string notes_of(const Sheet& sheet) {
    std::string signs;
    for (const auto [kind, place] : sheet.memos) {
        signs += kind == Memo::Kind::fixed ? static_cast<char>('1' + place)
                                           : memo_signs[static_cast<int>(kind)];
    }
    return signs;
}

}  // namespace

Facts Game::inspect(const State& state) {
    const auto& [first, second] = state.sheets;
    Facts facts{{"secret", first.secret},
                {"tries", static_cast<int>(first.tries.size())},
                history_of("history", first),
                {"notes", notes_of(first)},
                {"gave up", state.gave_up.has_value()}};
    if (state.rules.mode == Mode::duel) {
        facts.insert(facts.end(), {{"second", second.secret},
                                   history_of("second history", second),
                                   {"second notes", notes_of(second)}});
    }
    return facts;
}

Facts Game::inspect_at(const State& state, Cell cell) {
    const auto [side, row, place] = DigitPlace::at(cell);
    const Sheet& sheet = state.sheets[side];
    if (place >= std::ssize(sheet.secret) || row > std::ssize(sheet.tries)) {
        return {};
    }
    Facts facts{{"place", place + 1}, {"secret digit", sheet.secret.substr(place, 1)}};
    if (row > 0) {
        const std::string& guess = sheet.tries[row - 1].guess;
        facts.insert(facts.end(),
                     {{"try", row},
                      {"guessed digit", guess.substr(place, 1)},
                      {"call", std::string(call_names[call_at(place, sheet.secret, guess)])}});
    }
    return facts;
}

Facts Game::view_for_bot(const Visible& game) {
    Facts facts{{"digits", game.rules.digits},
                {"zero", std::string(zero_names[game.rules.zero])},
                history_of("history", game.sheets[game.in_hand()])};
    if (game.rules.max_tries) {
        facts.push_back({"tries", *game.rules.max_tries});
    }
    if (game.outcome.over()) {
        facts.push_back({"secret", game.sheets[game.in_hand()].secret});
    }
    if (game.rules.mode == Mode::duel) {
        facts.insert(facts.end(), {{"side", game.in_hand() == Side::first ? "first" : "second"},
                                   {"awaits_secret", game.awaits_secret}});
    }
    return facts;
}

}  // namespace noripan::baseball
