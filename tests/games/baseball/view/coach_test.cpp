#include "support/check.hpp"
#include "support/headless.hpp"

namespace noripan::test {
namespace {

void enter(Headless& window, std::string_view digits) {
    window.type(digits);
    window.press(Key::enter);
}

}  // namespace

TEST_CASE("F4 and H follow the game, and the review follows its end") {
    Headless window("play baseball --seed a --analysis");
    CHECK(window.text("baseball/candidates") == "720");
    CHECK(window.showing("baseball/chance/", "10").size() == 30);
    for (int tries = 0; tries < 6 && window.status() == Status::playing; ++tries) {
        // The first press is a nudge.
        for (int press = 0; press < 2; ++press) {
            window.press(Key{'h'});
            window.type("h");
        }
        window.press(Key::enter);
    }
    CHECK(window.status() == Status::won);
    CHECK(window.text("baseball/list") == window.text("baseball/answer"));
    CHECK(window.text("baseball/review/1").starts_with("720 → "));
    CHECK_CONTAINS(window.text("baseball/review/2"), "coach agrees");
}

TEST_CASE("memos are made by mouse and keys, are saved, and are not assistance") {
    const Scratch scratch;
    const std::string arguments = "play baseball --data-dir " + scratch.path("data");
    {
        Headless window(arguments);
        window.click("baseball/memo/7");
        window.click("baseball/memo/7");
        window.click("undo");
        window.press(Key::right);
        for (int presses = 0; presses < 4; ++presses) {
            window.press(Key::space);
        }
    }
    const Headless window(arguments);
    CHECK(window.text("baseball/memo/7") == "Out");
    CHECK(window.text("baseball/memo/1") == "In place 2");
    CHECK_FALSE(window.assisted());
}

TEST_CASE("two people set masked secrets and duel") {
    Headless window("play baseball --panel open --preset duel");
    window.start_with({"baseball/rival/friend"});
    window.type("112");
    CHECK(window.text("baseball/entry") == "***");
    window.press(Key::enter);
    CHECK_FALSE(contains(window.text("message"), "1 is"));
    window.press(Key::erase);
    enter(window, "123");
    enter(window, "456");
    CHECK_FALSE((window.sees("baseball/answer") || window.sees("baseball/second/answer")));
    enter(window, "456");
    CHECK_CONTAINS(window.text("prompt"), "hit now to draw");
    enter(window, "789");
    CHECK(window.text("baseball/second/row/1") == "789 0B0S");
    CHECK(window.text("message") == "Player 1 wins!");
}

TEST_CASE("the helper suggests, names a conflict, and takes a correction") {
    Headless window("play baseball --preset helper");
    CHECK(window.text("baseball/guess") == "012");

    enter(window, "2S1B");
    CHECK_CONTAINS(window.text("message"), "impossible");
    window.click("baseball/score/0S0B");
    window.click("baseball/guess");
    enter(window, "210");
    enter(window, "3볼");
    CHECK_CONTAINS(window.text("message"), "Tries 1 and 2");
    window.click("baseball/correct/1");
    window.click("baseball/score/0S3B");
    CHECK_CONTAINS(window.text("message"), "Tries 1 and 2");
    window.click("baseball/correct/1");
    window.click("baseball/score/1S2B");
    CHECK_CONTAINS(window.text("message"), "2 secrets");
    window.click("baseball/score/3S0B");
    CHECK(window.status() == Status::done);
}

TEST_CASE("house rules are set on the card and enforced") {
    Headless window("play baseball --panel open --preset custom");
    window.start_with({"baseball/digits/5", "baseball/limit/less"});
    enter(window, "01234");
    CHECK_CONTAINS(window.text("message"), "1 to 9");
    CHECK(window.text("baseball/tries-left") == "8");
}

}  // namespace noripan::test
