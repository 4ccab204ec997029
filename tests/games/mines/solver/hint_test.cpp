#include "games/mines/positions.hpp"
#include "games/mines/rules/deal.hpp"
#include "games/mines/solver/advice.hpp"
#include "games/mines/solver/autoplay.hpp"
#include "support/check.hpp"

namespace noripan::test {
namespace {

using namespace mines;
using Reason = Hint::Reason;

Hint hint_for(int mine_count, const std::vector<std::string>& rows) {
    return find_hint(mine_position(mine_count, rows))->value();
}

/// Whether the hint's own numbers make its cell safe when all others are hidden.
bool numbers_suffice(const Visible& game, const Hint& hint) {
    Knowledge known(game.setup.board);
    std::vector<Spot> clues;
    for (const Cell cell : game.faces.cells()) {
        if (is_number(game.faces[cell])) {
            known.open(known.spot_of(cell), static_cast<int>(game.faces[cell]));
        }
    }
    for (const Cell number : hint.numbers) {
        clues.push_back(known.spot_of(number));
    }
    Counter counter;
    Budget budget;
    counter.weigh(known, clues, budget);
    return counter.risks(known)[known.spot_of(hint.cell)] == 0;
}

bool won_by_following_hints(const Setup& setup, const Layout& layout) {
    State state = *Game::start(setup);
    while (!Game::outcome(state).over()) {
        const Visible game = Game::observe(state, {});
        const Hint hint = Game::hint(game, {});
        if (hint.reason >= Reason::satisfied && hint.reason <= Reason::several) {
            REQUIRE(numbers_suffice(game, hint));
        }
        REQUIRE_FALSE(Game::apply(state, Touch{Touch::Kind::open, hint.cell}));
        if (Game::awaits_deal(state)) {
            Game::apply(state, layout);
        }
        REQUIRE((!state.exploded || hint.is_guess()));
    }
    return !state.exploded;
}

}  // namespace

TEST_CASE("a hint offers the simplest deduction and the numbers behind it") {
    const Hint flagged = hint_for(2, {"1F???", "11???"});
    CHECK(flagged.reason == Reason::satisfied);
    CHECK(flagged.numbers == std::vector<Cell>{{1, 1}});

    const Hint forced = hint_for(2, {"1????", "11???"});
    CHECK(forced.reason == Reason::completed);
    CHECK(forced.numbers == std::vector<Cell>{{1, 1}, {0, 0}});
    CHECK(forced.mines == std::vector<Cell>{{1, 0}});
    CHECK(forced.safe == std::vector<Cell>{{2, 0}, {2, 1}});

    const Hint pair = hint_for(2, {"11???", "?????"});
    CHECK(pair.reason == Reason::pair);
    CHECK(pair.numbers == std::vector<Cell>{{1, 0}, {0, 0}});
}

TEST_CASE("an ending that only the mine count decides gives that as the reason") {
    const Hint hint = hint_for(1, {"?1?1?"});
    CHECK(hint.reason == Reason::mine_count);
    CHECK(hint.safe == std::vector<Cell>{{0, 0}, {4, 0}});
}

TEST_CASE("a wrong flag comes first") {
    CHECK(hint_for(2, {"1????", "11F??"}).cell == Cell{2, 1});
    CHECK(hint_for(1, {"1F", "F?"}).overflagged == Cell{0, 0});
}

TEST_CASE("with no certain cell the hint is a guess with its odds") {
    // The pair in the top corner has only mines beside it, so no number will ever split it.
    const std::string rest(20, '?');
    const Hint pair = hint_for(20, {"???" + rest, "36?" + rest, "???" + rest, "24?" + rest});
    CHECK(pair.reason == Reason::coin_flip);
    CHECK(pair.risk == doctest::Approx(0.5));

    const Hint last = hint_for(1, {"1?", "??"});
    CHECK(last.reason == Reason::ending);
    CHECK(last.risk == doctest::Approx(1.0 / 3));
    CHECK(last.win_chance == doctest::Approx(1.0 / 3));
    CHECK_FALSE(*find_hint(mine_position(1, {"1?"})));
}

TEST_CASE("following hints plays the very game that the auto-player plays") {
    const Setup setup{{{12, 10}, 26}, FirstClick::safe};
    Solver solver;
    int wins = 0;
    for (int game = 0; game < 40; ++game) {
        Random random("hints", game);
        const Layout layout = deal_layout(setup, {0, 0}, random).value();
        const bool won = autoplay(setup.board, layout, {0, 0}, solver);
        CHECK(won_by_following_hints(setup, layout) == won);
        wins += won ? 1 : 0;
    }
    CHECK(wins > 8);
    CHECK(wins < 40);
}

TEST_CASE("a review tells a forced guess from a missed safe cell") {
    const auto fatal = [](Board board, const std::vector<Move>& moves) {
        return Game::review({board, FirstClick::safe}, moves, {}).fatal.value();
    };
    const auto open = [](int x, int y) { return Touch{Touch::Kind::open, {x, y}}; };
    const FatalMove forced = fatal({{2, 2}, 1}, {open(0, 0), Layout{{3}}, open(1, 1)});
    CHECK(forced.instead.is_guess());
    CHECK(forced.risk == doctest::Approx(1.0 / 3));

    const FatalMove careless = fatal({{4, 1}, 1}, {open(0, 0), Layout{{1}}, open(1, 0)});
    CHECK(careless.risk == 1);
    CHECK(careless.instead.safe == std::vector<Cell>{{2, 0}, {3, 0}});
}

}  // namespace noripan::test
