#pragma once

#include <optional>
#include <span>

#include "platform/field_painter.hpp"

namespace noripan::platform {

/// Draws ImGui's output with OpenGL. Needs a current context of each.
class Renderer {
public:
    Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    std::uintptr_t load_glyphs(GridSize size, std::span<const Colour> pixels) const;
    void add_field(TileField field);
    void render(GridSize window, Colour background);

private:
    void paint_field();

    Texture glyphs_{GL_LINEAR};
    /// Made on first use, since only one game needs it.
    std::optional<FieldPainter> field_painter_;
    TileField field_;
    GridSize window_;
};

}  // namespace noripan::platform
