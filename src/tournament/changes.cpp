#include "tournament/changes.hpp"

#include "base/digest.hpp"
#include "base/overloaded.hpp"
#include "base/unicode.hpp"
#include "tournament/pairing.hpp"
#include "tournament/words.hpp"

namespace noripan::tournament {
namespace {

/// Cut to its limit, with the ellipsis.
std::string kept_name(std::string_view typed, std::size_t longest = longest_name) {
    const std::string name = tidy_line(typed);
    return to_code_points(name).size() > longest ? excerpt(name, longest - 1) : name;
}

/// Decides an open game against whoever is away, and opens it again when they are back.
void follow_presence(const Tournament& event, Pairing& pairing) {
    if (pairing.is_bye() || !(pairing.is_open() || pairing.bouts.back().by_default)) {
        return;
    }
    const bool has_first = event.players[pairing.first].presence == Presence::here;
    const bool has_second = event.players[pairing.second].presence == Presence::here;
    Bout& bout = pairing.bouts.back();
    bout.by_default = !has_first || !has_second;
    if (has_first) {
        bout.verdict = has_second ? Verdict::open : Verdict::first;
    } else {
        bout.verdict = has_second ? Verdict::second : Verdict::neither;
    }
}

Pairing with_a_game(Tournament& event, Pairing pairing) {
    if (!pairing.is_bye()) {
        pairing.bouts.push_back({++event.last_bout});
        follow_presence(event, pairing);
    }
    return pairing;
}

/// Someone who has come while a round is on plays whoever has its bye, or else someone who has come
/// late too. False if there is neither.
bool find_opponent(Tournament& event, int player) {
    Round& round = event.rounds.back();
    const auto can_meet = [&](int other) {
        return other != nobody && other != player &&
               event.players[other].presence == Presence::here && !event.have_met(player, other);
    };
    for (Pairing& pairing : round) {
        if (pairing.is_bye() && can_meet(pairing.first)) {
            pairing = with_a_game(event, give_sides(event, player, pairing.first));
            return true;
        }
    }
    for (int other = 0; other < std::ssize(event.players) && event.system != System::knockout;
         ++other) {
        if (can_meet(other) &&
            std::ranges::none_of(round, [&](const Pairing& one) { return one.has(other); })) {
            round.push_back(with_a_game(event, give_sides(event, player, other)));
            return true;
        }
    }
    return false;
}

Sentence check_name(const Tournament& event, const std::string& name, int own_place) {
    if (looks_blank(name) || to_code_points(name).size() > longest_name) {
        return words::bad_name.with(static_cast<int>(longest_name));
    }
    const int namesake = event.player_named(name);
    return namesake != nobody && namesake != own_place ? words::name_is_taken.with(name)
                                                       : Sentence();
}

Sentence make(Tournament& event, PairRound /*pair*/) {
    if (event.is_over() || event.open_games() > 0) {
        return event.is_over() ? words::has_ended : words::results_first;
    }
    Round round = next_round(event);
    if (event.system != System::knockout && std::ranges::all_of(round, &Pairing::is_bye)) {
        return words::nobody_can_meet;
    }
    for (Pairing& pairing : round) {
        pairing = with_a_game(event, pairing);
    }
    event.rounds.push_back(std::move(round));
    event.attendance_day.reset();
    return {};
}

Sentence make(Tournament& event, TakeRoundBack /*back*/) {
    if (event.rounds.empty()) {
        return words::no_such_game;
    }
    event.rounds.pop_back();
    event.is_closed = false;
    event.attendance_day.reset();
    return {};
}

Sentence make(Tournament& event, AddRound /*add*/) {
    event.swiss_rounds = event.planned_rounds() + 1;
    return event.planned_rounds() < event.swiss_rounds ? words::no_more_rounds : Sentence();
}

Sentence make(Tournament& event, EnterResult result) {
    const auto spot = event.find(result.bout);
    if (!spot) {
        return words::no_such_game;
    }
    Pairing& pairing = event.rounds[spot->round][spot->pairing];
    const int old_winner = event.winner_of(pairing);
    const bool is_knockout = event.system == System::knockout;
    pairing.bouts.resize(spot->bout + 1);
    pairing.bouts.back().verdict = result.verdict;
    pairing.bouts.back().by_default = false;
    if (result.verdict == Verdict::open) {
        pairing.bouts = {{++event.last_bout}};
    } else if (is_knockout && result.verdict == Verdict::draw && spot->bout == 0) {
        pairing = with_a_game(event, pairing);
    }
    const std::size_t next = spot->round + 1;
    if (next == event.rounds.size()) {
        return {};
    }
    if (pairing.is_open()) {
        return words::later_round_first;
    }
    if (is_knockout && event.winner_of(pairing) != old_winner) {
        Pairing& following = event.rounds[next][spot->pairing / 2];
        if (next + 1 < event.rounds.size() || following.was_played()) {
            return words::later_round_first;
        }
        following = {};
        following = with_a_game(event, bracket_pairing(event, next, spot->pairing / 2));
    }
    return {};
}

/// Null unless it awaits its result.
Bout* open_bout(Tournament& event, int id) {
    const auto spot = event.is_closed ? std::nullopt : event.find(id);
    Bout* bout = spot ? &event.rounds[spot->round][spot->pairing].bouts[spot->bout] : nullptr;
    return bout != nullptr && bout->verdict == Verdict::open ? bout : nullptr;
}

Sentence make(Tournament& event, const EnterGame& game) {
    Bout* bout = open_bout(event, game.bout);
    if (bout == nullptr) {
        return words::no_such_game;
    }
    bout->file = game.file;
    bout->day = game.day ? game.day : bout->day;
    if (!game.winner) {
        return make(event, EnterResult{game.bout, Verdict::draw});
    }
    const Spot spot = event.find(game.bout).value();
    const Pairing& pairing = event.at(spot);
    const int winner = pairing.sides(spot.bout)[number_of(*game.winner)];
    return make(event,
                EnterResult{game.bout, winner == pairing.first ? Verdict::first : Verdict::second});
}

Sentence make(Tournament& event, const PlayAtThisScreen& play) {
    Bout* bout = open_bout(event, play.bout);
    if (bout == nullptr) {
        return words::no_such_game;
    }
    bout->at_this_screen = true;
    bout->day = play.day;
    bout->file = play.file.empty() ? bout->file : play.file;
    return {};
}

Sentence make(Tournament& event, const Admit& admit) {
    const std::string name = tidy_line(admit.player.name);
    if (Sentence refusal = event.is_over() ? words::has_ended : check_name(event, name, nobody)) {
        return refusal;
    }
    const auto player = static_cast<int>(event.players.size());
    if (player >= most_players_in(event.system)) {
        return words::too_many.with(most_players_in(event.system));
    }
    event.players.push_back({name, admit.player.face});
    if (event.system != System::knockout) {
        if (event.open_games() > 0) {
            find_opponent(event, player);
        }
        return {};
    }
    const bool has_place =
        event.rounds.empty() || (event.rounds.size() == 1 && find_opponent(event, player));
    return has_place ? Sentence() : words::bracket_is_full;
}

Sentence make(Tournament& event, const Rename& rename) {
    const std::string name = tidy_line(rename.name);
    Sentence refusal = check_name(event, name, rename.player);
    event.players.at(rename.player).name = name;
    return refusal;
}

Sentence make(Tournament& event, SetPresence set) {
    event.players.at(set.player).presence = set.presence;
    if (event.rounds.empty()) {
        return {};
    }
    const bool round_is_on =
        event.open_games() > 0 || (set.today && set.today == event.attendance_day);
    event.attendance_day = round_is_on ? set.today : event.attendance_day;
    const bool is_here = set.presence == Presence::here;
    Round& round = event.rounds.back();
    const auto own =
        std::ranges::find_if(round, [&](const Pairing& one) { return one.has(set.player); });
    if (own == round.end()) {
        if (is_here && round_is_on && event.system != System::knockout) {
            find_opponent(event, set.player);
        }
    } else if (event.system == System::league && set.presence == Presence::absent &&
               own->is_open()) {
        // These two can meet another day.
        *own = {own->first == set.player ? own->second : own->first};
    } else if (event.system == System::swiss && !is_here && own->is_bye() && round_is_on) {
        // A bye's point is for someone who came.
        round.erase(own);
    } else if (round_is_on || (is_here && event.system == System::knockout)) {
        follow_presence(event, *own);
    }
    return {};
}

Sentence make(Tournament& event, SetClosed set) {
    event.is_closed = set.closed;
    return {};
}

}  // namespace

Sentence make_change(Tournament& event, const Change& change) {
    Tournament changed = event;
    Sentence refusal = std::visit([&](const auto& one) { return make(changed, one); }, change);
    if (!refusal) {
        ++changed.revision;
        event = std::move(changed);
    }
    return refusal;
}

Sentence cost_of(const Tournament& event, const Change& change) {
    const auto has_file = [](const Bout& bout) { return !bout.file.empty(); };
    return std::visit(
        Overloaded{[&](TakeRoundBack) {
                       return !event.rounds.empty() &&
                                      std::ranges::any_of(event.rounds.back(), &Pairing::was_played)
                                  ? words::loses_round
                                  : Sentence();
                   },
                   [&](EnterResult result) {
                       const auto spot = event.find(result.bout);
                       if (spot && spot->bout > 0 && result.verdict == Verdict::draw) {
                           return words::second_draw.with(
                               event
                                   .players[std::min(event.at(*spot).first, event.at(*spot).second)]
                                   .name);
                       }
                       return spot && result.verdict == Verdict::open &&
                                      std::ranges::any_of(event.at(*spot).bouts, has_file)
                                  ? words::loses_game
                                  : Sentence();
                   },
                   [](const auto&) { return Sentence(); }},
        change);
}

Result<Tournament, Sentence> set_up(Tournament draft, const Seed& seed) {
    const auto count = static_cast<int>(draft.players.size());
    if (count < 2 || count > most_players_in(draft.system)) {
        return unexpected(count < 2 ? words::too_few
                                    : words::too_many.with(most_players_in(draft.system)));
    }
    std::vector<std::string> names;
    for (Entrant& player : std::exchange(draft.players, {})) {
        const std::string given = player.name;
        player.name = kept_name(given);
        for (int number = 2; draft.player_named(player.name) != nobody; ++number) {
            player.name = fmt::format("{} ({})", kept_name(given, longest_name - 6), number);
        }
        if (Sentence refusal = check_name(draft, player.name, nobody)) {
            return unexpected(std::move(refusal));
        }
        names.push_back(player.name);
        draft.players.push_back(std::move(player));
    }
    const auto drawer = std::ranges::find_if(
        all_games(), [](const AnyGame* game) { return game->draw_order != nullptr; });
    DrawnOrder order = (*drawer)->draw_order(names, seed);
    const std::vector<Entrant> entered = draft.players;
    for (int player = 0; player < count; ++player) {
        draft.players[order.places[player]] = entered[player];
    }
    draft.ladder = std::move(order.file);
    draft.title = kept_name(draft.title);
    draft.swiss_rounds = draft.swiss_rounds > 0 ? draft.swiss_rounds : usual_swiss_rounds(count);
    Random random({});
    for (draft.id.clear(); draft.id.size() < 16;) {
        draft.id += random.pick(hex_digits);
    }
    if (Sentence refusal = make_change(draft, PairRound{})) {
        return unexpected(std::move(refusal));
    }
    return draft;
}

}  // namespace noripan::tournament
