#pragma once

#include <optional>
#include <span>

#include "platform/graphics/damage.hpp"
#include "platform/graphics/field_painter.hpp"

namespace noripan::platform {

/// Draws ImGui's output with OpenGL. Needs a current context of each.
class Renderer {
public:
    Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    std::uintptr_t load_glyphs(const Image& sheet, int first_line, int lines);
    void add_field(TileField field);
    /// Brings the canvas up to date. Returns what changed, in pixels from the bottom left.
    std::vector<Rect> render(GridSize window, Colour background);
    /// For when the driver may have lost it, as NVIDIA's does in a suspend.
    void forget_canvas() { background_.reset(); }
    Rect whole() const;
    void copy_to_back_buffer(Rect part) const;

private:
    void paint_field();
    std::vector<Rect> find_damage(GridSize window, Colour background);

    Texture glyphs_{GL_NEAREST};
    /// Made on first use, since only one game needs it.
    std::optional<FieldPainter> field_painter_;
    TileField field_;
    /// The ImGui frame in which `field_` was added.
    int field_frame_ = -1;

    /// Holds the last frame, which the window's own buffer does not promise to.
    Texture canvas_{GL_NEAREST};
    GLuint canvas_target_ = 0;
    GridSize window_;
    /// What the canvas was cleared to; none when it must be drawn whole.
    std::optional<Colour> background_;
    Damage damage_;
    Rect redrawn_;
};

}  // namespace noripan::platform
