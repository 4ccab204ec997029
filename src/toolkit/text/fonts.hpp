#pragma once

#include "toolkit/text/glyph_sheet.hpp"
#include "toolkit/text/shaper.hpp"

namespace noripan::ui {

/// What drawing text needs to keep from pass to pass.
struct Fonts {
    explicit Fonts(Host& host) : shaper(host), sheet(host) {}

    /// True if the pass must run again.
    bool end_pass() {
        shaper.forget_old();
        return sheet.end_pass();
    }

    Shaper shaper;
    GlyphSheet sheet;
};

}  // namespace noripan::ui
