#include "tournament/pairing.hpp"

#include <bit>
#include <set>

#include "support/check.hpp"
#include "support/tournaments.hpp"
#include "tournament/standings.hpp"

namespace noripan::test::pairing {

using namespace tournament;

/// Of a round, the gravest first: meetings again, byes again, sides that must go past two, and the
/// squares of the gaps in points.
using Faults = std::array<double, 4>;

struct Judge {
    explicit Judge(const Tournament& judged) : event(judged) {
        for (const Rank& rank : standings(event)) {
            points[rank.player] = rank.points;
            if (event.players[rank.player].presence == Presence::here) {
                here.push_back(rank.player);
            }
        }
        for (const Round& round : event.rounds) {
            for (const Pairing& pairing : round) {
                ++(pairing.is_bye() ? byes : balance)[pairing.first];
                --balance[pairing.second];
            }
        }
    }

    Faults with(Faults faults, int one, int other) {
        if (other == nobody) {
            faults[1] += byes[one];
            faults[3] += std::pow(points[one] - points[here.back()] + 1, 2);
        } else {
            faults[0] += event.have_met(one, other) ? 1 : 0;
            faults[2] += std::min(balance[one], balance[other]) >= 2 ||
                                 std::max(balance[one], balance[other]) <= -2
                             ? 1
                             : 0;
            faults[3] += std::pow(points[one] - points[other], 2);
        }
        return faults;
    }

    /// Tries every round that there is.
    Faults fewest(std::vector<int> left, Faults so_far = {}) {
        if (left.size() % 2 == 1) {
            left.push_back(nobody);
        }
        std::optional<Faults> best;
        for (std::size_t partner = 1; partner < left.size(); ++partner) {
            std::vector<int> rest = left;
            rest.erase(rest.begin() + static_cast<int>(partner));
            rest.erase(rest.begin());
            const Faults faults = fewest(rest, with(so_far, left[0], left[partner]));
            best = std::min(faults, best.value_or(faults));
        }
        return best.value_or(so_far);
    }

    const Tournament& event;
    std::vector<int> here;
    std::map<int, double> points;
    std::map<int, int> balance;
    std::map<int, int> byes;
};

TEST_CASE("a Swiss round is as good as the best that brute force finds") {
    Random random("swiss");
    int with_faults = 0;
    for (int run = 0; run < 150; ++run) {
        const int players = 3 + run % 8;
        Tournament event = tournament_of(System::swiss, players, most_swiss_rounds);
        for (finish_round(event, random); !event.is_over(); finish_round(event, random)) {
            const int away = run % 3 == 0 ? random.below(players) : nobody;
            for (int player = 0; player < players; ++player) {
                event.players[player].presence = player == away ? Presence::absent : Presence::here;
            }
            Judge judge(event);
            Faults faults{};
            std::vector<int> seated;
            for (const Pairing& pairing : next_round(event)) {
                faults = judge.with(faults, pairing.first, pairing.second);
                seated.insert(seated.end(), {pairing.first, pairing.second});
                if (!pairing.is_bye()) {
                    CHECK(judge.balance[pairing.first] <= judge.balance[pairing.second]);
                }
            }
            std::erase(seated, nobody);
            REQUIRE(std::ranges::is_permutation(seated, judge.here));
            REQUIRE(faults == judge.fewest(judge.here));
            with_faults += faults[0] + faults[1] + faults[2] > 0 ? 1 : 0;
            REQUIRE_FALSE(make_change(event, PairRound{}));
        }
    }
    CHECK(with_faults > 0);
}

TEST_CASE("in a long Swiss of many nobody meets twice, has two byes, or three sides too many") {
    Random random("many");
    for (const int players : {27, 99}) {
        Tournament event = tournament_of(System::swiss, players, 9);
        for (finish_round(event, random); !event.is_over(); finish_round(event, random)) {
            REQUIRE_FALSE(make_change(event, PairRound{}));
            Judge judge(event);
            for (int player = 0; player < players; ++player) {
                REQUIRE((std::abs(judge.balance[player]) <= 2 && judge.byes[player] <= 1));
            }
        }
        std::set<std::pair<int, int>> pairs;
        for (const Round& round : event.rounds) {
            for (const Pairing& pairing : round) {
                CHECK(pairs.insert(std::minmax(pairing.first, pairing.second)).second);
            }
        }
        CHECK(event.rounds.size() == 9);
    }
}

TEST_CASE("a league takes the fewest rounds, and shares the first move out evenly") {
    Random random("league");
    for (const int players : {2, 3, 4, 7, 12, 27}) {
        Tournament event = tournament_of(System::league, players);
        for (finish_round(event, random); !event.is_over(); finish_round(event, random)) {
            REQUIRE_FALSE(make_change(event, PairRound{}));
        }
        CHECK(std::ssize(event.rounds) == players - 1 + players % 2);
        Judge judge(event);
        for (const Rank& rank : standings(event)) {
            CHECK(rank.won + rank.drawn + rank.lost == players - 1);
            CHECK(rank.points == rank.won + rank.drawn / 2.0);
            CHECK(std::abs(judge.balance[rank.player]) <= 1);
        }
    }
}

TEST_CASE("in a league a latecomer and someone who was absent still meet everyone once") {
    Random random("late");
    Tournament event = tournament_of(System::league, 6);
    REQUIRE_FALSE(make_change(event, SetPresence{2, Presence::absent}));
    for (finish_round(event, random); !event.is_over(); finish_round(event, random)) {
        if (event.players.size() == 6 && event.rounds.size() == 2) {
            REQUIRE_FALSE(make_change(event, Admit{{"Late"}}));
        }
        if (make_change(event, PairRound{})) {
            REQUIRE(event.players[2].presence == Presence::absent);
            REQUIRE_FALSE(make_change(event, SetPresence{2, Presence::here}));
        }
    }
    for (const Rank& rank : standings(event)) {
        CHECK(rank.won + rank.drawn + rank.lost == 6);
    }
}

TEST_CASE("a knockout has byes only in its first round, and one winner") {
    Random random("knockout");
    for (const int players : {2, 3, 5, 16, 27, 100}) {
        Tournament event = tournament_of(System::knockout, players);
        for (finish_round(event, random); !event.is_over(); finish_round(event, random)) {
            REQUIRE_FALSE(make_change(event, PairRound{}));
            CHECK(std::ranges::none_of(event.rounds.back(), &Pairing::is_bye));
        }
        const std::vector ranks = standings(event);
        CHECK(ranks[0].player == event.winner_of(event.rounds.back().at(0)));
        for (int row = 0; row < players; ++row) {
            CHECK(ranks[row].lost == (row > 0 ? 1 : 0));
            CHECK(ranks[row].place ==
                  1 + static_cast<int>(std::bit_floor(static_cast<unsigned>(row))));
        }
    }
}

}  // namespace noripan::test::pairing
