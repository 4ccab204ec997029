#include "games/mines/playing.hpp"

#include "support/tables.hpp"

namespace noripan::test {

const mines::State& minefield_in(const Headless& window) {
    return match_of<mines::Game>(window.state()).state();
}

void clear_board(Headless& window, Millis time) {
    const mines::State& field = minefield_in(window);
    if (!field.laid) {
        window.click(mines_cell({4, 4}));
    }
    window.wait(time);
    for (const Cell cell : field.covers.cells()) {
        if (!field.ground[cell].mine && field.covers[cell] != mines::Cover::open) {
            // Without settling, which would let time pass for the animations.
            const Point place = window.rect(mines_cell(cell)).centre();
            window.send(PointerMoved{place});
            window.send(ButtonChanged{Button::left, true, place});
            window.send(ButtonChanged{Button::left, false, place});
        }
    }
    window.settle();
}

void hit_a_mine(Headless& window) {
    const mines::State& field = minefield_in(window);
    const auto ground = field.ground.values();
    const auto index = std::ranges::find_if(ground, &mines::Ground::mine) - ground.begin();
    window.click(mines_cell(field.ground.size().cell_at(static_cast<int>(index))));
}

}  // namespace noripan::test
