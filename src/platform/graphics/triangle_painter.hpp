#pragma once

#include <span>

#include "base/geometry.hpp"
#include "platform/graphics/gl.hpp"

struct ImDrawVert;

namespace noripan::platform {

/// Paints ImGui's triangles. ImGui 1.86's own back end updates its buffers in a way that corrupts
/// the picture on some drivers, so this gives OpenGL a new buffer each time.
class TrianglePainter {
public:
    TrianglePainter();
    TrianglePainter(const TrianglePainter&) = delete;
    TrianglePainter& operator=(const TrianglePainter&) = delete;
    ~TrianglePainter();

    /// Three corners for each triangle.
    void load(std::span<const ImDrawVert> corners) const;
    /// Some of the corners that were loaded, within the scissor box.
    void paint(int first, int count, const Texture& sheet, GridSize window) const;

private:
    GLuint program_;
    GLuint layout_ = 0;
    GLuint buffer_ = 0;
};

}  // namespace noripan::platform
