#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <thread>

#include <fmt/format.h>

#include "os/files.hpp"
#include "support/check.hpp"
#include "support/command_line.hpp"
#include "support/real_window.hpp"

// Installs the Windows program into a new Wine prefix, for a user with a Korean name and language,
// plays it, and removes it. NORIPAN_WINDOWS_BUILD names the folder with the installer.

namespace noripan::test {
namespace {

using namespace std::chrono_literals;
using Command = std::vector<std::string>;

class KoreanWindows {
public:
    KoreanWindows() {
        // Wine takes its language from a locale, which need not be installed.
        must_run({"localedef", "-i", "ko_KR", "-f", "UTF-8", scratch.path("ko_KR.UTF-8")});
        must_run({source_path("packaging/windows/make-prefix")});
    }
    KoreanWindows(const KoreanWindows&) = delete;
    KoreanWindows& operator=(const KoreanWindows&) = delete;
    ~KoreanWindows() {
        run({"wineserver", "--kill"});
        run({"wineserver", "--wait"});
    }

    /// Returns what it wrote.
    std::string run(const Command& command) {
        const std::string log = scratch.path(fmt::format("log-{}", ++commands_));
        last_status_ = Process(command, environment, log).wait();
        return read_file(log).value_or("");
    }

    void must_run(const Command& command) {
        const std::string output = run(command);
        REQUIRE_MESSAGE(last_status_ == 0, command.front(), " wrote: ", output);
    }

    RealWindow open(std::string_view arguments) {
        return {desktop, arguments, environment, {"wine", program}};
    }

    Desktop desktop;
    Scratch scratch;
    std::string user = scratch.path("prefix/drive_c/users/홍길동/");
    std::string folder = user + "AppData/Local/Programs/Noripan/";
    std::string program = folder + "noripan.exe";
    std::string console = folder + "noripan.com";
    std::string data = user + "AppData/Local/Noripan";
    std::string shortcut =
        user + "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/놀이판 Noripan.lnk";
    Command environment{"WINEPREFIX=" + scratch.path("prefix"),
                        "HOME=" + scratch.path(""),
                        "USER=홍길동",
                        "DISPLAY=" + desktop.display_name(),
                        "LOCPATH=" + scratch.path(""),
                        "LANG=ko_KR.UTF-8",
                        "WINEDEBUG=-all",
                        "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe="};

private:
    int commands_ = 0;
    int last_status_ = 0;
};

void win_minesweeper(RealWindow& window) {
    window.click(mines_cell({4, 4}));
    window.press(Key::f3);
    window.expect("the mines", [&] { return window.showing("mines/cell/", "*").size() == 10; });
    window.expect("a win", [&] {
        if (const auto safe = window.showing("mines/cell/", ""); !safe.empty()) {
            window.click(safe.front());
        }
        return window.map().status == "won";
    });
}

void play_every_game(KoreanWindows& windows) {
    RealWindow window = windows.open("play mines --preset beginner --seed window");
    CHECK(window.text("new") == "새 게임");
    win_minesweeper(window);
    const auto go_to = [&](const std::string& game, const std::string& preset) {
        window.click("nav/" + game);
        window.expect(game, [&] { return window.map().game == game; });
        window.click("preset/" + preset);
        if (window.sees("setup/start")) {
            window.press(Key::enter);
            window.expect("the board", [&] { return !window.sees("setup/start"); });
        }
        window.press(Key::f3);
        window.expect("the overlay", [&] { return window.map().assisted; });
    };

    go_to("baseball", "three");
    window.type(window.text("baseball/answer"));
    window.press(Key::enter);
    window.expect_status("won");

    go_to("ladder", "classic");
    window.click("ladder/gap/0,1");
    window.expect_text("ladder/result/0", "1");
    window.click("ladder/trace-all");
    window.expect_status("done");

    go_to("tictactoe", "two-players");
    window.expect_text("tictactoe/value/1,1", "무승부");
    for (const char* cell : {"0,0", "0,1", "1,0", "1,1", "2,0"}) {
        window.click(fmt::format("tictactoe/cell/{}", cell));
    }
    window.expect_status("won");

    go_to("omok", "two-players");
    window.expect("the best line", [&] { return window.sees("omok/verdict"); });
    for (int stone = 0; stone < 9; ++stone) {
        window.click(fmt::format("omok/point/{},{}", 3 + stone / 2, 5 + stone % 2));
    }
    window.expect_status("won");
    window.press(Key{'q'}, {.ctrl = true});
    CHECK(window.process().wait() == 0);
}

void check_command_line(KoreanWindows& windows) {
    for (const char* line :
         {"mines deal --preset expert --seed 씨앗 --json --lang en",
          "mines deal --preset expert --no-guess --seed b --json --lang en",
          "mines deal --preset nonsense --lang en", "tictactoe solve O...X.... --lang ko"}) {
        Command command = split_words(line);
        command.insert(command.begin(), {"wine", windows.console});
        const Printed on_linux = run_command(line);
        CHECK(windows.run(command) == on_linux.out + on_linux.errors);
    }
    CHECK_CONTAINS(windows.run({"sh", "-c", R"(printf 'START 15\r\nBEGIN\r\nEND\r\n' | wine "$0")",
                                windows.folder + "pbrain-noripan.exe"}),
                   "7,7");

    // Each system reads what the other stored.
    const Printed records = run_words({"records", "--json", "--data-dir", windows.data});
    CHECK_CONTAINS(records.out, R"("game":"omok")");
    CHECK(windows.run({"wine", windows.console, "records", "--json"}) == records.out);
    const std::string file = windows.user + "점심 내기.noripan";
    const std::string drawn = windows.run({"wine", windows.console, "ladder", "draw", "--names",
                                           "가은,도담", "--seed", "a", "--save", file, "--json"});
    CHECK(drawn == run_command("ladder draw --names 가은,도담 --seed a --json --data-dir " +
                               windows.scratch.path("linux"))
                       .out);
    CHECK(windows.run({"wine", windows.console, "info", file, "--json"}) ==
          run_words({"info", file, "--json"}).out);
}

void check_two_windows_and_a_kill(KoreanWindows& windows) {
    const std::string data = " --data-dir " + windows.scratch.path("linux");
    {
        RealWindow first = windows.open("play tictactoe --preset two-players" + data);
        first.click("tictactoe/cell/0,0");
        first.expect_text("tictactoe/cell/0,0", "O");
        RealWindow second = windows.open("play tictactoe --preset two-players" + data);
        CHECK(second.text("tictactoe/cell/0,0").empty());
        for (const char* cell : {"0,1", "0,0", "1,1", "1,0", "2,1"}) {
            second.click(fmt::format("tictactoe/cell/{}", cell));
        }
        second.expect_status("won");
        std::this_thread::sleep_for(200ms);
        first.process().end(SIGKILL);
        second.process().end(SIGKILL);
    }
    CHECK_CONTAINS(run_command("records --json" + data).out, R"("game":"tictactoe")");
    const RealWindow on_linux(windows.desktop, "play tictactoe" + data);
    CHECK(on_linux.showing("tictactoe/cell/", "O") == Command{"tictactoe/cell/0,0"});
}

/// With nowhere to write errors, as from the Start menu.
Process start_from_menu(KoreanWindows& windows, const std::string& variable) {
    Command environment = windows.environment;
    environment.push_back(variable);
    return {{"wine", windows.program, "play", "tictactoe", "--size", "1000x700"},
            environment,
            "/dev/null"};
}

/// Smaller than the game's window, and larger than those that Wine makes for itself.
bool shows_box(Desktop& desktop) {
    const int width = desktop.window_size().width;
    return width > 200 && width < 900;
}

void click_at(Desktop& desktop, Point pixel) {
    desktop.move_pointer(pixel);
    desktop.button(Button::left, true);
    desktop.button(Button::left, false);
}

/// Until its box has closed. Without a window manager, keys do not reach one.
void press_last_button(Desktop& desktop) {
    wait_until("the box to close", [&] {
        const GridSize box = desktop.window_size();
        click_at(desktop,
                 {static_cast<float>(box.width - 40), static_cast<float>(box.height - 17)});
        std::this_thread::sleep_for(500ms);
        return !shows_box(desktop);
    });
}

void check_room(KoreanWindows& windows) {
    const std::string data = "--data-dir " + windows.scratch.path("room");
    RealWindow host = windows.open(data);
    host.click("nav/together");
    host.click("together/open");
    host.click("room/game/tictactoe");
    host.expect("the game", [&] { return !host.sees("room/variant/easy"); });
    const std::string moves = windows.scratch.write("moves", "mark 0,1\nmark 1,1\n");
    Process guest({"sh", "-c", R"(wine "$0" join "$1" --stdio <"$2")", windows.console,
                   host.text("room/link"), moves},
                  windows.environment, windows.scratch.path("guest"));
    host.expect_text("room/count", "1");
    host.click("room/start");
    host.click("tictactoe/cell/0,0");
    host.expect_text("tictactoe/cell/0,1", "X");
    host.process().end(SIGKILL);

    RealWindow again = windows.open(data);
    again.click("together/reopen");
    again.click("tictactoe/cell/1,0");
    again.expect_text("tictactoe/cell/1,1", "X");
    again.click("tictactoe/cell/2,0");
    again.click("room/lobby");
    again.click("room/leave");
    again.click("confirm/yes");
    CHECK(guest.wait() == 0);
    CHECK_CONTAINS(*read_file(windows.scratch.path("guest")), R"({"games":1,"wins":0})");
}

void check_system_dialogs(KoreanWindows& windows) {
    Desktop& desktop = windows.desktop;

    {
        Process without_opengl = start_from_menu(windows, "MESA_GL_VERSION_OVERRIDE=2.1");
        wait_until("a message box", [&] { return shows_box(desktop); });
        press_last_button(desktop);
        CHECK(without_opengl.wait() == 1);
    }
    const Process program = start_from_menu(windows, "LIBGL_ALWAYS_SOFTWARE=1");
    wait_until("the window", [&] { return desktop.window_size().width == 1000; });
    wait_until("the Save dialog", [&] {
        desktop.focus(true);
        desktop.key(Key{'s'}, {.ctrl = true});
        std::this_thread::sleep_for(500ms);
        return shows_box(desktop);
    });
    press_last_button(desktop);
    CHECK(desktop.window_size().width == 1000);
}

}  // namespace

TEST_CASE("the Windows program starts under each of its names" * doctest::test_suite("wine-start") *
          doctest::skip()) {
    const char* const build = std::getenv("NORIPAN_WINDOWS_BUILD");
    REQUIRE(build != nullptr);
    KoreanWindows windows;
    windows.program = fmt::format("{}/noripan.exe", build);
    CHECK_CONTAINS(windows.run({"wine", fmt::format("{}/noripan.com", build), "--version"}),
                   NORIPAN_VERSION);
    CHECK_CONTAINS(windows.run({"sh", "-c", R"(echo ABOUT | wine "$0")",
                                fmt::format("{}/pbrain-noripan.exe", build)}),
                   "Noripan");
    RealWindow window = windows.open("play mines --preset beginner --seed window");
    win_minesweeper(window);
}

TEST_CASE("another program reads and plays the window through MSAA" *
          doctest::test_suite("wine-reader") * doctest::skip()) {
    const char* const build = std::getenv("NORIPAN_WINDOWS_BUILD");
    REQUIRE(build != nullptr);
    KoreanWindows windows;
    windows.program = fmt::format("{}/noripan.exe", build);
    // Each is a suite of msaa/checks.cpp.
    for (const auto& [suite, arguments] :
         {std::pair("tictactoe", "play tictactoe --preset two-players"),
          {"mines", "play mines --preset expert --seed window"}}) {
        RealWindow window = windows.open(arguments);
        windows.desktop.focus(true);
        windows.must_run({"wine", fmt::format("{}/msaa_client.exe", build),
                          fmt::format("--test-suite={}", suite)});
        window.press(Key{'q'}, {.ctrl = true});
        CHECK(window.process().wait() == 0);
    }
}

TEST_CASE("the installer's program plays every game in Korean, and its data outlasts it" *
          doctest::test_suite("wine") * doctest::skip()) {
    const char* const build = std::getenv("NORIPAN_WINDOWS_BUILD");
    REQUIRE(build != nullptr);
    KoreanWindows windows;
    windows.must_run(
        {"wine", fmt::format("{}/noripan-{}-setup.exe", build, NORIPAN_VERSION), "/S"});
    REQUIRE(file_exists(windows.program));
    CHECK(file_exists(windows.shortcut));
    CHECK(file_exists(windows.folder + "licences/libsdl2.txt"));
    const Command association{"wine", "reg", "query", R"(HKCU\Software\Classes\.noripan)"};
    CHECK_CONTAINS(windows.run(association), "Noripan.Game");

    play_every_game(windows);
    check_command_line(windows);
    check_two_windows_and_a_kill(windows);
    check_room(windows);
    check_system_dialogs(windows);

    const std::string records = run_words({"records", "--data-dir", windows.data}).out;
    windows.run({"wine", windows.folder + "uninstall.exe", "/S"});
    // It goes on from a copy of itself.
    wait_until("the uninstaller", [&] {
        return !file_exists(windows.folder) && !contains(windows.run(association), "Noripan.Game");
    });
    CHECK_FALSE(file_exists(windows.shortcut));
    CHECK(run_words({"records", "--data-dir", windows.data}).out == records);
}

}  // namespace noripan::test
