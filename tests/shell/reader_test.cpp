#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/check.hpp"
#include "support/random_play.hpp"

// What a screen reader is given. `tests/reader` plays through AT-SPI itself.

namespace noripan::test {
namespace {

using namespace std::chrono_literals;
using Deed = ReaderActed::Deed;

std::string take_heard(Headless& window) {
    return fmt::format("{}", fmt::join(std::exchange(window.host().heard, {}), " "));
}

std::string heard_after(Headless& window, Key key) {
    take_heard(window);
    window.press(key);
    return take_heard(window);
}

const ui::ShownWidget& read_widget(Headless& window, const std::string& id) {
    const auto& widgets = window.host().reading.widgets;
    const auto found = std::ranges::find(widgets, id, &ui::ShownWidget::id);
    REQUIRE_MESSAGE(found != widgets.end(), id);
    return *found;
}

std::string name_in_focus(Headless& window) {
    return read_widget(window, window.host().reading.focus).name;
}

void have_reader(Headless& window, Deed deed, const std::string& id, const std::string& text = {}) {
    window.send(ReaderActed{deed, id, text});
    window.settle();
}

void check_tree(Headless& window) {
    const ui::Reading& reading = window.host().reading;
    std::set<std::string> ids{""};
    for (const ui::ShownWidget& widget : reading.widgets) {
        CHECK_MESSAGE(ids.contains(widget.parent), widget.id);
        CHECK_MESSAGE(ids.insert(widget.id).second, widget.id);
    }
    CHECK_MESSAGE((!reading.focus.empty() && ids.contains(reading.focus)), reading.focus);
    const bool has_popup =
        std::ranges::count(reading.widgets, ui::WidgetRole::dialog, &ui::ShownWidget::role) > 0;
    for (const ui::ShownWidget& widget : window.app().screen().widgets) {
        if (!has_popup && widget.can_be_pressed() && widget.role() != ui::WidgetRole::cell) {
            CHECK_MESSAGE(ids.contains(widget.id), widget.id);
        }
    }
}

TEST_CASE("under random play every control has a name, and the focus is somewhere in the tree") {
    for (const AnyGame* game : all_games()) {
        Headless window(fmt::format("play {} +reader", game->id));
        Random random(Seed("listener"));
        for (int step = 0; step < 60; ++step) {
            play_at_random(window, random, 300ms);
            window.settle();
            check_tree(window);
        }
    }
}

TEST_CASE("every lesson's first step is spoken, in both languages, with its board in focus") {
    for (const std::string_view language : language_names.words) {
        Headless window(fmt::format("--lang {} +reader", language));
        for (const AnyGame* game : all_games()) {
            for (const Lesson& lesson : game->course->lessons) {
                CAPTURE(lesson.id);
                window.act(StartPractice{game, LessonTopic{&lesson}});
                const std::string task = window.text("practice/task");
                CHECK_CONTAINS(heard_after(window, Key{'s'}), task.substr(0, task.find(" · ")));
                CHECK(window.host().reading.focus.starts_with(game->id));
                check_tree(window);
            }
        }
    }
}

TEST_CASE(
    "what is scrolled away is in the tree, can be pressed, and comes into view with the focus") {
    Headless window("--size 640x480 +reader");
    window.click("nav/settings");
    CHECK(name_in_focus(window) == "Settings");
    const std::string id = "settings/mines/question-marks";
    CHECK_FALSE(window.sees(id));
    CHECK_FALSE(read_widget(window, id).meaning.on);
    have_reader(window, Deed::press, id);
    CHECK(read_widget(window, id).meaning.on);
    have_reader(window, Deed::focus, id);
    CHECK(window.sees(id));
}

TEST_CASE("a paragraph is one text, at which Tab stops only for a listener") {
    Headless window("play mines +reader");
    window.press(Key::f1);
    const std::string rule = find_game("mines")->about.rules.front()(Language::english);
    for (int presses = 0; name_in_focus(window) != rule; ++presses) {
        REQUIRE(presses < 30);
        window.press(Key::tab);
    }
    window.host().reader_is_on = false;
    window.send(WindowChange::needs_paint);
    window.settle();
    CHECK_FALSE(window.sees("focus"));
}

TEST_CASE("a question hides what it covers from a reader, who cannot press that") {
    Headless window("play tictactoe --preset two-players +reader");
    have_reader(window, Deed::press, "tictactoe/cell/1,1");
    window.press(Key::f3);
    REQUIRE(window.sees("confirm"));
    CHECK(name_in_focus(window) == "Are you sure?");
    CHECK(std::ranges::count(window.host().reading.widgets, "new", &ui::ShownWidget::id) == 0);
    have_reader(window, Deed::press, "tictactoe/cell/0,0");
    CHECK(window.text("tictactoe/cell/0,0").empty());
}

TEST_CASE("Minesweeper sums up an opening, and reads around the cursor") {
    Headless window("play mines --seed a +reader");
    CHECK(take_heard(window).starts_with("Minesweeper. 10 columns, 10 rows. Arrows move"));
    window.press(Key::right);
    CHECK(heard_after(window, Key::down).empty());
    CHECK(name_in_focus(window) == "closed, row 2 column 2");
    CHECK(heard_after(window, Key::enter) == "31 cells opened");
    CHECK(heard_after(window, Key{'n'}) == "1: below, below right. blank: the other 6");
    CHECK(heard_after(window, Key{'l'}) == "blank 6 times, 2, closed, closed, closed");
    CHECK(heard_after(window, Key{'s'}).starts_with("10 mines left, 69 closed"));
    have_reader(window, Deed::mark, "mines/cell/9,9");
    CHECK(name_in_focus(window) == "flag, row 10 column 10");
    CHECK(heard_after(window, Key::f4) == "Odds: on");
    CHECK(name_in_focus(window).starts_with("flag, risk "));
}

TEST_CASE("of a huge board a reader is given the cursor's surroundings") {
    Headless window("play mines --preset 255x255/9000 +reader");
    window.press(Key::end);
    window.press(Key::page_down);
    CHECK(name_in_focus(window) == "closed, row 11 column 255");
    CHECK(std::ranges::count(window.host().reading.widgets, ui::WidgetRole::cell,
                             &ui::ShownWidget::role) <= 9);
}

TEST_CASE("Omok takes a typed move, and reads the lines through a point") {
    Headless window("play omok --preset two-players +reader");
    const auto type_move = [&](std::string_view point) {
        window.press(Key{'m'});
        window.type(point);
        return heard_after(window, Key::enter);
    };
    for (const std::string_view point : {"h8", "I 8", "ｇ８", "j10"}) {
        CHECK(type_move(point).empty());
    }
    CHECK(name_in_focus(window) == "White, J10");
    CHECK(type_move("h8") == "There is a stone there already.");
    CHECK(type_move("h8") == "There is a stone there already.");
    CHECK(heard_after(window, Key{'n'}) ==
          "Across: Black G8 H8, White I8. Rising: Black H8, White J10");
    CHECK(heard_after(window, Key{'b'}) == "Black G8 H8, White I8 J10");
    CHECK(type_move("p1") == "p1 is no point. They go from A1 to O15.");
    window.press(Key::escape);
    CHECK_FALSE(window.sees("omok/typed-move"));
}

TEST_CASE("the last seconds of a clock are announced once") {
    Headless window("play omok --preset two-players +reader");
    window.start_with({"omok/time/move"});
    window.click("omok/point/7,7");
    window.click("omok/point/8,7");
    take_heard(window);
    window.wait(19s);
    CHECK(take_heard(window).empty());
    window.wait(9s);
    CHECK(window.host().heard.size() == 1);
    CHECK_CONTAINS(take_heard(window), "under ten seconds");
}

TEST_CASE("a lesson says where its marks are, and gives its advice last") {
    Headless window("+reader");
    const AnyGame* game = find_game("mines");
    window.act(StartPractice{game, LessonTopic{&game->course->lessons.front()}});
    const std::string heard = heard_after(window, Key{'h'});
    CHECK(heard.ends_with("Enter goes on."));
    CHECK_CONTAINS(heard, "marked green: row ");
}

TEST_CASE("each person on a ladder hears their own result") {
    Headless window("play ladder +reader");
    have_reader(window, Deed::fill, "ladder/names", "Ann, Bo, Cy");
    have_reader(window, Deed::press, "ladder/start");
    for (const std::string id : {"ladder/name/0", "ladder/name/1", "ladder/name/2"}) {
        take_heard(window);
        have_reader(window, Deed::press, id);
        CHECK(take_heard(window).starts_with(window.text(id) + ": "));
    }
}

TEST_CASE("Baseball says each score once, in Korean too") {
    Headless window("play baseball --seed a --lang ko +reader");
    window.type("459");
    CHECK(heard_after(window, Key::enter) == "4 5 9: 1 스트라이크, 1 볼");
    CHECK(heard_after(window, Key::f3).starts_with("정답: 9 5 6"));
    window.send(TextComposed{"ㅣ"});
    CHECK(take_heard(window) == "4 5 9: 1 스트라이크, 1 볼");
}

}  // namespace
}  // namespace noripan::test
