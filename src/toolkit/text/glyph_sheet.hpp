#pragma once

#include <map>
#include <tuple>

#include "toolkit/text/typeface.hpp"

namespace noripan::ui {

/// The one texture of the window. It has the glyphs in use, each drawn when it is first wanted, and
/// a white spot for everything that is not text.
class GlyphSheet {
public:
    /// In pixels.
    struct Entry {
        Rect place;
        Point offset;
        bool coloured = false;
    };
    static constexpr Point white_spot{1, 1};

    explicit GlyphSheet(Host& host);

    /// `shift` is the part of a pixel by which the pen lies further right.
    const Entry& find(const PlacedGlyph& glyph, int em_pixels, float shift);
    std::uintptr_t texture() const { return texture_; }
    /// A pixel's place in the texture, from 0 to 1.
    Point coordinates_of(Point pixel) const {
        return pixel * (1 / static_cast<float>(image_.size().width));
    }

    /// Call after each pass. True if the pass lacked room for its glyphs, and so must run again.
    bool end_pass();

private:
    void start_afresh(int side);
    Rect add(const Image& ink);

    Host& host_;
    Image image_;
    std::uintptr_t texture_ = 0;
    std::map<std::tuple<const Typeface*, unsigned, int, int>, Entry> entries_;
    /// Glyphs stand side by side in rows. This is the next free place, and the end of its row.
    Cell next_;
    int bottom_ = 0;
    /// The first line of pixels that the texture lacks.
    std::optional<int> stale_from_;
    bool full_ = false;
    /// It holds only what one pass wanted.
    bool fresh_ = true;
};

}  // namespace noripan::ui
