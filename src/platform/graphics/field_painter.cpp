#include "platform/graphics/field_painter.hpp"

#include "shaders.hpp"

namespace noripan::platform {

FieldPainter::FieldPainter() {
    glGenVertexArrays(1, &no_vertices_);
}

FieldPainter::~FieldPainter() {
    glDeleteVertexArrays(1, &no_vertices_);
    glDeleteProgram(plain_program_);
    glDeleteProgram(shaded_program_);
}

void FieldPainter::paint(const TileField& field, GridSize window) {
    GLuint& program = field.shading ? shaded_program_ : plain_program_;
    if (program == 0) {
        program = link_program(shaders::field_vertex, shaders::field_fragment,
                               field.shading ? "#define SHADED\n" : "");
    }
    glUseProgram(program);
    const auto uniform = [&](const char* name) { return glGetUniformLocation(program, name); };
    const auto set_colour = [&](const char* name, Colour colour) {
        glUniform3fv(uniform(name), 1, intensities(colour).data());
    };

    if (const auto& shading = field.shading) {
        shades_.bind(GL_TEXTURE2);
        shades_.load(shading->shades.size(), shading->shades.values().data());
        glUniform1i(uniform("shades"), 2);
        set_colour("ramp[0]", shading->ramp[0]);
        set_colour("ramp[1]", shading->ramp[1]);
        set_colour("ramp[2]", shading->ramp[2]);
        set_colour("hatching", shading->hatching);
        set_colour("cross_hatching", shading->cross_hatching);
    }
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
    set_colour("background", field.background);

    // Blending stays on though the field is opaque: without it Mesa's software renderer compiles
    // the shader twice, which delays the first frame.
    glDisable(GL_SCISSOR_TEST);
    glBindVertexArray(no_vertices_);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace noripan::platform
