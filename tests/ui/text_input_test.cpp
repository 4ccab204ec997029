#include <SDL.h>

#include "platform/events.hpp"
#include "support/check.hpp"
#include "support/headless.hpp"
#include "ui/typefaces.hpp"

namespace noripan::test {
namespace {

/// Sends SDL's own events through the real reader.
struct Typist {
    Headless window{"play ladder"};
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
    window.click("ladder/start");
    CHECK(window.text("ladder/name/1") == "가나다");
}

TEST_CASE_FIXTURE(Typist, "a key that overtakes its syllable comes after it") {
    compose("가");
    window.press(Key::enter);
    compose("");
    commit("가");
    compose("나");
    commit(",");
    commit("나");
    compose("나");
    window.click("ladder/group-name");
    commit("나");
    CHECK(text() == "가\n나,나");
    CHECK(window.text("ladder/group-name").empty());
}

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

TEST_CASE_FIXTURE(Typist, "a character that the main font lacks comes from another") {
    constexpr char32_t alef = U'א';
    ui::Typefaces faces(window.host());
    REQUIRE_FALSE(faces.main(ui::Weight::regular).has(alef));
    CHECK(faces.with(ui::Weight::regular, alef).has(alef));
    commit("א");
    CHECK(text() == "א");
}

}  // namespace noripan::test
