#include "support/snapshot.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <imgui.h>

#include "base/parse.hpp"

namespace noripan::test {
namespace {

template <class Value>
void add_bytes(std::string& bytes, std::span<const Value> values) {
    bytes.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
}

/// A glyph's place on the sheet depends on what was drawn before, so its pixels count instead.
void add_glyph(std::string& bytes, const Image& sheet, ImVec2 from, ImVec2 to) {
    const auto texel = [&](float part) {
        return static_cast<int>(std::lround(part * static_cast<float>(sheet.size().width)));
    };
    for (const Cell pixel : AllCells({texel(to.x) - texel(from.x), texel(to.y) - texel(from.y)})) {
        add_bytes(bytes, std::span(&sheet[pixel + Cell{texel(from.x), texel(from.y)}], 1));
    }
}

std::string without(std::string text, const std::string& part) {
    const std::size_t at = part.empty() ? std::string::npos : text.find(part);
    return at == std::string::npos ? text : text.erase(at, part.size());
}

}  // namespace

std::size_t digest_of_frame(const FakeHost& host, const std::vector<Rect>& masks) {
    const TileField& field = host.field;
    std::string bytes;
    const ImDrawData& frame = *ImGui::GetDrawData();
    for (int list = 0; list < frame.CmdListsCount; ++list) {
        const ImVector<ImDrawVert>& vertices = frame.CmdLists[list]->VtxBuffer;
        for (int i = 0; i < vertices.Size; ++i) {
            const ImDrawVert& vertex = vertices[i];
            const auto hides = [&](Rect mask) {
                return mask.contains({vertex.pos.x, vertex.pos.y});
            };
            if (std::ranges::none_of(masks, hides)) {
                add_bytes(bytes, std::span(&vertex.pos, 1));
                add_bytes(bytes, std::span(&vertex.col, 1));
                // The third corner of a glyph's quad.
                if (i >= 2 && vertex.uv.x == vertices[i - 1].uv.x &&
                    vertex.uv.x > vertices[i - 2].uv.x &&
                    vertices[i - 2].uv.y == vertices[i - 1].uv.y &&
                    vertex.uv.y > vertices[i - 1].uv.y) {
                    add_glyph(bytes, *host.glyphs, vertices[i - 2].uv, vertex.uv);
                }
            }
        }
    }
    add_bytes(bytes, field.tiles.values());
    return std::hash<std::string>{}(bytes);
}

Snapshot snapshot_of(Headless& window, const std::string& left_out) {
    window.send(WindowChange::needs_paint);
    const ui::Screen& screen = window.app().screen();
    Snapshot snapshot{.ui_map = fmt::format("{}\n", fmt::join(screen.cut_short, "|")),
                      .clipboard = without(window.host().copied, left_out),
                      .sound = window.host().last_sound};
    std::vector<Rect> masks;
    for (const auto& [id, rect, text, name, meaning, parent] : screen.widgets) {
        const std::string all = fmt::format("{} {} {} {}", text, name, meaning.detail, meaning.on);
        // A seal is shown in groups of digits, and on its badge only the first eight.
        const bool masked = !left_out.empty() &&
                            without_spaces(all).find(left_out.substr(0, 8)) != std::string::npos;
        snapshot.ui_map += fmt::format("{} {},{} {}x{} {}\n", id, rect.x, rect.y, rect.width,
                                       rect.height, masked ? "" : all);
        if (masked) {
            masks.push_back(rect.inset(-2));
        }
    }
    snapshot.ui_map += fmt::format("{}\n{}", screen.focus,
                                   fmt::join(std::exchange(window.host().heard, {}), "\n"));
    snapshot.pixels = digest_of_frame(window.host(), masks);
    return snapshot;
}

}  // namespace noripan::test
