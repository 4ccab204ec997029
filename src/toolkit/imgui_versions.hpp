#pragma once

#include <vector>

#include "toolkit/host/host.hpp"

struct ImDrawList;

// Everything that differs between ImGui 1.86 and 1.92 is behind this header.

namespace noripan::ui {

/// Sets the current ImGui context up for the rest of this file.
void configure_imgui();

/// Tells ImGui what the pointer does in the next pass.
void feed_imgui(const InputEvent* event);

std::vector<unsigned char> built_in_font();

/// Draws the list's current path as a line.
void stroke_path(ImDrawList& list, std::uint32_t colour, float width, bool closed);

/// Has the list take every pixel from one texture, which is white at `white_spot`.
void draw_from_texture(ImDrawList& list, std::uintptr_t texture, Point white_spot);

}  // namespace noripan::ui
