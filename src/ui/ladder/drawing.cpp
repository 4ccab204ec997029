#include "ui/ladder/drawing.hpp"

#include <algorithm>
#include <cmath>

namespace noripan::ladder {
namespace {

/// The bare rail above the first row and below the last.
constexpr float lead = 8;

float distance(Point a, Point b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

}  // namespace

Drawing::Drawing(GridSize gaps, Rect area) : gaps_(gaps), pen_(area.height > 360 ? 5 : 4) {
    const float label_height = area.height > 360 ? 42 : 30;
    names_ = area.cut_top(label_height, lead + 4);
    results_ = area.cut_bottom(label_height, lead + 4);
    body_ = area.inset(area.width / static_cast<float>(gaps.width + 1) / 2, 0);
}

Rect Drawing::label(int rail, Rect row) const {
    const Rect slot = row.column(rail, gaps_.width + 1);
    return slot.centred(std::min(slot.width - 10, 92.0F), slot.height);
}

Rect Drawing::gap(Cell cell) const {
    return body_.row(cell.y, gaps_.height).column(cell.x, gaps_.width).inset(pen_, 1);
}

Point Drawing::point(Joint joint) const {
    const float across = static_cast<float>(joint.rail) / static_cast<float>(gaps_.width);
    const int points = gaps_.height * points_per_row;
    if (joint.depth < 0 || joint.depth >= points) {
        return {body_.at(across, 0).x, joint.depth < 0 ? body_.y - lead : body_.bottom() + lead};
    }
    return body_.at(across, (static_cast<float>(joint.depth) + 0.5F) / static_cast<float>(points));
}

void Drawing::rails(const ui::Painter& paint, Colour colour) const {
    for (int rail = 0; rail <= gaps_.width; ++rail) {
        paint.stroke({point({rail, -1}), point({rail, gaps_.height * points_per_row})}, colour,
                     pen_);
    }
}

void Drawing::rung(const ui::Painter& paint, Rung rung, Cell cell, Colour colour) const {
    if (rung != Rung::none) {
        const auto [left, right] = ends_of(rung, cell);
        paint.stroke({point(left), point(right)}, colour, pen_);
    }
}

std::vector<Point> Drawing::points_of(const Path& path) const {
    std::vector<Point> points(path.corners.size());
    std::ranges::transform(path.corners, points.begin(), [&](Joint joint) { return point(joint); });
    return points;
}

void Drawing::path(const ui::Painter& paint, const Path& path, Colour colour, float part) const {
    std::vector<Point> points = points_of(path);
    float left = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        left += distance(points[i - 1], points[i]) * part;
    }
    for (std::size_t i = 1; part < 1 && i < points.size(); ++i) {
        const float step = distance(points[i - 1], points[i]);
        if (left < step) {
            points[i] = points[i - 1] + (points[i] - points[i - 1]) * (left / step);
            points.resize(i + 1);
            paint.disc(points.back(), pen_ * 1.8F, colour);
        }
        left -= step;
    }
    // Two players cross each rung, one each way. Keeping to a side lets both show.
    paint.stroke(keep_to_side(points, path), colour, pen_);
}

void Drawing::path_preview(const ui::Painter& paint, const Path& path, Colour colour) const {
    paint.stroke(keep_to_side(points_of(path), path), colour, 2);
}

std::vector<Point> Drawing::keep_to_side(std::vector<Point> points, const Path& path) const {
    // After the start, corners come in pairs: the two ends of a rung.
    for (std::size_t i = 1; i < points.size() && i + 1 < path.corners.size(); ++i) {
        const std::size_t from = i % 2 == 1 ? i : i - 1;
        const bool rightwards = path.corners[from + 1].rail > path.corners[from].rail;
        points[i].y += (rightwards ? -pen_ : pen_) / 2;
    }
    return points;
}

void draw_picture(const ui::Painter& paint, std::string_view picture, Rect area, Colour colour) {
    const auto rows = static_cast<int>(std::ranges::count(picture, '\n'));
    for (int y = 0; y < rows; ++y) {
        const std::string_view line = take_until(picture, '\n');
        for (int x = 0; x < std::ssize(line); ++x) {
            const Rect box = area.row(y, rows).column(x, static_cast<int>(line.size()));
            const auto sign = [&](Point from) {
                paint.stroke({box.at(from.x, from.y), box.at(1 - from.x, 1 - from.y)}, colour,
                             1.3F);
            };
            switch (line[x]) {
            case '|': sign({0.5F, 0.1F}); break;
            case '-': sign({0.2F, 0.5F}); break;
            case '\\': sign({0.2F, 0.18F}); break;
            case '/': sign({0.8F, 0.18F}); break;
            default: break;
            }
        }
    }
}

}  // namespace noripan::ladder
