#pragma once

#include <optional>
#include <vector>

#include "platform/graphics/damage.hpp"
#include "platform/graphics/field_painter.hpp"
#include "platform/graphics/triangle_painter.hpp"

namespace noripan::platform {

/// Draws ImGui's output with OpenGL, onto a canvas that holds the whole frame. Only what has
/// changed is drawn again. Needs a current context of each.
class Renderer {
public:
    Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    std::uintptr_t load_glyphs(const Image& sheet, int first_line, int lines);
    void add_field(TileField field);
    /// Brings the canvas up to date. Returns what changed, in pixels from the top left.
    std::vector<Rect> render(GridSize window, Colour background);
    /// For when the canvas may have lost it, as NVIDIA's driver does in a suspend.
    void forget_frame() { background_.reset(); }

    void copy_canvas_to_back_buffer() const;
    /// As 0xAARRGGBB, with the top row first.
    void read_canvas(Rect part, std::vector<std::uint32_t>& pixels) const;

private:
    Rect whole() const;
    void clip_to(Rect area) const;
    void paint_field(Rect area);
    void redraw(Rect area, Colour background);
    std::vector<Rect> find_damage(GridSize window, Colour background);

    Texture glyphs_{GL_NEAREST};
    TrianglePainter triangle_painter_;
    /// Made on first use, since only one game needs it.
    std::optional<FieldPainter> field_painter_;
    TileField field_;
    /// The ImGui frame in which `field_` was added.
    int field_frame_ = -1;

    Texture canvas_{GL_NEAREST};
    GLuint framebuffer_ = 0;
    GridSize window_;
    /// What the canvas was cleared to; none when it must be drawn whole.
    std::optional<Colour> background_;
    Damage damage_;
};

}  // namespace noripan::platform
