#include <bit>
#include <numeric>

#include "games/mines/positions.hpp"
#include "games/mines/solver/advice.hpp"
#include "support/check.hpp"
#include "support/paths.hpp"

namespace noripan::test {
namespace {

using namespace mines;

/// Tries every layout of a board of at most 20 covered cells.
Grid<double> by_brute_force(const Visible& game) {
    std::vector<Cell> covered;
    std::vector<std::pair<unsigned, int>> rules;
    for (const Cell cell : game.faces.cells()) {
        if (!is_number(game.faces[cell])) {
            covered.push_back(cell);
        }
    }
    for (const Cell cell : game.faces.cells()) {
        unsigned around = 0;
        for (std::size_t i = 0; i < covered.size(); ++i) {
            around |= steps_between(cell, covered[i]) == 1 ? 1U << i : 0;
        }
        if (is_number(game.faces[cell])) {
            rules.emplace_back(around, static_cast<int>(game.faces[cell]));
        }
    }
    Grid<double> risks(game.faces.size());
    double layouts = 0;
    for (unsigned layout = 0; layout < 1U << covered.size(); ++layout) {
        if (std::popcount(layout) == game.setup.board.mines &&
            std::ranges::all_of(rules, [&](auto rule) {
                return std::popcount(layout & rule.first) == rule.second;
            })) {
            ++layouts;
            for (std::size_t i = 0; i < covered.size(); ++i) {
                risks[covered[i]] += layout >> i & 1;
            }
        }
    }
    for (const Cell cell : covered) {
        risks[cell] /= layouts;
    }
    return risks;
}

double largest_difference(const Grid<double>& a, const Grid<double>& b) {
    double largest = 0;
    for (const Cell cell : a.cells()) {
        const bool same_certainty =
            (a[cell] == 0) == (b[cell] == 0) && (a[cell] == 1) == (b[cell] == 1);
        largest = std::max(largest, same_certainty ? std::abs(a[cell] - b[cell]) : 1);
    }
    return largest;
}

double expected_mines(const Odds& odds) {
    return std::accumulate(odds.risks.values().begin(), odds.risks.values().end(), 0.0);
}

}  // namespace

TEST_CASE("odds match brute force on small boards, and certainty matches exactly") {
    Random random("brute force");
    for (int round = 0; round < 400; ++round) {
        Grid<char> mined({2 + random.below(5), 1 + random.below(4)});
        Grid<char> open(mined.size());
        for (const Cell cell : mined.cells()) {
            mined[cell] = static_cast<char>(random.below(4) == 0);
            open[cell] = static_cast<char>(random.below(2) == 0);
        }
        const Visible game = mine_position(mined, open);
        if (std::ranges::count(game.faces.values(), Face::covered) <= 15) {
            REQUIRE(largest_difference(find_odds(game)->risks, by_brute_force(game)) < 1e-12);
        }
    }
}

TEST_CASE("odds match the reference positions" * doctest::test_suite("reference")) {
    if (!reference_path("")) {
        MESSAGE("Skipped: NORIPAN_REFERENCE_DATA is not set.");
        return;
    }
    const std::vector<ReferencePosition> positions = reference_positions();
    CHECK(positions.size() == 200);
    for (const ReferencePosition& position : positions) {
        const Odds odds = *find_odds(position.game);
        CHECK(odds.exact);
        CHECK(largest_difference(odds.risks, position.risks) < 1e-9);
    }
}

TEST_CASE("flags are not facts") {
    CHECK(find_odds(mine_position(1, {"1F", "??"}))->risks ==
          find_odds(mine_position(1, {"1?", "??"}))->risks);
}

TEST_CASE("the largest board does not overflow") {
    Grid<char> mined({255, 255});
    Grid<char> open(mined.size());
    Random random("large");
    for (const Cell cell : mined.cells()) {
        mined[cell] = static_cast<char>(random.below(5) == 0);
        open[cell] = static_cast<char>(cell.y % 50 == 0 && cell.x % 2 == 0);
    }
    const Visible game = mine_position(mined, open);
    const Odds odds = *find_odds(game);
    CHECK(odds.exact);
    CHECK(expected_mines(odds) == doctest::Approx(game.setup.board.mines).epsilon(1e-9));
    int wrong = 0;
    for (const Cell cell : mined.cells()) {
        wrong += odds.risks[cell] == (mined[cell] != 0 ? 0 : 1) ? 1 : 0;
    }
    CHECK(wrong == 0);
}

TEST_CASE("a position too hard to count gets an estimate that says so") {
    const Visible game = lattice_position({41, 41}, "hard");
    const Odds odds = *find_odds(game);
    CHECK_FALSE(odds.exact);
    CHECK(expected_mines(odds) == doctest::Approx(game.setup.board.mines).epsilon(0.02));
    CHECK_FALSE(find_hint(game)->value().exact);
}

TEST_CASE("an impossible position is refused with its cause") {
    using Cause = Contradiction::Cause;
    CHECK(find_odds(mine_position(3, {"4?", "??"})).error().number == Cell{0, 0});
    CHECK(find_odds(mine_position(1, {"12", "??"})).error().cause == Cause::numbers);
    CHECK(find_odds(mine_position(2, {"1?", "??"})).error().cause == Cause::mine_count);
    CHECK(find_odds(mine_position(0, {"1?"})).error().cause == Cause::mine_count);
    CHECK(find_odds(mine_position(0, {"10"})).error().cause == Cause::numbers);
}

}  // namespace noripan::test
