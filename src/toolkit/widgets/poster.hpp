#pragma once

#include <string>
#include <vector>

#include "toolkit/paint/canvas.hpp"
#include "toolkit/ui.hpp"

namespace noripan::ui {

/// Plates and lines of text that are laid out once, for the window and for a picture alike.
struct Poster {
    struct Plate {
        Rect rect;
        Colour colour;
        float corner = 0;
    };
    struct Line {
        Rect rect;
        std::string text;
        TextStyle style;
        /// For the UI map, or empty.
        std::string id;
    };

    /// Lends its typefaces, to measure with.
    const Painter& paint;
    const Theme& theme;
    std::vector<Plate> plates;
    std::vector<Line> lines;

    /// The width of bold text, as a multiple of its size.
    float ems_of(std::string_view text) const;
    /// Adds a line, in smaller letters if it is too long for its place.
    void write(Rect rect, std::string text, TextStyle style, std::string id = {});

    void show(Ui& ui) const;
    void print(Canvas& canvas) const;
};

}  // namespace noripan::ui
