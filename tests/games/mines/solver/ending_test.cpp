#include <bit>
#include <functional>
#include <map>

#include "games/mines/rules/deal.hpp"
#include "games/mines/solver/autoplay.hpp"
#include "games/mines/solver/guessing/coin_flips.hpp"
#include "games/mines/solver/guessing/endgame.hpp"
#include "games/mines/solver/guessing/worth.hpp"
#include "support/check.hpp"

namespace noripan::test {
namespace {

using namespace mines;

/// Plays seeded games, and shows each position that needs a guess.
void for_each_guess(Board board, int games, const std::function<void(const Knowledge&)>& visit) {
    Solver solver;
    for (int game = 0; game < games; ++game) {
        Random random("guessing", game);
        const Layout layout = deal_layout({board, FirstClick::safe}, {0, 0}, random).value();
        autoplay(board, layout, {0, 0}, solver, visit);
    }
}

/// A position of few unknown cells as the list of its layouts, with a bit for each cell.
class PlainEnding {
public:
    using Layouts = std::vector<unsigned>;

    explicit PlainEnding(const Knowledge& known) : known_(known), spots_(known.unknown_spots()) {
        for (unsigned layout = 0; layout < 1U << spots_.size(); ++layout) {
            const auto fits = [&](Spot clue) {
                return !known.is_clue(clue) || number(layout, clue) == known.need(clue);
            };
            if (std::popcount(layout) == known.mines_left() &&
                std::ranges::all_of(known.clue_list(), fits)) {
                all_.push_back(layout);
            }
        }
    }

    double best_chance() { return share(wins(all_)); }
    double chance_by(Spot spot) { return share(wins_among(outcomes(all_, spot))); }

private:
    double share(std::ptrdiff_t layouts) const {
        return static_cast<double>(layouts) / static_cast<double>(all_.size());
    }

    unsigned bit(Spot spot) const {
        return known_.is_unknown(spot) ? 1U << (std::ranges::find(spots_, spot) - spots_.begin())
                                       : 0;
    }

    int number(unsigned layout, Spot spot) const {
        return static_cast<int>(std::ranges::count_if(
            known_.around(spot), [&](Spot near) { return (layout & bit(near)) != 0; }));
    }

    std::map<int, Layouts> outcomes(const Layouts& layouts, Spot spot) const {
        std::map<int, Layouts> by_number;
        for (const unsigned layout : layouts) {
            if ((layout & bit(spot)) == 0) {
                by_number[number(layout, spot)].push_back(layout);
            }
        }
        return by_number;
    }

    int wins_among(const std::map<int, Layouts>& by_number) {
        int sum = 0;
        for (const auto& [shown, layouts] : by_number) {
            sum += wins(layouts);
        }
        return sum;
    }

    int wins(const Layouts& layouts) {
        const auto [best, is_new] = wins_.try_emplace(layouts, 1);
        for (const Spot spot : is_new ? spots_ : std::vector<Spot>{}) {
            const auto by_number = outcomes(layouts, spot);
            if (!by_number.empty() && by_number.begin()->second != layouts) {
                best->second = std::max(best->second, wins_among(by_number));
            }
        }
        return best->second;
    }

    const Knowledge& known_;
    std::vector<Spot> spots_;
    Layouts all_;
    std::map<Layouts, int> wins_;
};

void for_each_small_ending(const std::function<void(const Knowledge&, PlainEnding&)>& visit) {
    int endings = 0;
    for_each_guess({{5, 4}, 5}, 150, [&](const Knowledge& known) {
        if (known.unknown_count() <= 10) {
            PlainEnding plain(known);
            visit(known, plain);
            ++endings;
        }
    });
    CHECK(endings > 40);
}

std::optional<Spot> unavoidable_flip_in(const Knowledge& known) {
    Counter counter;
    Budget budget;
    REQUIRE(counter.count(known, budget) == Verdict::counted);
    return find_coin_flips(known, counter.risks(known), counter.layouts(), counter, budget)
        .unavoidable;
}

}  // namespace

TEST_CASE("the search of an ending finds the best chance that brute force does, and its cell") {
    for_each_small_ending([](const Knowledge& known, PlainEnding& plain) {
        Budget budget;
        const BestEnding exact = search_ending(known, LaterGuesses::all, budget).value();
        REQUIRE(exact.win_chance == plain.best_chance());
        REQUIRE(exact.win_chance == plain.chance_by(exact.spot));

        const BestEnding quick = search_ending(known, LaterGuesses::likeliest, budget).value();
        REQUIRE(quick.win_chance <= plain.chance_by(quick.spot));
        REQUIRE(quick.win_chance > 0.8 * exact.win_chance);
    });
}

TEST_CASE("the search of an ending gives no answer once its budget is spent") {
    Knowledge known({{4, 4}, 4});
    known.open(known.spot_of({0, 0}), 1);
    Budget plenty;
    Budget little(20'000);
    CHECK(search_ending(known, LaterGuesses::all, plenty));
    CHECK_FALSE(search_ending(known, LaterGuesses::all, little));
}

TEST_CASE("a square that is a coin flip in only some layouts is not called unavoidable") {
    // ? ? ? 1   The second cell is a mine only where the square is a flip. But it can show only
    // 2 ? ? 2   one number, and the third is as safe and wins twice as often.
    // * 2 2 *
    Knowledge known({{4, 3}, 4});
    known.settle(known.spot_of({0, 2}), Mark::mine);
    known.settle(known.spot_of({3, 2}), Mark::mine);
    known.open(known.spot_of({3, 0}), 1);
    for (const Cell cell : {Cell{0, 1}, Cell{3, 1}, Cell{1, 2}, Cell{2, 2}}) {
        known.open(known.spot_of(cell), 2);
    }
    PlainEnding plain(known);
    CHECK(plain.chance_by(known.spot_of({1, 0})) == doctest::Approx(1.0 / 3));
    CHECK(plain.chance_by(known.spot_of({2, 0})) == doctest::Approx(2.0 / 3));
    CHECK_FALSE(unavoidable_flip_in(known));
}

TEST_CASE("a chain of pairs is a coin flip unless a covered cell can tell its sides apart") {
    // ? 1 ? 1 ? 1 ?   The mines are the first and third cells, or the second and fourth.
    const auto flip = [](int width, int mine_count) {
        Knowledge known({{width, 1}, mine_count});
        for (const int x : {1, 3, 5}) {
            known.open(known.spot_of({x, 0}), 1);
        }
        return unavoidable_flip_in(known);
    };
    CHECK(flip(7, 2));
    CHECK_FALSE(flip(10, 3));
}

TEST_CASE("perfect play loses nothing by taking an unavoidable coin flip at once") {
    int flips = 0;
    for_each_small_ending([&](const Knowledge& known, PlainEnding& plain) {
        if (const auto spot = unavoidable_flip_in(known)) {
            REQUIRE(plain.chance_by(*spot) == plain.best_chance());
            ++flips;
        }
    });
    CHECK(flips > 5);
}

TEST_CASE("an ending is searched up to 64 unknown cells") {
    const auto win_chance = [](int unknown_cells) {
        Knowledge known({{unknown_cells, 1}, 1});
        Budget budget;
        const auto ending = search_ending(known, LaterGuesses::all, budget);
        return ending ? std::optional(ending->win_chance) : std::nullopt;
    };
    // With one mine in a row, a cell at either end shows where it is or frees the next.
    CHECK(win_chance(64) == 63.0 / 64);
    CHECK_FALSE(win_chance(65));
}

TEST_CASE("with too many layouts for perfect play, guesses are still nearly perfect") {
    // The 1 leaves 3 x C(20, 3) = 3,420 layouts.
    Knowledge known({{6, 4}, 4});
    known.open(known.spot_of({0, 0}), 1);
    Solver solver;
    solver.settle_all(known);
    const Guess guess = solver.guess(known);
    CHECK(guess.reason == Hint::Reason::guess);

    Budget budget;
    const BestEnding quick = search_ending(known, LaterGuesses::likeliest, budget).value();
    const BestEnding exact = search_ending(known, LaterGuesses::all, budget).value();
    CHECK(guess.spot == quick.spot);
    CHECK(quick.win_chance <= exact.win_chance);
    CHECK(quick.win_chance > exact.win_chance - 0.02);
}

TEST_CASE("the guess that is worth most is nearer to perfect play than the safest is") {
    double lost_by_worth = 0;
    double lost_by_safety = 0;
    for_each_small_ending([&](const Knowledge& known, PlainEnding& plain) {
        Counter counter;
        Budget budget;
        counter.count(known, budget);
        const CountResults counted(known, counter);
        const auto worth = [&](Spot spot) {
            return worth_of_guess(known, counted, spot, 0, counter, budget);
        };
        const auto risk = [&](Spot spot) { return counted.risks[spot]; };
        const std::vector<Spot> spots = known.unknown_spots();
        lost_by_worth += plain.best_chance() - plain.chance_by(std::ranges::max(spots, {}, worth));
        lost_by_safety += plain.best_chance() - plain.chance_by(std::ranges::min(spots, {}, risk));
    });
    CHECK(lost_by_worth < lost_by_safety / 2);
}

TEST_CASE("after a 1 in a corner of Expert the guess is another corner") {
    Knowledge known({{30, 16}, 99});
    known.open(known.spot_of({0, 0}), 1);
    Solver solver;
    solver.settle_all(known);
    CHECK(known.unknown_around(solver.guess(known).spot) == 3);
}

TEST_CASE("a square is a likely coin flip only while no number can look at just one corner") {
    const auto squares = [](Mark watcher) {
        Knowledge known({{3, 3}, 3});
        for (const Cell cell : {Cell{2, 0}, Cell{2, 1}, Cell{0, 2}, Cell{1, 2}}) {
            known.settle(known.spot_of(cell), Mark::safe);
        }
        known.settle(known.spot_of({2, 2}), watcher);
        std::vector<double> risks(known.spot_count());
        for (const Spot spot : known.unknown_spots()) {
            risks[spot] = 0.5;
        }
        risks[known.spot_of({2, 2})] = watcher == Mark::mine ? 1 : 0;
        return likely_squares(known, risks);
    };
    CHECK(squares(Mark::mine) > 0);
    CHECK(squares(Mark::safe) == 0);
}

}  // namespace noripan::test
