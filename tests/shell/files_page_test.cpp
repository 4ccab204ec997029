#include "os/files.hpp"
#include "support/check.hpp"
#include "support/headless.hpp"

namespace noripan::test {
namespace {

void answer_dialog(Headless& window, FileChosen::Outcome outcome, const std::string& path = "") {
    window.send(FileChosen{outcome, path});
    window.settle();
}

}  // namespace

TEST_CASE("the desktop's dialog is asked first, and its answer is used") {
    const Scratch scratch;
    Headless window("play omok --preset two-players +dialogs");
    window.click("omok/point/7,7");
    window.press(Key{'s'}, {.ctrl = true});
    const FileQuestion asked = window.host().question.value();
    CHECK(asked.kind == FileQuestion::Kind::save);
    CHECK(asked.suggested_name.ends_with(".noripan"));
    CHECK(asked.types.back().extensions == std::vector<std::string>{"psq"});
    CHECK_FALSE(window.sees("files/name"));

    // The dialog has asked about replacing it.
    const std::string file = scratch.write("game.noripan", "old");
    answer_dialog(window, FileChosen::Outcome::chosen, file);
    CHECK_CONTAINS(read_file(file).value(), "stone h8");
    CHECK(window.state().page == Page::game);

    window.press(Key{'s'}, {.ctrl = true});
    window.send(FileChosen{FileChosen::Outcome::chosen, file, ".psq"});
    window.settle();
    CHECK(read_file(scratch.path("game.psq")).value().starts_with("Piskvorky"));

    window.press(Key{'o'}, {.ctrl = true});
    answer_dialog(window, FileChosen::Outcome::cancelled);
    CHECK(window.state().page == Page::game);
}

TEST_CASE("our own page takes over from the desktop's dialog") {
    Headless window("play omok --preset two-players +dialogs");
    window.press(Key{'o'}, {.ctrl = true});
    SUBCASE("where there is none") {
        answer_dialog(window, FileChosen::Outcome::no_dialog);
    }
    SUBCASE("when asked to") {
        window.click("files/own-page");
        CHECK_FALSE(window.host().question);
    }
    SUBCASE("to say why a file is refused") {
        answer_dialog(window, FileChosen::Outcome::chosen, "no such file");
        CHECK_CONTAINS(window.text("notice"), "no such file");
    }
    CHECK(window.sees("files/name"));
}

TEST_CASE("our own page has the usual folders, and lists one type of file on request") {
    const Scratch scratch;
    scratch.write("game.PSQ", "");
    scratch.write("letter.doc", "");
    scratch.write("my game", "");
    Headless window("play omok --preset two-players");
    window.press(Key{'o'}, {.ctrl = true});
    const std::string home = window.text("files/folder");
    window.type(scratch.path(""));
    window.press(Key::enter);
    CHECK(window.sees("files/entry/letter.doc"));
    window.click("files/type/noripan");
    CHECK(window.sees("files/entry/game.PSQ"));
    CHECK(window.sees("files/entry/my game"));
    CHECK_FALSE(window.sees("files/entry/letter.doc"));
    window.click("files/place/home");
    CHECK(window.text("files/folder") == home);
}

TEST_CASE("our own page keeps the picked format for another folder and a bare name") {
    const Scratch scratch;
    Headless window("play omok --preset two-players");
    window.click("omok/point/7,7");
    window.press(Key{'s'}, {.ctrl = true});
    window.click("files/format/psq");
    const auto enter_name = [&](const std::string& name) {
        window.click("files/name");
        window.press(Key{'a'}, {.ctrl = true});
        window.type(name);
        window.press(Key::enter);
    };
    enter_name(scratch.path(""));
    CHECK(window.text("files/name").ends_with(".psq"));
    enter_name("판");
    CHECK(read_file(scratch.path("판.psq")).value().starts_with("Piskvorky"));
}

}  // namespace noripan::test
