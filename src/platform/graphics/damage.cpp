#include "platform/graphics/damage.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include <imgui.h>

namespace noripan::platform {
namespace {

Rect joined(Rect a, Rect b) {
    if (a.empty() || b.empty()) {
        return a.empty() ? b : a;
    }
    const Point from{std::min(a.x, b.x), std::min(a.y, b.y)};
    return {from.x, from.y, std::max(a.right(), b.right()) - from.x,
            std::max(a.bottom(), b.bottom()) - from.y};
}

template <class Value>
std::uint64_t hashed(std::uint64_t hash, const Value& value) {
    for (const std::uint32_t word :
         std::bit_cast<std::array<std::uint32_t, sizeof value / 4>>(value)) {
        hash = (std::rotl(hash, 23) ^ word) * 0x9E3779B97F4A7C15;
    }
    return hash;
}

/// With a pixel to spare on each side.
Rect bounds_of(ImVec2 a, ImVec2 b, ImVec2 c) {
    const float left = std::min(a.x, std::min(b.x, c.x)) - 1;
    const float top = std::min(a.y, std::min(b.y, c.y)) - 1;
    return {left, top, std::max(a.x, std::max(b.x, c.x)) + 1 - left,
            std::max(a.y, std::max(b.y, c.y)) + 1 - top};
}

bool same_apart_from_tiles(const TileField& a, const TileField& b) {
    return a.tiles.size() == b.tiles.size() && a.symbols == b.symbols && a.origin == b.origin &&
           a.clip == b.clip && a.gap == b.gap && a.corner_radius == b.corner_radius &&
           a.background == b.background;
}

}  // namespace

std::vector<Rect> Damage::of_frame(const ImDrawData& frame, const TileField* field) {
    const Rect cells = of_field(field != nullptr ? *field : TileField{});
    const Rect rest = of_triangles(frame);
    const Rect both = joined(cells, rest);
    const auto pixels = [](Rect rect) { return rect.width * rect.height; };
    if (pixels(both) > 2 * (pixels(cells) + pixels(rest))) {
        return {cells, rest};
    }
    return both.empty() ? std::vector<Rect>{} : std::vector{both};
}

Rect Damage::of_triangles(const ImDrawData& frame) {
    std::swap(triangles_, earlier_triangles_);
    triangles_.clear();
    for (int i = 0; i < frame.CmdListsCount; ++i) {
        const ImDrawList& list = *frame.CmdLists[i];
        // A corner belongs to several triangles, so it is hashed beforehand.
        corner_hashes_.resize(list.VtxBuffer.Size);
        std::ranges::transform(list.VtxBuffer, corner_hashes_.begin(),
                               [](const ImDrawVert& corner) { return hashed(0, corner); });
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const std::uint64_t clip = hashed(0, command.ClipRect);
            const ImDrawVert* corners = list.VtxBuffer.Data + command.VtxOffset;
            const std::uint64_t* hashes = corner_hashes_.data() + command.VtxOffset;
            const ImDrawIdx* index = list.IdxBuffer.Data + command.IdxOffset;
            for (unsigned first = 0; first < command.ElemCount; first += 3) {
                const auto [a, b, c] = std::array{index[first], index[first + 1], index[first + 2]};
                triangles_.push_back({clip + hashes[a] * 3 + hashes[b] * 5 + hashes[c] * 7,
                                      bounds_of(corners[a].pos, corners[b].pos, corners[c].pos)});
            }
        }
    }

    // What lies between the frames' common start and common end has changed.
    const auto start = std::ranges::mismatch(earlier_triangles_, triangles_);
    const auto end = std::mismatch(earlier_triangles_.rbegin(), std::reverse_iterator(start.in1),
                                   triangles_.rbegin(), std::reverse_iterator(start.in2));
    Rect damage;
    const auto add = [&](const Triangle& triangle) { damage = joined(damage, triangle.bounds); };
    std::for_each(start.in1, end.first.base(), add);
    std::for_each(start.in2, end.second.base(), add);
    return Rect::between({std::floor(damage.x), std::floor(damage.y)},
                         {std::ceil(damage.right()), std::ceil(damage.bottom())});
}

Rect Damage::of_field(const TileField& field) {
    const TileField before = std::exchange(field_, field);
    if (!field.symbols || !same_apart_from_tiles(before, field)) {
        return joined(before.clip, field.clip);
    }
    const auto pitch = static_cast<float>(field.pitch());
    Rect damage;
    for (const Cell cell : field.tiles.cells()) {
        if (field.tiles[cell] != before.tiles[cell]) {
            const Point corner =
                field.origin +
                Point{static_cast<float>(cell.x), static_cast<float>(cell.y)} * pitch;
            damage = joined(damage, {corner.x, corner.y, pitch, pitch});
        }
    }
    return damage;
}

}  // namespace noripan::platform
