#include "platform/graphics/field_painter.hpp"

#include "shaders.hpp"

namespace noripan::platform {

FieldPainter::FieldPainter() {
    glGenVertexArrays(1, &no_vertices_);
}

FieldPainter::~FieldPainter() {
    glDeleteVertexArrays(1, &no_vertices_);
    glDeleteProgram(program_);
}

void FieldPainter::paint(const TileField& field, GridSize window) {
    if (program_ == 0) {
        program_ = link_program(shaders::field_vertex, shaders::field_fragment);
    }
    glUseProgram(program_);
    const auto uniform = [&](const char* name) { return glGetUniformLocation(program_, name); };
    symbols_.bind(GL_TEXTURE1);
    if (loaded_symbols_ != field.symbols) {
        loaded_symbols_ = field.symbols;
        symbols_.load(field.symbols->size(), field.symbols->values().data());
    }
    tiles_.bind(GL_TEXTURE0);
    tiles_.load(field.tiles.size(), field.tiles.values().data());

    glUniform1i(uniform("tiles"), 0);
    glUniform1i(uniform("symbols"), 1);
    glUniform2f(uniform("window_size"), static_cast<float>(window.width),
                static_cast<float>(window.height));
    glUniform4f(uniform("area"), field.clip.x, field.clip.y, field.clip.width, field.clip.height);
    glUniform2f(uniform("origin"), field.origin.x, field.origin.y);
    glUniform1f(uniform("pitch"), static_cast<float>(field.pitch()));
    glUniform1f(uniform("gap"), field.gap);
    glUniform1f(uniform("corner_radius"), field.corner_radius);
    glUniform3fv(uniform("background"), 1, intensities(field.background).data());

    // Blending stays on though the field is opaque: without it Mesa's software renderer compiles
    // the shader twice, which delays the first frame.
    glDisable(GL_SCISSOR_TEST);
    glBindVertexArray(no_vertices_);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace noripan::platform
