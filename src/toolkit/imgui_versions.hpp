#pragma once

#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "toolkit/host/host.hpp"
#include "toolkit/paint/typefaces.hpp"

struct ImDrawList;
struct ImFont;

// Everything that differs between ImGui 1.86 and 1.92 is behind this header.

namespace noripan::ui {

/// Sets the current ImGui context up for the rest of this file.
void configure_imgui();

/// Tells ImGui what the pointer does in the next pass.
void feed_imgui(const InputEvent* event);

std::vector<unsigned char> built_in_font();

/// Draws the list's current path as a line.
void stroke_path(ImDrawList& list, std::uint32_t colour, float width, bool closed);

/// A font at one size.
struct SizedFont {
    ImFont* font = nullptr;
    float line_height = 0;
    float ascent = 0;
};

/// Fonts at any size. Before 1.92 ImGui draws only glyphs baked beforehand, and baking all of
/// Hangul takes seconds, so the glyphs that a pass asks for are noted and baked after it.
class Fonts {
public:
    explicit Fonts(Host& host);

    Typefaces& typefaces() { return typefaces_; }
    SizedFont get(Weight weight, int em_pixels, std::string_view text);

    /// Call between passes. True if the last pass lacked glyphs, and so must run again.
    bool bake_missing();

private:
    struct Baked {
        ImFont* font = nullptr;
        std::set<char32_t> glyphs;
        int last_pass = 0;
    };

    Host& host_;
    Typefaces typefaces_;
    std::map<std::pair<Weight, int>, Baked> baked_;
    bool missing_ = false;
};

}  // namespace noripan::ui
