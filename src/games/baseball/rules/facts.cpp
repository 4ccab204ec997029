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

bool is_row_of(std::string_view digits, int length) {
    return std::ssize(digits) == length &&
           digits.find_first_not_of("0123456789") == std::string_view::npos;
}

std::optional<Sheet> read_sheet(const Fact& facts, int digits) {
    Sheet sheet{std::string(facts["secret"].text())};
    const std::string_view notes = facts["notes"].text();
    bool sound = (sheet.secret.empty() || is_row_of(sheet.secret, digits)) &&
                 notes.size() == sheet.memos.size();
    for (const Fact& one : facts["history"].parts) {
        const Score score{one.get<int>("strikes").value_or(0), one.get<int>("balls").value_or(0)};
        sheet.tries.push_back({std::string(one["guess"].text()), score});
        sound &= is_row_of(one["guess"].text(), digits) && score.balls <= digits - score.strikes;
    }
    for (std::size_t digit = 0; sound && digit < notes.size(); ++digit) {
        const std::size_t kind = memo_signs.find(notes[digit]);
        const int place = notes[digit] - '1';
        sound = kind != std::string_view::npos || (place >= 0 && place < digits);
        sheet.memos[digit] = kind != std::string_view::npos ? Memo{static_cast<Memo::Kind>(kind)}
                                                            : Memo{Memo::Kind::fixed, place};
    }
    return sound ? std::optional(sheet) : std::nullopt;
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
    if (game.outcome.over() && !game.rules.race) {
        facts.push_back({"secret", game.sheets[game.in_hand()].secret});
    }
    if (game.rules.mode == Mode::duel) {
        facts.insert(facts.end(), {{"side", game.in_hand() == Side::first ? "first" : "second"},
                                   {"awaits_secret", game.awaits_secret}});
    }
    return facts;
}

Facts Game::rest_of_view(const Visible& game) {
    const auto name_of = [](std::optional<Side> side) {
        return std::string(side ? side_names[*side] : "");
    };
    Facts facts{{"viewer", name_of(game.viewer)},
                {"to_move", name_of(game.to_move)},
                {"gave_up", name_of(game.gave_up)},
                {"sets_secret", game.awaits_secret}};
    for (const Side side : {Side::first, Side::second}) {
        const Sheet& sheet = game.sheets[side];
        facts.push_back(Fact::record(
            name_of(side),
            {{"secret", sheet.secret}, history_of("history", sheet), {"notes", notes_of(sheet)}}));
    }
    return facts;
}

std::optional<Visible> Game::read_view(const Setup& setup, const Fact& view, Outcome outcome) {
    const auto side_in = [&](std::string_view name) { return side_names.find(view[name].text()); };
    const auto first = read_sheet(view["first"], setup.rules.digits);
    const auto second = read_sheet(view["second"], setup.rules.digits);
    const auto mover = side_in("to_move");
    if (!first || !second || !mover) {
        return std::nullopt;
    }
    return Visible{setup.rules,
                   {*first, *second},
                   side_in("viewer"),
                   *mover,
                   view.get<bool>("sets_secret") == true,
                   side_in("gave_up"),
                   outcome};
}

}  // namespace noripan::baseball
