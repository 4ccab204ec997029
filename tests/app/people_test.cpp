#include "store/people.hpp"

#include "os/files.hpp"
#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/headless.hpp"

namespace noripan::test::people {
namespace {

struct Family {
    Scratch scratch;
    std::string data = " --data-dir " + scratch.path("data");

    std::string records_of(const std::string& name) const {
        return run_command("records --csv --person " + name + data).out;
    }
};

void name_person(Headless& window, const std::string& control, std::string_view name) {
    window.click("nav/people");
    window.click(control);
    window.press(Key{'a'}, {.ctrl = true});
    window.type(name);
    window.click("people/done");
    window.settle();
}

void switch_to(Headless& window, const std::string& place) {
    window.click("nav/people");
    window.click("people/" + place);
    window.settle();
}

void let_first_side_win(Headless& window) {
    for (const std::string& cell : split_words("0,0 0,1 1,1 0,2 2,2")) {
        window.click("tictactoe/cell/" + cell);
    }
}

TEST_CASE_FIXTURE(Family, "each person has their own games, records and lessons") {
    {
        Headless window("play tictactoe --preset two-players --theme light" + data);
        let_first_side_win(window);
        window.click("nav/baseball");
        window.type("111");
        window.press(Key::enter);
        name_person(window, "people/1/edit", "Ann");
        name_person(window, "people/add", "보라");
        CHECK(window.text("nav/people") == "보라");
        CHECK(window.state().settings.theme == ui::ThemeChoice::light);
        window.click("nav/baseball");
        CHECK_FALSE(window.sees("baseball/row/1"));
        for (const char* id : {"nav/learn", "learn/puzzle", "practice/show", "confirm/yes"}) {
            window.click(id);
        }
    }
    Headless window(data);
    CHECK(window.text("nav/people") == "보라");
    window.click("nav/learn");
    CHECK(window.text("learn/rating") == "760");
    switch_to(window, "1");
    CHECK(window.text("baseball/row/1").starts_with("111"));
    window.click("nav/learn");
    CHECK(window.text("learn/rating") == "800");
    CHECK_CONTAINS(records_of("Ann"), "tictactoe");
    CHECK_FALSE(contains(records_of("보라"), "tictactoe"));
    CHECK(run_command("records --person Nobody" + data).status == 1);
}

TEST_CASE_FIXTURE(Family, "a match shows in both people's records, also after a new name") {
    Headless window("play mines" + data);
    name_person(window, "people/1/edit", "Ann");
    name_person(window, "people/add", "Bo");
    window.click("nav/tictactoe");
    window.start_with({"preset/two-players", "setup/person/Ann"});
    // Sides swap, so Bo wins the first and the third.
    for (int game = 0; game < 3; ++game) {
        let_first_side_win(window);
        window.click("again");
    }
    window.click("nav/records");
    CHECK(window.text("records/rival/Ann") == "Won 2, lost 1");
    window.click("records/row/2");
    CHECK(window.text("tictactoe/player/O") == "Ann");

    name_person(window, "people/2/edit", "Cy");
    switch_to(window, "1");
    window.click("nav/records");
    window.click("records/game/tictactoe");
    CHECK(window.text("records/rival/Cy") == "Won 1, lost 2");
}

TEST_CASE_FIXTURE(Family, "a game keeps its rival, whatever is chosen on a card meanwhile") {
    Headless window("play mines" + data);
    name_person(window, "people/add", "Ann");
    name_person(window, "people/add", "Bo");
    window.click("nav/tictactoe");
    window.start_with({"preset/two-players", "setup/person/Ann"});
    window.click("setup");
    window.click("setup/person/Player 1");
    window.click("setup/close");
    window.click("nav/omok");
    window.start_with({"preset/two-players", "setup/person/Player 1"});
    CHECK(window.text("omok/player/W") == "Player 1");
    window.click("nav/tictactoe");
    let_first_side_win(window);
    window.click("nav/records");
    CHECK(window.text("records/rival/Ann") == "Won 1, lost 0");
}

TEST_CASE_FIXTURE(Family, "a guest who becomes a person keeps their score, under one name") {
    Headless window("play tictactoe" + data);
    window.click("preset/two-players");
    window.click("players/2");
    window.type("ann");
    window.click("setup/start");
    let_first_side_win(window);
    name_person(window, "people/add", "Ann");
    name_person(window, "people/add", "ANN");
    CHECK(window.state().people.all.size() == 2);
    window.click("people/cancel");
    switch_to(window, "1");
    window.click("nav/records");
    window.click("records/game/tictactoe");
    CHECK(window.text("records/rival/Ann") == "Won 1, lost 0");
}

TEST_CASE_FIXTURE(Family, "a deleted person's data is gone, and nobody else's") {
    Headless window("play tictactoe --preset two-players" + data);
    let_first_side_win(window);
    window.click("nav/people");
    window.click("people/1/edit");
    CHECK_FALSE(window.sees("people/delete"));
    window.click("people/cancel");
    name_person(window, "people/add", "Bo");
    const std::string second = store::folder_of(scratch.path("data"), window.state().person);
    const auto remove = [&](const std::string& place) {
        for (const std::string& id : std::array<std::string, 4>{
                 "nav/people", "people/" + place + "/edit", "people/delete", "confirm/yes"}) {
            window.click(id);
        }
        window.settle();
    };
    SUBCASE("the one who is playing") {
        remove("2");
        CHECK(window.text("nav/people") == "Me");
        CHECK_FALSE(file_exists(second));
        CHECK_CONTAINS(run_command("records" + data).out, "tictactoe");
    }
    SUBCASE("the first") {
        replace_file(scratch.path("data/notes.txt"), "mine");
        remove("1");
        CHECK(window.text("people/1") == "Bo");
        CHECK_FALSE(file_exists(scratch.path("data/noripan.db")));
        CHECK(file_exists(scratch.path("data/notes.txt")));
        CHECK(Headless(data).text("nav/people") == "Bo");
    }
    SUBCASE("but not while another window has them") {
        const Headless other(data);
        switch_to(window, "1");
        remove("2");
        CHECK_CONTAINS(window.text("notice"), "another window");
        CHECK(file_exists(second));
    }
}

TEST_CASE_FIXTURE(Family, "two people cannot have one name, and no export replaces a database") {
    Headless window("play mines" + data);
    name_person(window, "people/add", "Bo");
    CHECK(store::is_database_file(
        scratch.path("data"),
        store::database_path(store::folder_of(scratch.path("data"), window.state().person))));
    name_person(window, "people/add", " Bo");
    CHECK_CONTAINS(window.text("message"), "that name already");
}

}  // namespace

}  // namespace noripan::test::people
