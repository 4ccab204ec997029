#pragma once

#include <algorithm>
#include <cmath>

namespace noripan {

struct Point {
    float x = 0;
    float y = 0;

    bool operator==(const Point&) const = default;
    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(float factor) const { return {x * factor, y * factor}; }
    float length() const { return std::sqrt(x * x + y * y); }
};

inline float distance_to_segment(Point point, Point from, Point to) {
    const Point along = to - from;
    const Point offset = point - from;
    const float squared = std::max(along.x * along.x + along.y * along.y, 1e-9F);
    return (offset -
            along * std::clamp((offset.x * along.x + offset.y * along.y) / squared, 0.0F, 1.0F))
        .length();
}

/// Screens are laid out by cutting: each `cut_` call removes a strip and returns it.
struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    bool operator==(const Rect&) const = default;

    float right() const { return x + width; }
    float bottom() const { return y + height; }
    Point origin() const { return {x, y}; }
    Point centre() const { return at(0.5F, 0.5F); }
    /// The point at fractions of the width and the height.
    Point at(float across, float down) const { return {x + width * across, y + height * down}; }
    bool empty() const { return width <= 0 || height <= 0; }
    bool contains(Point p) const { return p.x >= x && p.y >= y && p.x < right() && p.y < bottom(); }

    static Rect around(Point centre, float w, float h) {
        return {centre.x - w / 2, centre.y - h / 2, w, h};
    }
    static Rect between(Point a, Point b) {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x), std::abs(a.y - b.y)};
    }
    Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
    Rect centred(float w, float h) const { return around(centre(), w, h); }
    Rect inset(float dx, float dy) const { return centred(width - 2 * dx, height - 2 * dy); }
    Rect inset(float d) const { return inset(d, d); }
    Rect scaled(float factor) const {
        return {x * factor, y * factor, width * factor, height * factor};
    }
    Rect overlap(Rect other) const {
        const Point from{std::max(x, other.x), std::max(y, other.y)};
        return {from.x, from.y, std::min(right(), other.right()) - from.x,
                std::min(bottom(), other.bottom()) - from.y};
    }

    /// One of `count` equal columns or rows, with gaps between them.
    Rect column(int index, int count, float gap = 0) const {
        const float pitch = (width + gap) / static_cast<float>(count);
        return {x + pitch * static_cast<float>(index), y, pitch - gap, height};
    }
    Rect row(int index, int count, float gap = 0) const {
        const float pitch = (height + gap) / static_cast<float>(count);
        return {x, y + pitch * static_cast<float>(index), width, pitch - gap};
    }

    Rect cut_top(float size, float gap = 0) {
        const Rect strip{x, y, width, size};
        y += size + gap;
        height -= size + gap;
        return strip;
    }
    Rect cut_bottom(float size, float gap = 0) {
        height -= size + gap;
        return {x, bottom() + gap, width, size};
    }
    Rect cut_left(float size, float gap = 0) {
        const Rect strip{x, y, size, height};
        x += size + gap;
        width -= size + gap;
        return strip;
    }
    Rect cut_right(float size, float gap = 0) {
        width -= size + gap;
        return {right() + gap, y, size, height};
    }
};

}  // namespace noripan
