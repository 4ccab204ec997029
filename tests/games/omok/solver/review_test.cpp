#include "games/omok/positions.hpp"
#include "support/check.hpp"

namespace noripan::test::omok_review {

using namespace omok;

TEST_CASE("in a review only a side's own move costs it, and every large fall is marked") {
    const GameReview review = Game::review({}, moves_of("h8h9j10i9g9i7i8j8i10h10k10g11"));
    for (int move = 1; move < std::ssize(review.chances); ++move) {
        CAPTURE(move);
        const float fall =
            (review.chances[move - 1] - review.chances[move]) * (move % 2 == 1 ? 1.0F : -1.0F);
        CHECK(fall > -0.001F);
        const auto marked = std::ranges::find(review.mistakes, move, &Mistake::move);
        if (fall > 0.201F) {
            REQUIRE(marked != review.mistakes.end());
            CHECK(marked->before - marked->after == doctest::Approx(fall));
            CHECK(marked->better);
            CHECK(marked->better != marked->played);
        }
    }
}

TEST_CASE("a game turns where a win was thrown away, and not at the last slip of a lost side") {
    // Black has an open three and plays elsewhere. White blocks, and only later gets a three.
    const GameReview review = Game::review({}, moves_of("b1h8c1i9d1j8o15e1a15i8o1g8a8f8"));
    const Mistake* turn = review.turning_point();
    REQUIRE(turn != nullptr);
    CHECK(turn->move == 7);
    CHECK(turn->before == 1);
    CHECK(turn->better == parse_point("e1"));
}

TEST_CASE("stones that an opening rule asks for are not blamed") {
    Game::Setup setup{{.opening = OpeningRule::swap2}};
    std::vector<Move> moves = moves_of("h8a1i8");
    moves.insert(moves.end(), {Act::take_black, Act::resign});
    CHECK(Game::review(setup, moves).mistakes.empty());
}

}  // namespace noripan::test::omok_review
