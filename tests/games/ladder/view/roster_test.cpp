#include <map>
#include <ranges>

#include "games/ladder/saved_groups.hpp"
#include "games/ladder/view/drawing_lots.hpp"
#include "support/check.hpp"
#include "support/tables.hpp"

namespace noripan::test {
namespace {

void open_from_the_form(Headless& window, const std::string& path) {
    window.click("ladder/open");
    window.type(path);
    window.press(Key::enter);
}

std::string box_of(const Headless& window, const std::string& name) {
    return window.showing("ladder/check/", "☑ " + name).at(0);
}

}  // namespace

TEST_CASE("a teacher makes mixed teams from a workbook, and next week starts from the class") {
    const Scratch scratch;
    const std::string arguments = "play ladder --lang ko --data-dir " + scratch.path("data");
    {
        Headless window(arguments);
        open_from_the_form(window, copy_of(scratch, "rosters/classes.xlsx"));
        CHECK(window.text("ladder/count") == "28");
        window.click(box_of(window, "강하늘"));
        window.click(box_of(window, "윤바다"));
        window.click("ladder/stakes/teams");
        window.click("ladder/teams-by/size");
        window.click("ladder/balance/4");
        window.click("ladder/apart");
        window.click("ladder/apart/person/2");
        window.click("ladder/apart/person/3");
        window.click("ladder/apart/done");
        window.click("ladder/title");
        window.type("과학 모둠");
        window.click("ladder/start");
        CHECK(window.text("ladder/conditions") == "고르게 섞음: 성별 · 조건 적용");
        CHECK_FALSE(window.sees("ladder/gap/0,0"));
        window.click("ladder/trace-all");
        window.click("ladder/copy");
        CHECK(window.host().copied.starts_with(
            "과학 모둠\n2030년 1월 1일 · 26명 · 결석 2명\n\n1팀: "));
        CHECK_CONTAINS(window.host().copied, "\n7팀: ");
    }
    Headless window(arguments);
    window.host().date += std::chrono::days(7);
    window.click("new");
    CHECK(window.text("ladder/count") == "28");
    open_from_the_form(window, copy_of(scratch, "rosters/classes.xlsx"));
    window.click("ladder/start");
    CHECK(window.text("ladder/conditions") == "고르게 섞음: 성별 · 조건 적용");
    REQUIRE(groups_of(window.state()).size() == 1);
    const SavedGroup& kept = groups_of(window.state()).begin()->second;
    REQUIRE(kept.draws.size() == 1);
    CHECK(kept.draws.front().title == "과학 모둠");
    CHECK(kept.draws.front().shares.size() == 7);
}

TEST_CASE("a newcomer joins the group and its round of turns") {
    Headless window("play ladder");
    paste_names(window, "a\nb\nc\nd");
    window.click("ladder/turns");
    window.click("ladder/start");
    window.click("ladder/trace-all");
    window.click("new");
    window.click("ladder/show/text");
    window.click("ladder/names");
    window.press(Key::end, {.ctrl = true});
    window.press(Key::enter);
    window.type("e");
    window.click("ladder/start");
    CHECK(window.text("ladder/conditions") == "By turns: 1 sat out");
    REQUIRE(groups_of(window.state()).size() == 1);
    CHECK(groups_of(window.state()).begin()->second.names == "a\nb\nc\nd\ne");
}

TEST_CASE("the sheet and the encoding can be changed") {
    const Scratch scratch;
    Headless window("play ladder");
    open_from_the_form(window, copy_of(scratch, "rosters/classes.xlsx"));
    window.click("ladder/sheet");
    window.click("ladder/sheet/3반");
    CHECK(window.text("ladder/read/names") == "김민수 · 이가은 · 박지훈");

    open_from_the_form(window, scratch.write("names.txt", "\xD5\xC5\xCE\xB0\n\xCD\xF5\xB7\xBC\n"));
    CHECK(window.text("ladder/encoding/CP936") == "张伟 王芳");
    CHECK(window.text("ladder/count") == "0");
    window.click("ladder/encoding/CP936");
    CHECK(window.text("ladder/read/names") == "张伟 · 王芳");
}

TEST_CASE("a row that was left out can be ticked, and a name corrected") {
    Headless window("play ladder");
    paste_names(window, "번호,성명\n1,김민수\n2,이가운\n3,박지훈\n,Tom Lee");
    CHECK(window.text("ladder/check/4") == "☐ Tom Lee");
    window.click("ladder/check/4");
    window.click("ladder/correct/2");
    window.press(Key{'a'}, {.ctrl = true});
    window.type("이가은");
    window.press(Key::enter);
    CHECK(window.text("ladder/read/names") == "김민수 · 이가은 · 박지훈 · Tom Lee");
}

TEST_CASE("pairs that cannot all be kept apart start no draw") {
    Headless window("play ladder");
    paste_names(window, "a,b,c,d");
    window.click("ladder/stakes/teams");
    window.click("ladder/apart");
    for (const int person : {0, 1, 1, 2, 0, 2}) {
        window.click(fmt::format("ladder/apart/person/{}", person));
    }
    window.click("ladder/apart/done");
    window.click("ladder/start");
    window.wait(Millis(10'000));
    window.settle();
    CHECK_CONTAINS(window.text("message"), "pair");
    CHECK_FALSE(window.sees("ladder/seal"));
}

TEST_CASE("only draws that are made by turns count, for any number picked") {
    Headless window("play ladder");
    paste_names(window, "a,b,c,d,e");
    window.click("ladder/stakes/win");
    std::map<std::string, int> turns;
    const auto draw = [&] {
        window.click("ladder/start");
        window.click("ladder/trace-all");
        const ladder::Visible& shown = match_of<ladder::Game>(window.state()).visible();
        for (const ladder::Path& path : shown.paths) {
            turns[shown.names[path.start()]] += shown.results[path.end()] == "Wins!" ? 1 : 0;
        }
        window.click("new");
    };
    window.click("ladder/turns");
    window.click("ladder/start");
    window.click("new");
    window.click("ladder/turns");
    draw();
    window.click("ladder/turns");
    CHECK(window.showing("ladder/remark/", "had a turn").empty());

    turns.clear();
    window.click("ladder/chosen/more");
    for (int round = 0; round < 5; ++round) {
        draw();
        const auto [fewest, most] = std::ranges::minmax(turns | std::views::values);
        CHECK(most - fewest <= 1);
    }
    CHECK(turns == std::map<std::string, int>{{"a", 2}, {"b", 2}, {"c", 2}, {"d", 2}, {"e", 2}});
}

}  // namespace noripan::test
