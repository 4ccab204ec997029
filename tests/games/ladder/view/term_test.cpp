#include "games/ladder/saved_groups.hpp"
#include "games/ladder/view/drawing_lots.hpp"
#include "support/check.hpp"
#include "support/command_line.hpp"

namespace noripan::test::ladder_term {

/// Five classes of 28, each with its sexes in turn. The second has two of one name.
std::string whole_year() {
    std::string list = "학년,반,번호,이름,성별\n";
    for (int pupil = 0; pupil < 140; ++pupil) {
        const int number = pupil % 28 + 1;
        list += fmt::format("3,{},{},학생{},{}\n", pupil / 28 + 1, number, pupil == 34 ? 30 : pupil,
                            number % 2 == 0 ? "여" : "남");
    }
    return list;
}

struct Teacher {
    Teacher() {
        open_list();
        window->click("ladder/class/2");
    }

    void open_list() {
        window->click("ladder/open");
        window->type(list);
        window->press(Key::enter);
    }

    void draw() {
        window->click("ladder/start");
        window->click("ladder/trace-all");
        window->click("new");
    }

    void come_back_next_week() {
        const CalendarTime date = window->host().date;
        window.emplace(arguments);
        window->host().date = date + std::chrono::days(7);
        window->settle();
    }

    const ladder::SavedGroup& group() { return groups_of(window->state()).at("year 2"); }

    Scratch scratch;
    std::string list = scratch.write("year.csv", whole_year());
    std::string arguments = "play ladder --size 1280x900 --data-dir " + scratch.path("data");
    std::optional<Headless> window{std::in_place, arguments};
};

TEST_CASE_FIXTURE(Teacher, "a class is chosen from a year's list, and its namesakes have numbers") {
    CHECK(window->text("ladder/count") == "28");
    CHECK(window->showing("ladder/check/", "☑ 학생30 (7)").size() == 1);
    window->click("ladder/stakes/order");
    window->click("ladder/start");
    window->click("ladder/trace-all");
    window->click("ladder/copy");
    CHECK_CONTAINS(window->host().copied, "학생30 (3)");
    CHECK_CONTAINS(window->host().copied, "학생30 (7)");

    const std::string command =
        "ladder draw --json --data-dir " + scratch.path("data") + " --names-file " + list;
    CHECK_CONTAINS(run_command(command).errors, "--class: 1, 2, 3, 4, 5");
    CHECK_CONTAINS(run_command(command + " --class 2 --teams 4 --balance 성별").out, "학생30 (7)");
}

TEST_CASE_FIXTURE(Teacher, "a pupil who has left stays out, even when the file is opened again") {
    draw();
    const std::string box = window->showing("ladder/check/", "☑ 학생28").at(0);
    window->click(box);
    window->click("ladder/remove/" + box.substr(box.rfind('/') + 1));
    come_back_next_week();
    CHECK(window->text("ladder/count") == "27");
    open_list();
    window->click("ladder/class/2");
    CHECK(window->text("ladder/count") == "27");
}

TEST_CASE_FIXTURE(Teacher, "the namesake of a pupil who has left stays when the list is renewed") {
    draw();
    const std::string box = window->showing("ladder/check/", "☑ 학생30 (3)").at(0);
    window->click(box);
    window->click("ladder/remove/" + box.substr(box.rfind('/') + 1));
    draw();
    come_back_next_week();
    CHECK(window->text("ladder/count") == "27");
    std::string renewed = whole_year();
    const std::string row = "3,2,3,학생30,남\n";
    scratch.write("year.csv", renewed.erase(renewed.find(row), row.size()));
    open_list();
    window->click("ladder/class/2");
    CHECK(window->showing("ladder/check/", "☑ 학생30").size() == 1);
    CHECK(window->text("ladder/count") == "27");
}

TEST_CASE_FIXTURE(Teacher, "each duty has its own rota, which lasts, and can be reset") {
    window->click("ladder/turns");
    window->click("ladder/rota");
    window->type("Milk");
    draw();
    window->click("ladder/rota");
    window->press(Key{'a'}, {.ctrl = true});
    window->type("Broom");
    window->click("ladder/chosen/more");
    draw();
    draw();
    come_back_next_week();
    CHECK(window->text("ladder/rota-progress") == "4 of 28 have had a turn");
    CHECK(window->showing("ladder/remark/", "had a turn").size() == 4);
    window->click("ladder/rota-reset");
    CHECK(window->text("ladder/rota-progress") == "0 of 28 have had a turn");
    window->click("ladder/rota-undo");
    window->click("ladder/rota-undo");
    CHECK(window->text("ladder/rota-progress") == "2 of 28 have had a turn");
    window->click("ladder/rota/Milk");
    draw();
    CHECK(window->text("ladder/rota-progress") == "2 of 28 have had a turn");
}

TEST_CASE_FIXTURE(Teacher, "next week's teams are all new, and last week's draw opens") {
    window->click("ladder/stakes/teams");
    window->click("ladder/teams-by/size");
    CHECK_FALSE(window->sees("ladder/new-teammates"));
    draw();
    come_back_next_week();
    window->click("ladder/new-teammates");
    window->click("ladder/start");
    CHECK(window->text("ladder/conditions") == "All new teammates");
    window->click("ladder/trace-all");
    for (const auto& old_team : group().draws.at(0).shares) {
        for (const auto& team : group().draws.at(1).shares) {
            CHECK(std::ranges::count_if(team.names, [&](const std::string& name) {
                      return std::ranges::count(old_team.names, name) > 0;
                  }) <= 1);
        }
    }
    window->click("new");
    window->press(Key::f9);
    window->click("ladder/history/1");
    REQUIRE(window->state().page == Page::replay);
    CHECK(match_of<ladder::Game>(shown_table(window->state())).visible().seal ==
          group().draws.at(0).seal);
}

TEST_CASE("the form for who pays has nothing of all that") {
    Headless window("play ladder");
    paste_names(window, "a\nb\nc");
    for (const char* id :
         {"ladder/rota", "ladder/rota-reset", "ladder/class", "ladder/new-teammates"}) {
        CHECK_FALSE(window.sees(id));
    }
}

}  // namespace noripan::test::ladder_term
