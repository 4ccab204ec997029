#pragma once

#include <array>
#include <string>
#include <unordered_map>

#include "toolkit/text/typefaces.hpp"

namespace noripan::ui {

/// One line of text as glyphs. Lengths are in ems.
struct ShapedLine {
    /// From left to right.
    std::vector<PlacedGlyph> glyphs;
    /// The width of the text's first n bytes, with the whole of any character that they begin.
    std::vector<float> widths{0};

    float width() const { return widths.back(); }
    /// Where the longest piece from `from` on ends that fits a width. It has at least one
    /// character.
    std::size_t end_within(std::size_t from, float room) const;
};

/// Turns texts into glyphs, and remembers the recent ones.
class Shaper {
public:
    explicit Shaper(Host& host) : typefaces_(host) {}

    /// The answer lasts until `forget_old`.
    const ShapedLine& shape(std::string_view text, Weight weight);
    const Typeface& typeface(Weight weight) const { return typefaces_.main(weight); }
    /// Call between passes.
    void forget_old();

private:
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;  // NOLINT(readability-identifier-naming)
    };

    Typefaces typefaces_;
    /// By weight.
    std::array<std::unordered_map<std::string, ShapedLine, Hash, std::equal_to<>>, 2> lines_;
    std::size_t bytes_held_ = 0;
};

}  // namespace noripan::ui
