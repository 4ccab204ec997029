#include "toolkit/paint/painter.hpp"

#include <cmath>
#include <numbers>

#include <imgui.h>

#include "toolkit/imgui_versions.hpp"
#include "toolkit/text/fonts.hpp"

namespace noripan::ui {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;

ImVec2 to_imgui(Point point) {
    return {point.x, point.y};
}

ImU32 to_imgui(Colour colour) {
    return IM_COL32(colour.red, colour.green, colour.blue, colour.alpha);
}

}  // namespace

Painter::Painter(Fonts& fonts, float scale, bool shown)
    : list_(*ImGui::GetWindowDrawList()), fonts_(fonts), scale_(scale), shown_(shown) {
    draw_from_texture(list_, fonts.sheet.texture(),
                      fonts.sheet.coordinates_of(GlyphSheet::white_spot));
}

Rect Painter::to_pixels(Rect rect) const {
    const Point from{std::round(rect.x * scale_), std::round(rect.y * scale_)};
    return {from.x, from.y, std::round(rect.right() * scale_) - from.x,
            std::round(rect.bottom() * scale_) - from.y};
}

void Painter::fill(Rect rect, Colour colour, float corner) const {
    if (!shown_) {
        return;
    }
    const Rect box = to_pixels(rect);
    list_.AddRectFilled({box.x, box.y}, {box.right(), box.bottom()}, to_imgui(colour),
                        corner * scale_);
}

void Painter::gradient(Rect rect, Colour left, Colour right, float corner) const {
    const int first = list_.VtxBuffer.Size;
    fill(rect, left, corner);
    const Rect box = to_pixels(rect);
    for (int i = first; i < list_.VtxBuffer.Size; ++i) {
        ImDrawVert& vertex = list_.VtxBuffer[i];
        Colour colour =
            mix(left, right, std::clamp((vertex.pos.x - box.x) / box.width, 0.0F, 1.0F));
        colour.alpha = static_cast<std::uint8_t>(vertex.col >> IM_COL32_A_SHIFT);
        vertex.col = to_imgui(colour);
    }
}

void Painter::outline(Rect rect, Colour colour, float corner, float width) const {
    if (!shown_) {
        return;
    }
    const float pixels = std::max(std::round(width * scale_), 1.0F);
    const Rect middle = to_pixels(rect).inset(pixels / 2);
    list_.PathRect({middle.x, middle.y}, {middle.right(), middle.bottom()},
                   std::max(corner * scale_ - pixels / 2, 0.0F));
    stroke_path(list_, to_imgui(colour), pixels, true);
}

void Painter::disc(Point centre, float radius, Colour colour) const {
    if (!shown_) {
        return;
    }
    list_.AddCircleFilled(to_imgui(centre * scale_), radius * scale_, to_imgui(colour));
}

void Painter::shaded_disc(Point centre, float radius, Point highlight, Colour inner,
                          Colour rim) const {
    if (!shown_) {
        return;
    }
    constexpr int sectors = 20;
    // The plain disc beneath gives the rim its smooth edge.
    disc(centre, radius, rim);
    const ImVec2 plain = to_imgui(fonts_.sheet.coordinates_of(GlyphSheet::white_spot));
    const auto corner = [&](Point point, Colour colour) {
        list_.PrimVtx({point.x * scale_, point.y * scale_}, plain, to_imgui(colour));
    };
    const auto on_rim = [&](int sector) {
        const float angle = full_turn * static_cast<float>(sector) / sectors;
        return centre + Point{std::cos(angle), std::sin(angle)} * (radius - 1 / scale_);
    };
    list_.PrimReserve(3 * sectors, 3 * sectors);
    for (int sector = 0; sector < sectors; ++sector) {
        corner(highlight, inner);
        corner(on_rim(sector), rim);
        corner(on_rim(sector + 1), rim);
    }
}

void Painter::oval(Point centre, Point across, Point down, Colour colour) const {
    if (!shown_) {
        return;
    }
    const int corners =
        8 + static_cast<int>(5 * std::sqrt(std::max(across.length(), down.length()) * scale_));
    for (int corner = 0; corner < corners; ++corner) {
        const float angle = full_turn * static_cast<float>(corner) / static_cast<float>(corners);
        list_.PathLineTo(
            to_imgui((centre + across * std::cos(angle) + down * std::sin(angle)) * scale_));
    }
    list_.PathFillConvex(to_imgui(colour));
}

void Painter::triangle(Point a, Point b, Point c, Colour colour) const {
    if (!shown_) {
        return;
    }
    list_.AddTriangleFilled(to_imgui(a * scale_), to_imgui(b * scale_), to_imgui(c * scale_),
                            to_imgui(colour));
}

void Painter::arc(Point centre, float radius, float from, float to, Colour colour,
                  float width) const {
    if (shown_ && to > from) {
        const auto segments = static_cast<int>((to - from) * std::sqrt(radius * scale_) * 10) + 2;
        list_.PathArcTo(to_imgui(centre * scale_), radius * scale_, from * full_turn,
                        to * full_turn, segments);
        stroke_path(list_, to_imgui(colour), width * scale_, false);
    }
}

void Painter::ring(Point centre, float radius, Colour colour, float width) const {
    if (!shown_) {
        return;
    }
    list_.AddCircle(to_imgui(centre * scale_), radius * scale_, to_imgui(colour), 0,
                    width * scale_);
}

void Painter::line(Point from, Point to, Colour colour, float width) const {
    if (!shown_ || from == to || Rect::between(from, to).inset(-width).overlap(clip()).empty()) {
        return;
    }
    const Point overhang = (to - from) * (width / 2 / (to - from).length());
    if (from.x == to.x || from.y == to.y) {
        // Two triangles with crisp edges, for the thousands of lines in a large ladder.
        const float side = std::max(std::round(width * scale_), 1.0F) / scale_;
        const Rect along = Rect::between(from, to);
        fill({along.x - side / 2, along.y - side / 2, along.width + side, along.height + side},
             colour);
        return;
    }
    list_.PathLineTo(to_imgui((from - overhang * 0.5F) * scale_));
    list_.PathLineTo(to_imgui((to + overhang * 0.5F) * scale_));
    stroke_path(list_, to_imgui(colour), width * scale_, false);
}

void Painter::stroke(std::span<const Point> points, Colour colour, float width) const {
    if (!shown_) {
        return;
    }
    // Segment by segment, because ImGui's joins grow spikes at sharp corners.
    for (std::size_t i = 0; i < points.size(); ++i) {
        disc(points[i], width / 2, colour);
        if (i > 0 && points[i] != points[i - 1]) {
            list_.PathLineTo(to_imgui(points[i - 1] * scale_));
            list_.PathLineTo(to_imgui(points[i] * scale_));
            stroke_path(list_, to_imgui(colour), width * scale_, false);
        }
    }
}

void Painter::layered(const std::function<void()>& front, const std::function<void()>& back) const {
    ImDrawListSplitter layers;
    layers.Split(&list_, 2);
    layers.SetCurrentChannel(&list_, 1);
    front();
    layers.SetCurrentChannel(&list_, 0);
    back();
    layers.Merge(&list_);
}

void Painter::clipped(Rect rect, const std::function<void()>& draw) const {
    const Rect box = to_pixels(rect);
    ImGui::PushClipRect({box.x, box.y}, {box.right(), box.bottom()}, true);
    draw();
    ImGui::PopClipRect();
}

Rect Painter::clip() const {
    const ImVec2 from = list_.GetClipRectMin();
    const ImVec2 to = list_.GetClipRectMax();
    return Rect{from.x, from.y, to.x - from.x, to.y - from.y}.scaled(1 / scale_);
}

}  // namespace noripan::ui
