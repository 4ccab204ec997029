#include "support/check.hpp"
#include "support/ibus.hpp"
#include "support/real_window.hpp"

namespace noripan::test {
namespace {

/// The ladder's form with ibus-hangul in Hangul mode, and the keyboard in the field for names.
struct KoreanDesktop {
    static constexpr Modifiers ctrl{.ctrl = true};
    const std::string names = "ladder/names";
    const std::string group = "ladder/group-name";

    Desktop desktop;
    Ibus ibus{desktop};
    RealWindow window{desktop, "play ladder --panel open", ibus.environment()};

    KoreanDesktop() {
        window.click(names);
        // Text comes only once the field has been drawn with its caret, which the map does not say.
        window.expect("a letter", [&] {
            window.type("x");
            return !window.text(names).empty();
        });
        window.press(Key{'a'}, ctrl);
        window.press(Key::backspace);
        window.expect_text(names, "");
        window.press(Key::space, {.shift = true});
    }

    /// By the letters that a Latin keyboard has on the keys.
    void type(std::string_view keys, const std::string& id, const std::string& wanted) {
        window.type(keys);
        window.expect_text(id, wanted);
    }
    void shortcut(char32_t letter, const std::string& id, const std::string& wanted) {
        window.press(Key{letter}, ctrl);
        window.expect_text(id, wanted);
    }
};

}  // namespace

TEST_CASE_FIXTURE(KoreanDesktop, "with ibus-hangul, shortcuts work in the middle of a syllable") {
    type("rk", names, "가");
    window.press(Key{'a'}, ctrl);
    shortcut('x', names, "");
    type("sk", names, "나");
    shortcut('v', names, "나가");
    shortcut('z', names, "나");
    type(",", names, "나,");
    type("ek", names, "나,다");
    window.press(Key::enter, ctrl);
    window.expect_text("ladder/name/1", "다");

    shortcut('2', "baseball/entry", "");
    type("1", "baseball/entry", "1");
    shortcut('v', "baseball/entry", "1가");
    shortcut('o', "files/name", "");
    type("rk", "files/name", "가");
    window.press(Key::f1);
    window.expect("the help", [&] { return !window.sees("files/name"); });
}

TEST_CASE_FIXTURE(KoreanDesktop, "with ibus-hangul, a syllable stays once where it was typed") {
    type("qkralstn", names, "박민수");
    window.click(group);
    type("1", group, "1");
    type("zjvl", group, "1커피");

    // These keys reach the input method before the program has heard its answer to the first.
    window.process().pause_during([&] {
        for (const char c : std::string_view(",alstn zj")) {
            desktop.key(c == ' ' ? Key::space : Key{static_cast<char32_t>(c)}, {});
        }
    });
    window.expect_text(group, "1커피,민수 커");

    desktop.focus(false);
    desktop.focus(true);
    type("2", group, "1커피,민수 커2");
    type("rk", group, "1커피,민수 커2가");
    window.press(Key{'2'}, ctrl);
    window.expect_text("baseball/entry", "");
    type("3", "baseball/entry", "3");
    shortcut('3', names, "박민수");
}

}  // namespace noripan::test
