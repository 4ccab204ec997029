#include "platform/graphics/triangle_painter.hpp"

#include <bit>
#include <cstddef>

#include <imgui.h>

#include "shaders.hpp"

namespace noripan::platform {

TrianglePainter::TrianglePainter()
    : program_(link_program(shaders::triangles_vertex, shaders::triangles_fragment,
                            {"position", "place_in_sheet", "tint"})) {
    glGenVertexArrays(1, &layout_);
    glGenBuffers(1, &buffer_);
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    const auto describe = [](GLuint input, GLint count, GLenum type, std::size_t offset) {
        glEnableVertexAttribArray(input);
        glVertexAttribPointer(input, count, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE,
                              sizeof(ImDrawVert), std::bit_cast<const void*>(offset));
    };
    describe(0, 2, GL_FLOAT, offsetof(ImDrawVert, pos));
    describe(1, 2, GL_FLOAT, offsetof(ImDrawVert, uv));
    describe(2, 4, GL_UNSIGNED_BYTE, offsetof(ImDrawVert, col));
}

TrianglePainter::~TrianglePainter() {
    glDeleteBuffers(1, &buffer_);
    glDeleteVertexArrays(1, &layout_);
    glDeleteProgram(program_);
}

void TrianglePainter::load(std::span<const ImDrawVert> corners) const {
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(corners.size_bytes()), corners.data(),
                 GL_STREAM_DRAW);
}

void TrianglePainter::paint(int first, int count, const Texture& sheet, GridSize window) const {
    glUseProgram(program_);
    glUniform2f(glGetUniformLocation(program_, "window_size"), static_cast<float>(window.width),
                static_cast<float>(window.height));
    sheet.bind(GL_TEXTURE0);
    glBindVertexArray(layout_);
    glDrawArrays(GL_TRIANGLES, first, count);
}

}  // namespace noripan::platform
