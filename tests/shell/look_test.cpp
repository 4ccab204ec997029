#include <cmath>

#include <fmt/format.h>

#include "support/check.hpp"
#include "support/headless.hpp"
#include "toolkit/paint/theme.hpp"

namespace noripan::test {
namespace {

double luminance(Colour colour) {
    const auto linear = [](double channel) {
        channel /= 255;
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) +
           0.0722 * linear(colour.blue);
}

double contrast(Colour a, Colour b) {
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

void check_nothing_is_cut(Headless& window) {
    for (const std::string& text : window.app().screen().cut_short) {
        FAIL_CHECK("cut short: " << text);
    }
}

}  // namespace

TEST_CASE("text has a contrast of at least 4.5 to 1, and of 7 to 1 in high contrast") {
    for (const auto& [choice, least] : {std::pair(ui::ThemeChoice::light, 4.5),
                                        {ui::ThemeChoice::dark, 4.5},
                                        {ui::ThemeChoice::contrast, 7}}) {
        const ui::Theme& theme = ui::theme_of(choice);
        for (const Colour surface : {theme.background, theme.side, theme.card, theme.control}) {
            CHECK(contrast(theme.text, surface) >= least);
            CHECK(contrast(theme.dim, surface) >= least);
        }
        std::vector colours{theme.accent, theme.good, theme.bad, theme.warning, theme.info};
        colours.insert(colours.end(), theme.series.begin(), theme.series.end());
        for (const Colour colour : colours) {
            CHECK(contrast(colour, theme.tint(colour)) >= least);
            CHECK(contrast(colour, theme.on_colour) >= least);
        }
    }
}

TEST_CASE("no label is cut short on any screen") {
    for (const std::string_view language : language_names.words) {
        for (const std::string_view size : {"640x480", "1040x600", "1180x740"}) {
            Headless window(fmt::format("--lang {} --size {}", language, size));
            for (const AnyGame* game : all_games()) {
                window.click(fmt::format("nav/{}", game->id));
                for (const std::string_view preset : game->presets) {
                    CAPTURE(fmt::format("{} {} {}", language, size, preset));
                    window.choose_preset(preset);
                    if (window.sees("setup")) {
                        window.click("setup");
                        check_nothing_is_cut(window);
                        window.skip_start_card();
                    }
                    window.click("menu");
                    check_nothing_is_cut(window);
                    window.press(Key::escape);
                    window.press(Key::f4);
                    CHECK(window.sees("new"));
                    window.click("overlay/reveal");
                    check_nothing_is_cut(window);
                    window.press(Key::f12);
                    check_nothing_is_cut(window);
                }
                window.click("nav/records");
                check_nothing_is_cut(window);
                window.click("nav/learn");
                check_nothing_is_cut(window);
                window.press(Key::f1);
                check_nothing_is_cut(window);
            }
            window.click("nav/people");
            check_nothing_is_cut(window);
            window.click("nav/today");
            check_nothing_is_cut(window);
            window.click("nav/settings");
            check_nothing_is_cut(window);
            window.send(FileDropped{source_path("tests/fixtures/baseball.noripan")});
            window.settle();
            CHECK(window.sees("replay/play"));
            check_nothing_is_cut(window);
        }
    }
}

TEST_CASE("the language changes while the game stays") {
    Headless window("play tictactoe --preset two-players");
    window.click("tictactoe/cell/1,1");
    window.click("nav/settings");
    window.click("settings/language/ko");
    window.click("back");
    CHECK(window.text("new") == "새 게임");
    CHECK(window.text("tictactoe/cell/1,1") == "O");
}

TEST_CASE("without a Hangul font the window is in English and says why") {
    Headless window("play mines --lang ko", Headless::Fonts::none);
    CHECK(window.text("new") == "New game");
    CHECK_CONTAINS(window.text("message"), "Hangul font");
    window.click("notice/dismiss");
    CHECK_FALSE(window.sees("message"));
}

}  // namespace noripan::test
