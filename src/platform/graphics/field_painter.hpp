#pragma once

#include "platform/graphics/gl.hpp"
#include "toolkit/host/tile_field.hpp"

namespace noripan::platform {

/// Paints a TileField with the shaders in `shaders/`.
class FieldPainter {
public:
    FieldPainter();
    FieldPainter(const FieldPainter&) = delete;
    FieldPainter& operator=(const FieldPainter&) = delete;
    ~FieldPainter();

    /// Leaves OpenGL's state changed.
    void paint(const TileField& field, GridSize window);

private:
    /// Each is linked when it is first needed.
    GLuint program_ = 0;
    GLuint no_vertices_ = 0;
    Texture tiles_{GL_NEAREST};
    Texture symbols_{GL_NEAREST};
    std::shared_ptr<const Image> loaded_symbols_;
};

}  // namespace noripan::platform
