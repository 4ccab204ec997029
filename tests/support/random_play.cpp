#include "support/random_play.hpp"

#include <algorithm>

namespace noripan::test {
namespace {

using namespace std::chrono_literals;

/// Mostly on the board, or few games would come to an end.
Point any_target(Headless& window, Random& random) {
    std::vector<ui::ShownWidget> widgets = window.app().screen().widgets;
    std::erase_if(widgets, [](const auto& widget) { return widget.rect.empty(); });
    const std::string_view game = current_table(window.state()).game()->id;
    if (window.state().page == Page::game && random.below(10) > 0) {
        std::erase_if(widgets, [&](const auto& widget) { return !widget.id.starts_with(game); });
    }
    return widgets.empty() ? Point{} : random.pick(widgets).rect.centre();
}

void click_anywhere(Headless& window, Random& random) {
    const Point place = any_target(window, random);
    const Button button =
        random.below(5) > 0 ? Button::left : random.pick(std::array{Button::right, Button::middle});
    window.send(PointerMoved{place});
    window.send(ButtonChanged{button, true, place});
    window.send(ButtonChanged{button, false, place});
}

void press_any_key(Headless& window, Random& random) {
    constexpr std::array plain{Key::enter, Key::enter,     Key::space, Key::escape, Key::escape,
                               Key::tab,   Key::backspace, Key::left,  Key::right,  Key::up,
                               Key::down,  Key::page_down, Key::f1,    Key::f2,     Key::f3,
                               Key::f4,    Key::f7,        Key::f8,    Key::f9,     Key::f12,
                               Key{'h'},   Key{'p'},       Key{'r'}};
    constexpr std::string_view with_ctrl = "12345zzyv-0m";
    if (random.below(4) > 0) {
        window.send(KeyPressed{.key = random.pick(plain)});
    } else {
        window.send(KeyPressed{.key = static_cast<Key>(random.pick(with_ctrl)),
                               .modifiers = {.ctrl = true}});
    }
}

void do_anything(Headless& window, Random& random) {
    const int roll = random.below(100);
    if (window.state().page == Page::files) {
        window.click("back");
    } else if (roll < 70) {
        click_anywhere(window, random);
    } else if (roll < 90) {
        press_any_key(window, random);
    } else if (roll < 96) {
        window.send(
            TextTyped{random.pick(std::array{"1", "2", "3", "47", "905", "a", "놀", ", "})});
    } else if (roll < 99) {
        window.send(WheelTurned{{0, random.below(2) > 0 ? 3.0F : -3.0F}});
    } else {
        window.host().window = {640 + random.below(1000), 480 + random.below(600)};
        window.send(WindowChange::needs_paint);
    }
}

}  // namespace

void play_at_random(Headless& window, Random& random, Millis time) {
    for (Millis played{0}; played < time; played += 333ms) {
        // A quick player moves on before most answers have come.
        window.worker_stalled = random.below(8) > 0;
        do_anything(window, random);
        window.wait(333ms);
        window.settle();
    }
    window.worker_stalled = false;
}

}  // namespace noripan::test
