#include "tournament/standings.hpp"

namespace noripan::tournament {
namespace {

/// Calls `visit(pairing, player, opponent)` for each player of each pairing that has its result.
void for_each_result(const Tournament& event, const auto& visit) {
    for (const Round& round : event.rounds) {
        for (const Pairing& pairing : round) {
            for (const auto& [player, opponent] : {pairing.sides(0), pairing.sides(1)}) {
                if (player != nobody && !pairing.is_open()) {
                    visit(pairing, player, opponent);
                }
            }
        }
    }
}

}  // namespace

double points_from(const Tournament& event, const Pairing& pairing, int player) {
    if (const int winner = event.winner_of(pairing); winner != nobody) {
        return winner == player ? 1 : 0;
    }
    return !pairing.is_bye() && pairing.bouts.back().verdict == Verdict::draw ? 0.5 : 0;
}

std::vector<Rank> standings(const Tournament& event) {
    std::vector<Rank> ranks;
    while (ranks.size() < event.players.size()) {
        ranks.push_back({static_cast<int>(ranks.size())});
    }
    for_each_result(event, [&](const Pairing& pairing, int player, int opponent) {
        Rank& rank = ranks[player];
        const double points = points_from(event, pairing, player);
        rank.points += points;
        if (opponent != nobody) {
            ++(points == 1 ? rank.won : (points == 0 ? rank.lost : rank.drawn));
        }
    });
    for_each_result(event, [&](const Pairing& pairing, int player, int opponent) {
        if (opponent != nobody && event.system != System::knockout) {
            const double share =
                event.system == System::swiss ? 1 : points_from(event, pairing, player);
            ranks[player].tiebreak += share * ranks[opponent].points;
        }
    });
    const auto merit = [&](const Rank& rank) {
        const bool is_still_in = event.system == System::knockout && rank.lost == 0;
        return is_still_in ? std::pair(double{most_players}, 0.0)
                           : std::pair(rank.points, rank.tiebreak);
    };
    std::ranges::stable_sort(ranks, std::greater(), merit);
    for (std::size_t row = 0; row < ranks.size(); ++row) {
        const bool is_level = row > 0 && merit(ranks[row]) == merit(ranks[row - 1]);
        ranks[row].place = is_level ? ranks[row - 1].place : static_cast<int>(row) + 1;
    }
    return ranks;
}

}  // namespace noripan::tournament
