#include "platform/damage.hpp"

#include <algorithm>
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

bool same_apart_from_tiles(const TileField& a, const TileField& b) {
    return a.tiles.size() == b.tiles.size() && a.symbols == b.symbols && a.origin == b.origin &&
           a.clip == b.clip && a.gap == b.gap && a.corner_radius == b.corner_radius &&
           a.background == b.background && a.shading.has_value() == b.shading.has_value();
}

}  // namespace

Rect Damage::of_frame(const ImDrawData& frame, const TileField* field) {
    return joined(of_triangles(frame), of_field(field != nullptr ? *field : TileField{}));
}

Rect Damage::of_triangles(const ImDrawData& frame) {
    std::vector<Triangle> drawn;
    drawn.reserve(frame.TotalIdxCount / 3);
    for (int i = 0; i < frame.CmdListsCount; ++i) {
        const ImDrawList& list = *frame.CmdLists[i];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const auto corner = [&](unsigned index) {
                const unsigned vertex =
                    command.VtxOffset + list.IdxBuffer.Data[command.IdxOffset + index];
                const auto& [position, texel, colour] = list.VtxBuffer.Data[vertex];
                return Corner{{position.x, position.y}, {texel.x, texel.y}, colour};
            };
            const ImVec4 clip = command.ClipRect;
            for (unsigned first = 0; first < command.ElemCount; first += 3) {
                drawn.push_back({{corner(first), corner(first + 1), corner(first + 2)},
                                 {clip.x, clip.y, clip.z - clip.x, clip.w - clip.y}});
            }
        }
    }

    // What lies between the frames' common start and common end has changed.
    const std::vector<Triangle> before = std::exchange(triangles_, std::move(drawn));
    const auto start = std::ranges::mismatch(before, triangles_);
    const auto end = std::mismatch(before.rbegin(), std::reverse_iterator(start.in1),
                                   triangles_.rbegin(), std::reverse_iterator(start.in2));
    Rect damage;
    const auto add = [&](const Triangle& triangle) {
        for (const Corner& corner : triangle.corners) {
            damage = joined(damage, {std::floor(corner.position.x) - 1,
                                     std::floor(corner.position.y) - 1, 3, 3});
        }
    };
    std::for_each(start.in1, end.first.base(), add);
    std::for_each(start.in2, end.second.base(), add);
    return damage;
}

Rect Damage::of_field(const TileField& field) {
    const TileField before = std::exchange(field_, field);
    if (!field.symbols || !same_apart_from_tiles(before, field)) {
        return joined(before.clip, field.clip);
    }
    const auto pitch = static_cast<float>(field.symbols->size().height);
    Rect damage;
    for (const Cell cell : field.tiles.cells()) {
        if (field.tiles[cell] != before.tiles[cell] ||
            (field.shading && field.shading->shades[cell] != before.shading->shades[cell])) {
            const Point corner =
                field.origin +
                Point{static_cast<float>(cell.x), static_cast<float>(cell.y)} * pitch;
            damage = joined(damage, {corner.x, corner.y, pitch, pitch});
        }
    }
    return damage;
}

}  // namespace noripan::platform
