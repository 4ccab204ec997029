#pragma once

#include <optional>
#include <span>

#include "platform/graphics/damage.hpp"
#include "platform/graphics/field_painter.hpp"

namespace noripan::platform {

/// Draws ImGui's output with OpenGL. Needs a current context of each.
class Renderer {
public:
    /// Only what has changed is drawn. A window that shows just that needs no more than its back
    /// buffer; one that is always shown whole needs a canvas to hold the rest.
    enum class Target { canvas, back_buffer };

    explicit Renderer(Target target);
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    std::uintptr_t load_glyphs(const Image& sheet, int first_line, int lines);
    void add_field(TileField field);
    /// Brings the target up to date. Returns what changed, in pixels from the bottom left.
    std::vector<Rect> render(GridSize window, Colour background);
    /// For when the target may have lost it, as NVIDIA's driver does in a suspend.
    void forget_frame() { background_.reset(); }
    void copy_canvas_to_back_buffer() const;

private:
    Rect whole() const;
    void paint_field();
    std::vector<Rect> find_damage(GridSize window, Colour background);

    Texture glyphs_{GL_NEAREST};
    /// Made on first use, since only one game needs it.
    std::optional<FieldPainter> field_painter_;
    TileField field_;
    /// The ImGui frame in which `field_` was added.
    int field_frame_ = -1;

    std::optional<Texture> canvas_;
    /// The canvas's, or 0 for the window's own.
    GLuint framebuffer_ = 0;
    GridSize window_;
    /// What the target was cleared to; none when it must be drawn whole.
    std::optional<Colour> background_;
    Damage damage_;
    Rect redrawn_;
};

}  // namespace noripan::platform
