#include "tournament/tournament.hpp"

#include <bit>

#include "base/unicode.hpp"

namespace noripan::tournament {

std::optional<Spot> Tournament::find(int bout) const {
    for (std::size_t round = rounds.size(); round-- > 0;) {
        for (std::size_t place = 0; place < rounds[round].size(); ++place) {
            const std::vector<Bout>& bouts = rounds[round][place].bouts;
            if (const auto found = std::ranges::find(bouts, bout, &Bout::id);
                found != bouts.end()) {
                return Spot{round, place, static_cast<std::size_t>(found - bouts.begin())};
            }
        }
    }
    return std::nullopt;
}

std::array<std::string, 2> Tournament::names_at(Spot spot) const {
    const auto [one, other] = at(spot).sides(spot.bout);
    return {players[one].name, players[other].name};
}

int Tournament::winner_of(const Pairing& pairing) const {
    if (pairing.is_bye()) {
        return system == System::league ? nobody : pairing.first;
    }
    switch (pairing.bouts.back().verdict) {
    case Verdict::first: return pairing.first;
    case Verdict::second: return pairing.second;
    case Verdict::draw:
        return system == System::knockout ? std::min(pairing.first, pairing.second) : nobody;
    default: return nobody;
    }
}

bool Tournament::have_met(int one, int other) const {
    return std::ranges::any_of(rounds, [&](const Round& round) {
        return std::ranges::any_of(
            round, [&](const Pairing& pairing) { return pairing.has(one) && pairing.has(other); });
    });
}

int Tournament::open_games() const {
    return rounds.empty()
               ? 0
               : static_cast<int>(std::ranges::count_if(rounds.back(), &Pairing::is_open));
}

int Tournament::planned_rounds() const {
    return std::min(swiss_rounds, possible_swiss_rounds(static_cast<int>(players.size())));
}

bool Tournament::is_over() const {
    if (is_closed || rounds.empty() || open_games() > 0) {
        return is_closed;
    }
    if (system == System::knockout) {
        return rounds.back().size() == 1;
    }
    const auto gone = std::ranges::count(players, Presence::withdrawn, &Entrant::presence);
    const auto staying = std::ssize(players) - gone;
    if (system == System::swiss) {
        return std::ssize(rounds) >= planned_rounds() || staying < 2;
    }
    const auto counts = [&](const Pairing& one) {
        return !one.is_bye() && (players[one.first].presence != Presence::withdrawn ||
                                 players[one.second].presence != Presence::withdrawn);
    };
    std::ptrdiff_t met = 0;
    for (const Round& round : rounds) {
        met += std::ranges::count_if(round, counts);
    }
    return met >= staying * (staying - 1) / 2 + staying * gone;
}

int Tournament::player_named(std::string_view name) const {
    const auto found = std::ranges::find(players, name_key(name),
                                         [](const Entrant& one) { return name_key(one.name); });
    return found != players.end() ? static_cast<int>(found - players.begin()) : nobody;
}

std::string name_key(std::string_view name) {
    return ascii_lower(without_spaces(fold_look_alikes(name)));
}

int usual_swiss_rounds(int players) {
    const auto halvings =
        static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(players, 1) - 1)));
    return std::max(halvings, 3);
}

int possible_swiss_rounds(int players) {
    return std::clamp(players % 2 == 0 ? players - 1 : players, 1, most_swiss_rounds);
}

int most_players_in(System system) {
    return system == System::league ? most_in_league : most_players;
}

}  // namespace noripan::tournament
