#include "games/omok/view/picture.hpp"

#include "games/omok/text/analysis.hpp"
#include "games/omok/text/game.hpp"
#include "games/omok/view/board.hpp"

namespace noripan::omok {

ui::Canvas board_picture(const ui::Painter& paint, const State& state, bool row_1_on_top) {
    constexpr int pitch = 48;
    constexpr float stone = 45;
    const int lines = state.rules.size;
    const int side = pitch * (lines + 1) + pitch / 2;
    ui::Canvas canvas(paint, {side, side}, Goban::wood);
    // The coordinates stand where a line before the first would be.
    const auto centre_of = [&](Cell point) {
        const int row = row_1_on_top ? point.y + 1 : lines - point.y - 1;
        const int shift = row_1_on_top ? pitch / 2 : pitch;
        const int x = pitch * (point.x + 1) + pitch / 2;
        return Point{static_cast<float>(x), static_cast<float>(pitch * row + shift)};
    };
    const auto disc = [&](Cell point, float width, Colour colour) {
        canvas.fill(Rect::around(centre_of(point), width, width), colour, width / 2);
    };
    const auto label = [&](Cell point, const std::string& text, Colour colour, float size) {
        canvas.text(Rect::around(centre_of(point), pitch, pitch), text,
                    ui::TextStyle{colour, size}.bold().centred());
    };
    for (int line = 0; line < lines; ++line) {
        canvas.fill(Rect::between(centre_of({line, 0}), centre_of({line, lines - 1})).inset(-1),
                    Goban::ink);
        canvas.fill(Rect::between(centre_of({0, line}), centre_of({lines - 1, line})).inset(-1),
                    Goban::ink);
        label({line, -1}, in_capitals(Cell{line, 0}).substr(0, 1), Goban::ink, 18);
        label({-1, line}, std::to_string(line + 1), Goban::ink, 18);
    }
    for (const Cell star : Goban::stars_of(lines)) {
        disc(star, 10, Goban::ink);
    }
    const Grid<int> numbers = move_numbers_of(state);
    for (const Cell point : state.position.played()) {
        const Side colour = state.position.marks()[point].value();
        disc(point, stone, Goban::ink);
        disc(point, stone - 2, Goban::colour_of(colour));
        if (numbers[point] > 0) {
            label(point, std::to_string(numbers[point]), Goban::colour_of(opponent(colour)),
                  numbers[point] < 100 ? 22 : 18);
        }
    }
    // By shape.
    constexpr std::array<const char*, 6> signs{"", "", "△", "□", "○", "×"};
    for (const Marker& marker :
         state.analysis ? state.analysis->markers() : std::vector<Marker>()) {
        const auto colour = state.position.marks()[marker.point];
        disc(marker.point, stone - 6, colour ? Goban::colour_of(*colour) : Goban::wood);
        label(marker.point, short_label(marker) + signs[static_cast<int>(marker.shape)],
              Goban::marker_ink(colour), marker.text.size() > 2 ? 17 : 26);
    }
    return canvas;
}

}  // namespace noripan::omok
