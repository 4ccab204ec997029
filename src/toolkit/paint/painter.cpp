#include "toolkit/paint/painter.hpp"

#include <cfloat>
#include <cmath>
#include <numbers>

#include <imgui.h>

#include "base/parse.hpp"
#include "toolkit/imgui_versions.hpp"

namespace noripan::ui {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;

ImVec2 to_imgui(Point point) {
    return {point.x, point.y};
}

ImU32 to_imgui(Colour colour) {
    return IM_COL32(colour.red, colour.green, colour.blue, colour.alpha);
}

std::size_t next_character(std::string_view text, std::size_t at) {
    const auto continues = [](char byte) { return (byte & 0xC0) == 0x80; };
    do {
        ++at;
    } while (at < text.size() && continues(text[at]));
    return at;
}

}  // namespace

Painter::Painter(Fonts& fonts, float scale, bool shown)
    : list_(*ImGui::GetWindowDrawList()), fonts_(fonts), scale_(scale), shown_(shown) {}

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
    const ImVec2 plain = ImGui::GetFontTexUvWhitePixel();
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

SizedFont Painter::font_for(std::string_view text, const TextStyle& style) const {
    return fonts_.get(style.weight, std::max(static_cast<int>(std::lround(style.size * scale_)), 1),
                      text);
}

const Typeface& Painter::typeface(Weight weight, char32_t having) const {
    return fonts_.typefaces().with(weight, having);
}

float Painter::width_of(std::string_view text, const TextStyle& style) const {
    if (text.empty()) {
        return 0;
    }
    const SizedFont font = font_for(text, style);
    const char* const end = text.data() + text.size();
    return font.font->CalcTextSizeA(font.line_height, FLT_MAX, 0, text.data(), end).x / scale_;
}

std::string_view Painter::fitting_start(std::string_view text, float width,
                                        const TextStyle& style) const {
    std::size_t length = next_character(text, 0);
    while (length < text.size() &&
           width_of(text.substr(0, next_character(text, length)), style) <= width) {
        length = next_character(text, length);
    }
    return text.substr(0, length);
}

void Painter::text(Rect rect, std::string_view text, TextStyle style) {
    if (!shown_ || text.empty()) {
        return;
    }
    const float room = rect.width + 1;
    float width = width_of(text, style);
    if (width > room) {
        style.size = std::min(style.size, std::max(style.size * 0.85F, size::small_text));
        width = width_of(text, style);
    }
    std::string shortened;
    if (width > room) {
        cut_short_.emplace_back(text);
        shortened = std::string(fitting_start(text, room - width_of("…", style), style)) + "…";
        text = shortened;
        width = width_of(text, style);
    }
    const float slack = rect.width - width;
    const float indent = slack * static_cast<float>(style.align) / 2;
    const float baseline = std::round(style.baseline_in(rect) * scale_);
    const SizedFont font = font_for(text, style);
    list_.AddText(font.font, font.line_height,
                  {std::round((rect.x + indent) * scale_), baseline - font.ascent},
                  to_imgui(style.colour), text.data(), text.data() + text.size());
}

std::vector<std::string_view> Painter::wrap(std::string_view text, float width,
                                            const TextStyle& style) const {
    std::vector<std::string_view> lines;
    for (text = trim(text); !text.empty(); text = trim(text.substr(lines.back().size()))) {
        std::string_view line;
        while (line.size() < text.size()) {
            const std::string_view longer = text.substr(0, text.find(' ', line.size() + 1));
            if (width_of(longer, style) > width) {
                break;
            }
            line = longer;
        }
        lines.push_back(line.empty() ? fitting_start(text, width, style) : line);
    }
    return lines;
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
