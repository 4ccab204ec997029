#pragma once

#include <functional>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/colour.hpp"
#include "base/geometry.hpp"
#include "toolkit/paint/theme.hpp"
#include "toolkit/text/typeface.hpp"

struct ImDrawList;

namespace noripan::ui {

struct Fonts;
struct ShapedLine;

enum class Align { left, centre, right };

struct TextStyle {
    Colour colour;
    float size = size::body_text;
    Weight weight = Weight::regular;
    Align align = Align::left;

    TextStyle bold() const { return {colour, size, Weight::bold, align}; }
    TextStyle centred() const { return {colour, size, weight, Align::centre}; }
    TextStyle flush_right() const { return {colour, size, weight, Align::right}; }
    float line_height() const { return size * 1.4F; }
    /// Capitals, digits and Hangul all have their middle about 0.35 em above the baseline.
    float baseline_in(Rect rect) const { return rect.centre().y + size * 0.35F; }
};

/// Draws into ImGui's draw list. It takes layout units, and puts edges on whole pixels.
class Painter {
public:
    /// One that is not `shown` only measures, for a pass that will never be presented.
    Painter(Fonts& fonts, float scale, bool shown);

    float scale() const { return scale_; }
    Rect to_pixels(Rect rect) const;

    void fill(Rect rect, Colour colour, float corner = 0) const;
    /// Shades from one colour at the left to another at the right.
    void gradient(Rect rect, Colour left, Colour right, float corner) const;
    /// Drawn just inside the rectangle.
    void outline(Rect rect, Colour colour, float corner, float width = 1) const;
    void disc(Point centre, float radius, Colour colour) const;
    /// A disc that shades from one colour at a point inside it to another at its rim.
    void shaded_disc(Point centre, float radius, Point highlight, Colour inner, Colour rim) const;
    /// `across` and `down` are its half axes.
    void oval(Point centre, Point across, Point down, Colour colour) const;
    /// The corners go clockwise.
    void triangle(Point a, Point b, Point c, Colour colour) const;
    /// Angles are in turns, clockwise from the right.
    void arc(Point centre, float radius, float from, float to, Colour colour, float width) const;
    void ring(Point centre, float radius, Colour colour, float width) const;
    /// With square ends. It costs next to nothing while it is out of view.
    void line(Point from, Point to, Colour colour, float width) const;
    /// A line through the points, with round ends and corners.
    void stroke(std::span<const Point> points, Colour colour, float width) const;
    void stroke(std::initializer_list<Point> points, Colour colour, float width) const {
        stroke(std::span(points), colour, width);
    }

    float width_of(std::string_view text, const TextStyle& style) const;
    /// One line, centred in the rectangle's height. A long one shrinks a little, then is cut short.
    void text(Rect rect, std::string_view text, TextStyle style);
    /// Breaks at spaces, which keeps Korean words whole, and inside a word only if it must.
    std::vector<std::string_view> wrap(std::string_view text, float width,
                                       const TextStyle& style) const;
    const ShapedLine& shape(std::string_view text, Weight weight) const;
    /// The size at which a style is drawn, which is a whole number of pixels.
    float em_of(const TextStyle& style) const;
    const Typeface& typeface(Weight weight) const;

    /// Draws `front`, then `back` beneath it, so that a panel can fit what was drawn on it.
    void layered(const std::function<void()>& front, const std::function<void()>& back) const;
    /// Nothing that `draw` does outside the rectangle shows or takes the pointer.
    void clipped(Rect rect, const std::function<void()>& draw) const;
    Rect clip() const;

    /// The texts that did not fit, for the tests to watch.
    const std::vector<std::string>& cut_short() const { return cut_short_; }

    /// Set for a screen reader, so that nothing is written which it cannot read.
    std::function<void(Rect, std::string_view, const TextStyle&)> on_text;

private:
    /// From a pen on the baseline.
    void glyphs(const ShapedLine& line, Point pen, const TextStyle& style) const;

    ImDrawList& list_;
    Fonts& fonts_;
    float scale_;
    bool shown_;
    std::vector<std::string> cut_short_;
};

}  // namespace noripan::ui
