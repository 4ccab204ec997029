#include "games/mines/rules/mouse.hpp"

#include "base/parse.hpp"
#include "support/check.hpp"

namespace noripan::test::mines_mouse {
namespace {

using namespace mines;

struct Case {
    /// Each is followed by what lies under the pointer: `#` covered, `F`, `1`, or `-` for outside.
    std::string_view events;
    /// A letter for each event: open, flag, chord, question, or `.` for nothing.
    std::string_view moves;
    Clicks clicks;
    MouseOptions options;
};

void check(const Case& expected) {
    constexpr std::array<std::optional<Face>, 4> faces{Face::covered, Face::flag, Face{1}};
    Mouse mouse;
    mouse.options = expected.options;
    Clicks clicks;
    std::string moves;
    for (std::string_view rest = expected.events; !rest.empty();) {
        const std::string_view word = take_word(rest);
        const auto move = mouse.feed(mouse_event_names.find(word.substr(0, 2)).value(),
                                     faces.at(std::string_view("#F1-").find(word[2])), clicks);
        moves += move ? "ofcq"[static_cast<int>(*move)] : '.';
    }
    CAPTURE(expected.events);
    CHECK(moves == expected.moves);
    CHECK(clicks == expected.clicks);
    CHECK(mouse.idle());
}

}  // namespace

TEST_CASE("a cell opens on the release, and a flag is set on the press") {
    check({"lc# lr#", ".o", {1, 0, 0}});
    check({"lc# mv- lr-", "...", {1, 0, 0}});
    check({"rc# rrF", "f.", {0, 1, 0}});
    check({"rc1 rr1", "..", {0, 1, 0}});
    check({"rcF rr# mt# rcF rr#", "q..f.", {0, 2, 0}, {.question_marks = true}});
}

TEST_CASE("every way to chord chords once") {
    check({"lc1 rc1 lr1 rr1", "..c.", {0, 0, 1}});
    check({"rc1 lc1 rr1 lr1", "..c.", {0, 0, 1}});
    check({"lc# rc# rr# lr#", "..c.", {0, 0, 1}});
    check({"mc1 mr1", ".c", {0, 0, 1}});
    check({"sc1 lr1", ".c", {0, 0, 1}});
    check({"lc1 lr1", ".c", {0, 0, 1}, {.left_chords = true}});
    check({"lc1 lr1", ".o", {1, 0, 0}});
    check({"lc1 rc1 lr- rr-", "....", {0, 0, 0}});
}

TEST_CASE("the 1.5 click is one flag and one chord, and a held button chords again") {
    check({"rc# mv1 lc1 lr1 rr1", "f..c.", {0, 1, 1}});
    check({"rc# lc1 lr1 lc1 lr1 rr1", "f.c.c.", {0, 1, 2}});
    check({"lc1 rc1 rr1 rc1 rr1 lr1", "..c.c.", {0, 0, 2}});
}

TEST_CASE("a right press outside that joins a chord takes back only its own click") {
    check({"rc# rrF rc- lc1 lr1 rr1", "f...c.", {0, 1, 1}});
}

TEST_CASE("events that cannot follow each other are ignored") {
    check({"lr# rr# lc# lc# lr#", "....o", {1, 0, 0}});
    check({"rc# rc# rr#", "f..", {0, 1, 0}});
}

}  // namespace noripan::test::mines_mouse
