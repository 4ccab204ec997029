#include <set>

#include "contract/match.hpp"
#include "games/baseball/text/game.hpp"
#include "support/check.hpp"

namespace noripan::baseball {
namespace {

using Reason = Refusal::Reason;

Match<Game> game_with(std::string_view preset, const std::string& secret) {
    Match<Game> match = *Match<Game>::start(Game::with_preset({}, preset));
    REQUIRE_FALSE(match.play(Secret{secret}));
    return match;
}

std::string pitch(Match<Game>& match, const std::string& guess) {
    REQUIRE_FALSE(match.play(Guess{guess}));
    return describe(Language::korean, match.setup().rules,
                    match.state().sheets.first.tries.back().score);
}

}  // namespace

TEST_CASE("a game of three digits against 280") {
    auto match = game_with("three", "280");
    CHECK(pitch(match, "134") == "0B0S");
    CHECK(pitch(match, "238") == "1B1S");
    CHECK(pitch(match, "820") == "2B1S");
    CHECK(pitch(match, "028") == "3B");
    CHECK(match.visible().sheets.first.secret.empty());
    CHECK(pitch(match, "280") == "3S");
    CHECK(match.outcome().status == Status::won);
    CHECK(describe_end(Language::english, match.visible()) ==
          "You won in 5 tries! The secret was 280.");
}

TEST_CASE("with three digits each place of a repeated digit is scored alone") {
    auto match = game_with("three", "123");
    CHECK(pitch(match, "199") == "0B1S");
    CHECK(pitch(match, "112") == "2B1S");
}

TEST_CASE("with four digits the tenth try is the last and can still win") {
    auto match = game_with("four", "0123");
    for (int i = 0; i < 9; ++i) {
        CHECK(pitch(match, "0219") == "S: 1,B: 2");
    }
    SUBCASE("a hit") {
        CHECK(pitch(match, "0123") == "정답입니다!");
        CHECK(match.outcome().status == Status::won);
    }
    SUBCASE("a miss") {
        pitch(match, "4567");
        CHECK(describe_end(Language::korean, match.visible()) == "도전 실패! 정답은 0123입니다.");
        CHECK(match.play(Guess{"0123"})->reason == Reason::game_over);
    }
}

TEST_CASE("a bad guess is refused with its cause and costs no try") {
    auto match = game_with("four", "0123");
    CHECK(match.play(Guess{"123"})->reason == Reason::too_short);
    CHECK(match.play(Guess{"12345"})->reason == Reason::too_long);
    CHECK(match.play(Guess{"12가4"})->character == "가");
    CHECK(match.play(Guess{"1123"})->character == "1");
    CHECK(match.state().sheets.first.tries.empty());
}

TEST_CASE("giving up shows the secret") {
    auto match = game_with("three", "047");
    match.play(GiveUp{});
    CHECK(match.outcome().status == Status::lost);
    CHECK(match.visible().sheets.first.secret == "047");
}

TEST_CASE("all 720 secrets are dealt and no others") {
    std::set<std::string> secrets;
    Random random("secrets");
    for (int i = 0; i < 12000; ++i) {
        const std::string digits = std::get<Secret>(Game::deal(State{}, random)).digits;
        secrets.insert(std::set(digits.begin(), digits.end()).size() == 3 ? digits : "repeats");
    }
    CHECK(secrets.size() == 720);
    CHECK_FALSE(secrets.contains("repeats"));
}

}  // namespace noripan::baseball
