#pragma once

#include <cstdint>
#include <memory>

#include "toolkit/host/host.hpp"

struct stbtt_fontinfo;

namespace noripan::ui {

enum class Weight { regular, bold };

struct Glyph {
    /// How much of each pixel it covers, cropped to its ink.
    Grid<std::uint8_t> ink;
    /// From the pen, on the baseline, to the ink's top left.
    Cell offset;
    float advance = 0;
};

/// One face of a font file, for what ImGui does not tell: proportions, and glyphs as bitmaps.
class Typeface {
public:
    /// Without a usable file, it is the font that ImGui has built in.
    explicit Typeface(FontFace face);
    Typeface(const Typeface&) = delete;
    Typeface& operator=(const Typeface&) = delete;
    ~Typeface();

    FontFace face() const { return face_; }

    // In ems. ImGui sizes a font by its height, which differs much between fonts of one size.
    float height() const { return height_; }
    float ascent() const { return ascent_; }

    bool has(char32_t character) const;
    Glyph render(char32_t character, float em_pixels) const;

private:
    std::vector<unsigned char> built_in_;
    FontFace face_;
    std::unique_ptr<stbtt_fontinfo> info_;
    float height_ = 1;
    float ascent_ = 1;
};

}  // namespace noripan::ui
