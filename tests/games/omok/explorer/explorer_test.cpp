#include <fmt/format.h>

#include "games/omok/explorer/tasks.hpp"
#include "games/omok/positions.hpp"
#include "store/database.hpp"
#include "store/sql.hpp"
#include "store/store.hpp"
#include "support/check.hpp"
#include "support/headless.hpp"

namespace noripan::test::omok_explorer {

using namespace omok;

/// Each game is Black's points, a space and the moves.
std::string database(std::initializer_list<std::string_view> games) {
    std::string xml = R"(<database><rules><rule id="1" category="1"/></rules><games>)";
    for (std::string_view game : games) {
        const std::string_view points = take_word(game);
        xml += fmt::format(R"(<game rule="1" bresult="{}"><move>{}</move></game>)", points, game);
    }
    return xml + "</games></database>";
}

struct Explorer {
    Scratch scratch;
    store::Store store{scratch.path("data")};

    /// What the player is told.
    std::string import(std::string_view name, const std::string& content) {
        const StoreAnswer answer = import_to_explorer(scratch.write(name, content))(store, {});
        return (answer.complaint ? answer.complaint : answer.good_news)(Language::english);
    }
    ExplorerGames games() { return std::any_cast<ExplorerGames>(open_explorer()(store, {}).kept); }
};

TEST_CASE_FIXTURE(Explorer, "a game is imported once, and stays while any file has it") {
    const std::string old = database({"1 h8 h9", "1 h8 h9", "0 h8 i9"});
    CHECK_CONTAINS(import("old.rif", old), "3 games were added");
    CHECK_CONTAINS(import("copy.rif", old + "\r\n"), "already");
    CHECK_CONTAINS(import("one.sgf", "(;RU[renju]RE[W+];B[hh];W[ig])"), "already");
    CHECK_CONTAINS(import("new.rif", database({"0 h8 i9", "0.5 h8 g7"})), "1 game was added");
    REQUIRE(games().files.size() == 2);
    CHECK(games().imported->size() == 4);

    store::Store other_window(scratch.path("data"));
    remove_from_explorer(games().files[0].digest)(other_window, {});
    CHECK(games().files.at(0).name == "new.rif");
    CHECK(games().imported->size() == 2);
}

TEST_CASE_FIXTURE(Explorer, "faulty games are named and left out, and a broken file adds nothing") {
    const std::string said = import("a.rif", database({"1 h8 h9", "1 h8 z9", "1 h8 h8", "1"}));
    CHECK_CONTAINS(said, "1 game was added");
    CHECK_CONTAINS(said, "3 records were left out");
    CHECK_CONTAINS(said, "Game 2: Move 2 is not a point");
    CHECK_CONTAINS(import("cut.rif", database({"1 a1", "1 b2"}).substr(0, 120)), "RIF format");
    CHECK_CONTAINS(import("problem.sgf", "(;AB[aa];W[hh])"), "no game of Omok");
    CHECK(games().imported->size() == 1);
}

TEST_CASE_FIXTURE(Explorer, "a database counts under any name, and a won game with variations") {
    const std::string licence = "<!--" + std::string(900, 'x') + "-->";
    CHECK_CONTAINS(import("a.xml", database({"1 h8 h9", "1 h8 z9"}) + licence), "1 game was added");
    CHECK_CONTAINS(import("a.txt", licence + "<database><games><game><move>h8 i9</move></game>"
                                             "</games></database>"),
                   "1 game was added");
    CHECK_CONTAINS(import("won.sgf", "(;B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db]"
                                     "(;B[ea])(;B[hh]))"),
                   "1 game was added");
}

TEST_CASE_FIXTURE(Explorer, "a database from before the explorer gains its table") {
    store::open_for_writing(scratch.path("data"))
        ->exec("DROP TABLE omok_files; PRAGMA user_version = 6");
    CHECK_CONTAINS(import("a.rif", database({"1 h8"})), "1 game was added");
}

TEST_CASE("an opened database with a faulty game goes to the explorer") {
    const Scratch scratch;
    Headless window(scratch.write("club.rif", database({"1 h8 h9", "1 h8 z9"})));
    window.click("nav/omok");
    window.choose_preset("analysis");
    window.click("omok/list/explorer");
    window.click("omok/explorer/rule/renju");
    CHECK_CONTAINS(window.text("omok/explorer/move/h8"), "1 game. Black won 1");
}

TEST_CASE("the explorer shows own and imported games beside the engine, and lets go of a file") {
    const Scratch scratch;
    Headless window("play omok --preset two-players");
    for (const Cell point : points_of("h8h7i8i7j8j7k8k7l8")) {
        window.click("omok/point/" + to_text(point));
    }
    window.choose_preset("analysis");
    window.click("omok/list/explorer");
    window.click("omok/explorer/move/h8");
    CHECK_CONTAINS(window.text("omok/explorer/move/h9"), "1 game. Black won 1, White won 0");
    CHECK_CONTAINS(window.text("omok/explorer/move/h9"), "The engine gives White");

    window.click("omok/explorer/import");
    window.type(scratch.write("club.sgf", "(;RE[W+];B[hh];W[gh])(;RU[renju];B[hh];W[gg])"));
    window.press(Key::enter);
    CHECK_CONTAINS(window.text("omok/explorer/move/h9"), "2 games. Black won 1, White won 1");
    window.click("omok/explorer/source/imported");
    CHECK_CONTAINS(window.text("omok/explorer/move/h9"), "1 game. Black won 0, White won 1");
    window.click("omok/point/8,8");
    window.click("omok/explorer/rule/renju");
    CHECK(window.text("omok/rule") == "renju");

    window.click("omok/start");
    CHECK(window.sees("omok/explorer/move/h8"));
    window.click("omok/explorer/remove/1");
    CHECK_FALSE(window.sees("omok/explorer/move/h8"));
}

}  // namespace noripan::test::omok_explorer
