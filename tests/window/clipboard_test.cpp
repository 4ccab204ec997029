#include "os/files.hpp"
#include "support/check.hpp"
#include "support/real_window.hpp"

namespace noripan::test {

TEST_CASE_FIXTURE(Desktop, "a paste that comes in pieces is read, or refused with the limit") {
    const Scratch scratch;
    RealWindow window(*this, "play tictactoe --preset two-players --panel open");
    const auto paste = [&](std::size_t padding, const std::function<void()>& check) {
        const std::string game = "noripan-game 1\ngame tictactoe\nsetup two-players\nmoves\n" +
                                 std::string(padding, ' ') + "0 mark 2,2\nend\n";
        const Process holder(
            {"xclip", "-quiet", "-selection", "clipboard", scratch.write("text", game)},
            {"DISPLAY=" + display_name()}, scratch.path("log"));
        // It says that it is waiting before the server knows that it holds the clipboard.
        wait_until("xclip", [&] {
            return Process({"xclip", "-out", "-selection", "clipboard", "-target", "TARGETS"},
                           {"DISPLAY=" + display_name()}, scratch.path("targets"))
                           .wait() == 0 &&
                   contains(*read_file(scratch.path("log")), "Waiting");
        });
        window.press(Key{'v'}, {.ctrl = true});
        check();
    };
    paste(15'000'000, [&] { window.expect_text("tictactoe/cell/2,2", "O"); });
    paste(20'000'000, [&] { window.expect("a refusal", [&] { return window.sees("notice"); }); });
    CHECK_CONTAINS(window.text("notice"), "16 MiB");

    window.click_in_menu("copy");
    window.click("new");
    window.expect_text("tictactoe/cell/2,2", "");
    window.click_in_menu("paste");
    window.expect_text("tictactoe/cell/2,2", "O");
}

TEST_CASE_FIXTURE(Desktop, "another program can paste the result board as a picture") {
    const Scratch scratch;
    RealWindow window(
        *this, scratch.write("draw.noripan",
                             "noripan-game 1\ngame ladder\nsetup draw 1 a,b | x,y\nmoves\nend\n"));
    window.click("ladder/present");
    window.expect("the curtain", [&] { return window.sees("ladder/next"); });
    window.click("ladder/trace-all");
    window.expect("the board", [&] { return window.sees("ladder/copy-picture"); });
    window.click("ladder/copy-picture");
    wait_until("a picture", [&] {
        return Process({"xclip", "-out", "-selection", "clipboard", "-target", "image/png"},
                       {"DISPLAY=" + display_name()}, scratch.path("pasted"))
                   .wait() == 0;
    });
    const std::string pasted = *read_file(scratch.path("pasted"));
    CHECK_CONTAINS(pasted.substr(0, 4), "PNG");
    CHECK_CONTAINS(pasted.substr(pasted.size() - 8), "IEND");
}

}  // namespace noripan::test
