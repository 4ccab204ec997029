#include "games/omok/view/analysis/marking.hpp"

#include "games/omok/text/analysis.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::omok {
namespace {

using namespace ui;

void triangle_icon(const Painter& paint, Rect square, Colour colour) {
    const Point top = square.at(0.5F, 0.02F);
    paint.stroke({top, square.at(0.94F, 0.78F), square.at(0.06F, 0.78F), top}, colour,
                 square.width / 8);
}

void square_icon(const Painter& paint, Rect square, Colour colour) {
    paint.outline(square.inset(square.width * 0.08F), colour, 0, square.width / 8);
}

void circle_icon(const Painter& paint, Rect square, Colour colour) {
    paint.ring(square.centre(), square.width * 0.42F, colour, square.width / 8);
}

/// By shape.
constexpr std::array<Icon, 6> marker_icons{nullptr,     nullptr,     triangle_icon,
                                           square_icon, circle_icon, icon::close};

/// The first that the board does not show yet: A to Z and then a to z, or a number.
std::string unused_label(const std::vector<Marker>& markers, bool counts) {
    constexpr int letters = 26;
    for (int index = 0;; ++index) {
        const int letter = (index < letters ? 'A' : 'a') + index % letters;
        std::string label = counts || index >= 2 * letters
                                ? std::to_string(index + 1)
                                : std::string(1, static_cast<char>(letter));
        if (std::ranges::count(markers, label, &Marker::text) == 0) {
            return label;
        }
    }
}

}  // namespace

void draw_markers(Ui& ui, const State& state, const Goban& goban) {
    for (const Marker& marker : state.analysis->markers()) {
        const Rect square = goban.square_of(marker.point);
        // It takes the place of a move's number, or of the lines.
        const auto stone = state.position.marks()[marker.point];
        if (stone) {
            goban.draw_stone(ui, marker.point, *stone);
        } else {
            ui.paint.disc(square.centre(), goban.spacing() * 0.42F, Goban::wood);
        }
        const Colour ink = Goban::marker_ink(stone);
        if (const Icon icon = marker_icons[static_cast<int>(marker.shape)]) {
            icon(ui.paint, square.inset(goban.spacing() * 0.2F), ink);
        } else {
            goban.draw_label(ui, marker.point, short_label(marker), ink);
        }
        const std::string name = name_of(ui.language, marker);
        ui.explain(square, name);
        ui.report("omok/marker/" + to_text(marker.point), square, name);
    }
}

void MarkerPen::card(Ui& ui, const Scene<Game>& scene, Rect area) {
    for (const bool counts : {false, true}) {
        if (button(ui, counts ? "omok/pen/number" : "omok/pen/letter",
                   area.row(0, 3, 4).column(counts ? 1 : 0, 2, 4), counts ? "1 2 3" : "A B C",
                   {.selected = shape_ == Marker::Shape::label && counts_ == counts,
                    .text_size = size::small_text})) {
            shape_ = Marker::Shape::label;
            counts_ = counts;
        }
    }
    using enum Marker::Shape;
    for (int place = 0; const Marker::Shape shape : {triangle, square, circle, cross}) {
        if (button(ui, fmt::format("omok/pen/{}", marker_names[shape]),
                   area.row(1, 3, 4).column(place++, 4, 4), name_of(ui.language, Marker{{}, shape}),
                   {.selected = shape_ == shape, .icon = marker_icons[static_cast<int>(shape)]})) {
            shape_ = shape;
        }
    }
    if (button(ui, "omok/clear-marks", area.row(2, 3, 4), ui.say(words::clear_marks),
               {.enabled = !scene.visible.analysis->markers().empty(),
                .text_size = size::small_text})) {
        scene.play(Act::clear_markers);
    }
}

void MarkerPen::use(const Scene<Game>& scene, Cell point) const {
    const std::vector<Marker> markers = scene.visible.analysis->markers();
    const auto there = std::ranges::find(markers, point, &Marker::point);
    if (there != markers.end() && there->shape == shape_ &&
        (shape_ != Marker::Shape::label || parse_count(there->text).has_value() == counts_)) {
        scene.play(Marker{point});
    } else {
        scene.play(Marker{point, shape_,
                          shape_ == Marker::Shape::label ? unused_label(markers, counts_) : ""});
    }
}

}  // namespace noripan::omok
