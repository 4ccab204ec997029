#include "tournament/pairing.hpp"

#include <bit>

#include "tournament/matching.hpp"
#include "tournament/standings.hpp"

namespace noripan::tournament {
namespace {

/// What a player's rounds so far mean for the next.
struct Past {
    /// How much more often they have moved first than second.
    int balance = 0;
    /// 1 if they last moved first, and -1 if second.
    int last_side = 0;
    int byes = 0;
    std::vector<bool> met;
};

Past past_of(const Tournament& event, int player) {
    Past past{.met = std::vector<bool>(event.players.size())};
    for (const Round& round : event.rounds) {
        for (const Pairing& pairing : round) {
            if (pairing.is_bye()) {
                past.byes += pairing.first == player ? 1 : 0;
            } else if (pairing.has(player)) {
                past.last_side = pairing.first == player ? 1 : -1;
                past.balance += past.last_side;
                past.met[pairing.first == player ? pairing.second : pairing.first] = true;
            }
        }
    }
    return past;
}

/// In a league those who have withdrawn are still paired, so that all get the same point from them.
std::vector<Rank> those_to_pair(const Tournament& event) {
    std::vector<Rank> here = standings(event);
    std::erase_if(here, [&](const Rank& rank) {
        const Presence presence = event.players[rank.player].presence;
        return event.system == System::league ? presence == Presence::absent
                                              : presence != Presence::here;
    });
    return here;
}

/// Whoever has no partner among those here has a bye.
Round round_of(const Tournament& event, const std::vector<Rank>& here,
               const std::vector<PossiblePair>& possible) {
    const auto count = static_cast<int>(here.size());
    Round round;
    std::vector<bool> is_paired(count);
    for (const auto& [one, other] : best_matching(count + 1, possible)) {
        if (other < count) {
            round.push_back(give_sides(event, here[one].player, here[other].player));
            is_paired[one] = is_paired[other] = true;
        }
    }
    for (int row = 0; row < count; ++row) {
        if (!is_paired[row] && event.players[here[row].player].presence == Presence::here) {
            round.push_back({here[row].player});
        }
    }
    return round;
}

// What a Swiss round avoids. Each costs more than a whole round of all that are above it.
constexpr std::int64_t row_apart = 1;
constexpr std::int64_t same_side_due = row_apart * most_players * most_players;
constexpr std::int64_t half_point_squared = same_side_due * most_players;
constexpr std::int64_t third_extra_side = half_point_squared * most_players * 1024;
constexpr std::int64_t another_bye = third_extra_side * most_players;
constexpr std::int64_t meeting_again = another_bye * (most_swiss_rounds + 1);

std::int64_t cost_of_gap(double points) {
    const auto halves = static_cast<std::int64_t>(2 * points);
    return half_point_squared * halves * halves;
}

Round swiss_round(const Tournament& event) {
    const std::vector<Rank> here = those_to_pair(event);
    const auto count = static_cast<int>(here.size());
    std::vector<Past> pasts;
    pasts.reserve(count);
    for (const Rank& rank : here) {
        pasts.push_back(past_of(event, rank.player));
    }
    // Any pair is worth something, so everyone is paired. The bye is one more player, at the
    // bottom.
    constexpr std::int64_t any_pair = 2 * meeting_again;
    std::vector<PossiblePair> possible;
    for (int one = 0; one < count; ++one) {
        for (int other = one + 1; other < count; ++other) {
            const auto [lower, higher] = std::minmax(pasts[one].balance, pasts[other].balance);
            const std::int64_t cost = (pasts[one].met[here[other].player] ? meeting_again : 0) +
                                      (lower >= 2 || higher <= -2 ? third_extra_side : 0) +
                                      cost_of_gap(here[one].points - here[other].points) +
                                      (lower > 0 || higher < 0 ? same_side_due : 0) +
                                      row_apart * (other - one);
            possible.push_back({one, other, any_pair - cost});
        }
        if (count % 2 == 1) {
            const std::int64_t cost = another_bye * pasts[one].byes +
                                      cost_of_gap(here[one].points - here.back().points + 1) +
                                      row_apart * (count - one);
            possible.push_back({one, count, any_pair - cost});
        }
    }
    return round_of(event, here, possible);
}

/// When two would meet if nobody were ever away, by the circle method.
int scheduled_round(int one, int other, int players) {
    const int rounds = players % 2 == 0 ? players - 1 : players;
    const auto [lower, higher] = std::minmax(one, other);
    return (lower + (higher == rounds ? lower : higher)) % rounds;
}

/// As many games as can be played, and of those the ones that are due first.
Round league_round(const Tournament& event) {
    const std::vector<Rank> here = those_to_pair(event);
    const auto players = static_cast<int>(event.players.size());
    const auto is_here = [&](int row) {
        return event.players[here[row].player].presence == Presence::here;
    };
    std::vector<PossiblePair> possible;
    for (int one = 0; one < std::ssize(here); ++one) {
        const Past past = past_of(event, here[one].player);
        for (int other = one + 1; other < std::ssize(here); ++other) {
            if (!past.met[here[other].player] && (is_here(one) || is_here(other))) {
                possible.push_back(
                    {one, other,
                     players * players -
                         scheduled_round(here[one].player, here[other].player, players)});
            }
        }
    }
    return round_of(event, here, possible);
}

/// The player in a place of a bracket's first column. The byes fall to the first of the order, as
/// far apart as they can be.
int seed_at(std::size_t slot, std::size_t slots) {
    if (slots == 1) {
        return 0;
    }
    const int upper = seed_at(slot / 2, slots / 2);
    return slot % 2 == 0 ? upper : static_cast<int>(slots) - 1 - upper;
}

}  // namespace

Pairing give_sides(const Tournament& event, int one, int other) {
    const auto [early, late] = std::minmax(one, other);
    if (early == nobody) {
        return {late};
    }
    const Past of_early = past_of(event, early);
    const Past of_late = past_of(event, late);
    // In a league this gives everyone each side equally often, to within one.
    const bool early_starts = event.system == System::league
                                  ? (early + late) % 2 == 1
                                  : std::pair(of_early.balance, of_early.last_side) <
                                        std::pair(of_late.balance, of_late.last_side);
    return early_starts ? Pairing{early, late} : Pairing{late, early};
}

Pairing bracket_pairing(const Tournament& event, std::size_t round, std::size_t place) {
    const auto comes_from = [&](std::size_t slot) {
        if (round > 0) {
            return event.winner_of(event.rounds[round - 1][slot]);
        }
        const int seed = seed_at(slot, std::bit_ceil(event.players.size()));
        return seed < std::ssize(event.players) ? seed : nobody;
    };
    return give_sides(event, comes_from(2 * place), comes_from(2 * place + 1));
}

Round next_round(const Tournament& event) {
    if (event.system != System::knockout) {
        return event.system == System::swiss ? swiss_round(event) : league_round(event);
    }
    Round round;
    while (round.size() < std::bit_ceil(event.players.size()) >> (event.rounds.size() + 1)) {
        round.push_back(bracket_pairing(event, event.rounds.size(), round.size()));
    }
    return round;
}

}  // namespace noripan::tournament
