#pragma once

#include <memory>
#include <span>
#include <vector>

#include "toolkit/host/host.hpp"

namespace noripan::ui {

class Typeface;

/// A glyph on a line. Lengths are in ems, so that one shaping serves every size.
struct PlacedGlyph {
    const Typeface* face = nullptr;
    unsigned id = 0;
    /// The index of the first character that it stands for.
    unsigned cluster = 0;
    /// From the pen, on the baseline.
    Point offset;
    float advance = 0;
};

struct GlyphImage {
    /// Cropped to its ink, which is white unless the glyph has colours of its own.
    Image pixels;
    /// From the pen, on the baseline, to the ink's top left.
    Cell offset;
    bool coloured = false;
};

/// One face of a font file. HarfBuzz shapes with it, and FreeType draws it.
class Typeface {
public:
    /// Without a usable file, it is the font that ImGui has built in.
    explicit Typeface(FontFace face);
    Typeface(const Typeface&) = delete;
    Typeface& operator=(const Typeface&) = delete;
    ~Typeface();

    bool has(char32_t character) const { return glyph_for(character) != 0; }
    unsigned glyph_for(char32_t character) const;
    bool is_coloured() const;

    /// Appends the glyphs of `line[from, to)`, which is in one script, from left to right.
    void shape(std::u32string_view line, std::size_t from, std::size_t to,
               std::vector<PlacedGlyph>& glyphs) const;
    /// `shift` moves it to the right by a part of a pixel.
    GlyphImage render(unsigned glyph, float em_pixels, float shift = 0) const;

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

}  // namespace noripan::ui
