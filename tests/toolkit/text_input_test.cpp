#include <cstdlib>
#include <filesystem>

#include <SDL.h>

#include "platform/input/events.hpp"
#include "support/check.hpp"
#include "support/headless.hpp"

namespace noripan::test {
namespace {

/// Sends SDL's own events through the real reader.
struct Typist {
    Headless window{"play ladder --panel open"};
    platform::EventReader reader;

    Typist() { window.click("ladder/names"); }

    void send(const SDL_Event& event) {
        std::vector<InputEvent> events;
        reader.read(event, window.host().time, events);
        window.app().frame(events);
        window.settle();
    }
    void compose(std::string_view text) {
        SDL_Event event{.edit = {.type = SDL_TEXTEDITING}};
        text.copy(event.edit.text, sizeof event.edit.text - 1);
        send(event);
    }
    void commit(std::string_view text) {
        SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
        text.copy(event.text.text, sizeof event.text.text - 1);
        send(event);
    }
    void key(SDL_Keycode code, Uint16 held = KMOD_NONE, SDL_Scancode place = SDL_SCANCODE_UNKNOWN) {
        send({.key = {.type = SDL_KEYDOWN,
                      .keysym = {.scancode = place, .sym = code, .mod = held}}});
    }
    void click(const std::string& id) {
        const Point at = window.rect(id).centre();
        const auto x = static_cast<int>(at.x);
        const auto y = static_cast<int>(at.y);
        send({.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
        for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
            send({.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
        }
    }
    void type_syllable(std::string_view first_stroke, std::string_view syllable) {
        compose(first_stroke);
        compose(syllable);
        compose("");
        commit(syllable);
    }
    std::string text() const { return window.text("ladder/names"); }
};

}  // namespace

TEST_CASE_FIXTURE(Typist, "the syllable being composed shows, and a click on Start keeps it once") {
    commit("A,");
    type_syllable("ㄱ", "가");
    const Rect caret = window.host().caret.value();
    type_syllable("ㄴ", "나");
    compose("ㄷ");
    CHECK(text() == "A,가나ㄷ");
    compose("다");
    CHECK(window.host().caret.value().x > caret.x);
    CHECK(window.host().caret.value().height < 30);
    click("ladder/start");
    CHECK(window.text("ladder/name/1") == "가나다");
}

TEST_CASE_FIXTURE(Typist, "a key that overtakes its syllable comes after it") {
    compose("가");
    key(SDLK_RETURN);
    compose("");
    commit("가");
    compose("나");
    commit(",");
    commit("나");
    compose("나");
    click("ladder/group-name");
    commit("나");
    CHECK(text() == "가\n나,나");
    CHECK(window.text("ladder/group-name").empty());
}

TEST_CASE_FIXTURE(Typist, "an interrupted syllable stays once, however late its copy comes") {
    compose("수");
    SUBCASE("another field") {
        click("ladder/group-name");
    }
    SUBCASE("a button") {
        click("nav/settings");
        click("back");
    }
    SUBCASE("Tab") {
        key(SDLK_TAB);
    }
    SUBCASE("another window") {
        send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    }
    window.wait(std::chrono::minutes(1));
    compose("");
    // Fcitx sends no copy.
    CHECK(text() == "수");
    click("ladder/group-name");
    commit("수");
    CHECK(window.text("ladder/group-name").empty());
    type_syllable("ㅅ", "수");
    CHECK(window.text("ladder/group-name") == "수");
    CHECK(text() == "수");
}

TEST_CASE_FIXTURE(Typist, "Ctrl keeps the syllable that it ends, and types no digit") {
    compose("수");
    key(SDLK_LCTRL, KMOD_LCTRL, SDL_SCANCODE_LCTRL);
    commit("수");
    compose("");
    key(SDLK_9, KMOD_LCTRL, SDL_SCANCODE_9);
    commit("9");
    CHECK(text() == "수");
}

TEST_CASE_FIXTURE(Typist, "a syllable begun on a board does not follow into a field") {
    key(SDLK_2, KMOD_LCTRL, SDL_SCANCODE_2);
    compose("ㅂ");
    key(SDLK_o, KMOD_LCTRL);
    compose("");
    commit("ㅂ");
    CHECK(window.text("files/name").empty());
}

#ifndef _WIN32
TEST_CASE("a typed folder is entered, and the name field keeps the keyboard") {
    namespace fs = std::filesystem;
    const Scratch scratch;
    const fs::path top = fs::canonical(scratch.path(""));
    fs::create_directories(top / "a/.b");
    fs::create_directory_symlink(top / "a/.b", top / "a/link");
    Headless window("play tictactoe --preset two-players");
    const auto submit = [&](const std::string& name) {
        window.press(Key{'a'}, {.ctrl = true});
        window.type(name);
        REQUIRE(window.text("files/name") == name);
        window.press(Key::enter);
    };
    SUBCASE("open") {
        window.press(Key{'o'}, {.ctrl = true});
    }
    SUBCASE("save") {
        window.press(Key{'s'}, {.ctrl = true});
        submit(scratch.write("taken", ""));
        window.click("files/keep");
    }
    std::vector<std::pair<std::string, fs::path>> steps{
        {top, top},   {"a/.b", top / "a/.b"},   {"..", top / "a"}, {".", top / "a"},
        {"../", top}, {"a/link", top / "a/.b"}, {"../..", top},    {"a", top / "a"}};
    if (const char* home = std::getenv("HOME"); home != nullptr && fs::is_directory(home)) {
        steps.emplace_back("~", fs::canonical(home));
    }
    for (const auto& [name, folder] : steps) {
        submit(top / "missing/file");
        CHECK(window.sees("notice"));
        submit(name);
        CHECK(window.text("files/folder") == folder.string());
        CHECK(window.text("files/name") == window.state().file_dialog.suggested_name);
        CHECK_FALSE(window.sees("notice"));
    }
}
#endif

TEST_CASE_FIXTURE(Typist, "text is selected, cut, pasted and undone, with emoji whole") {
    commit("one 😀 two");
    window.press(Key::left, {.ctrl = true, .shift = true});
    window.press(Key{'x'}, {.ctrl = true});
    window.press(Key::home);
    window.press(Key{'v'}, {.ctrl = true});
    window.press(Key::erase);
    CHECK(text() == "twone 😀 ");
    window.press(Key{'z'}, {.ctrl = true});
    window.press(Key{'z'}, {.ctrl = true});
    CHECK(text() == "one 😀 ");
    window.host().copied = std::string(40'000, 'x');
    window.press(Key{'v'}, {.ctrl = true});
    CHECK(text() == "one 😀 ");
    CHECK_CONTAINS(window.text("message"), "too long");
}

}  // namespace noripan::test
