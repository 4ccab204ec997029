#pragma once

#define GL_GLEXT_PROTOTYPES
// Or on Windows the header would bring in windows.h, whose macros clash with our names.
#ifndef APIENTRY
#define APIENTRY
#endif
#include <array>
#include <initializer_list>

#include <GL/glcorearb.h>

#include "base/colour.hpp"
#include "base/grid.hpp"

namespace noripan::platform {

// clang-format off
#define NORIPAN_GL_FUNCTIONS(F) \
    F(glActiveTexture) F(glAttachShader) F(glBindAttribLocation) \
    F(glBindBuffer) F(glBindFramebuffer) F(glBindTexture) \
    F(glBindVertexArray) F(glBlendFuncSeparate) F(glBlitFramebuffer) \
    F(glBufferData) F(glClear) F(glClearColor) \
    F(glCompileShader) F(glCreateProgram) F(glCreateShader) \
    F(glDeleteBuffers) F(glDeleteFramebuffers) F(glDeleteProgram) \
    F(glDeleteShader) F(glDeleteTextures) F(glDeleteVertexArrays) \
    F(glDisable) F(glDrawArrays) F(glEnable) \
    F(glEnableVertexAttribArray) F(glFramebufferTexture2D) F(glGenBuffers) \
    F(glGenFramebuffers) F(glGenTextures) F(glGenVertexArrays) \
    F(glGetProgramInfoLog) F(glGetProgramiv) F(glGetString) \
    F(glGetUniformLocation) F(glLinkProgram) F(glReadPixels) \
    F(glScissor) F(glShaderSource) F(glTexImage2D) \
    F(glTexParameteri) F(glTexSubImage2D) F(glUniform1f) \
    F(glUniform1i) F(glUniform2f) F(glUniform3fv) \
    F(glUniform4f) F(glUseProgram) F(glVertexAttribPointer) \
    F(glViewport)
// clang-format on

// Windows links only OpenGL 1.1, so on every system these pointers hide the functions themselves.
// NOLINTBEGIN(bugprone-macro-parentheses, readability-identifier-naming)
#define NORIPAN_GL_POINTER(name) inline decltype(&::name) name = nullptr;
NORIPAN_GL_FUNCTIONS(NORIPAN_GL_POINTER)
// NOLINTEND(bugprone-macro-parentheses, readability-identifier-naming)

/// Needs a current context. False if one of them is missing.
bool load_gl_functions();

/// The inputs of the vertex shader get their places in the order given. Throws if it does not link.
GLuint link_program(const char* vertex, const char* fragment,
                    std::initializer_list<const char*> inputs = {});

/// Red, green and blue from 0 to 1.
inline std::array<float, 3> intensities(Colour colour) {
    return {static_cast<float>(colour.red) / 255, static_cast<float>(colour.green) / 255,
            static_cast<float>(colour.blue) / 255};
}

/// A texture of four bytes a texel.
class Texture {
public:
    explicit Texture(GLint filter) {
        glGenTextures(1, &name_);
        glBindTexture(GL_TEXTURE_2D, name_);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    ~Texture() { glDeleteTextures(1, &name_); }

    GLuint name() const { return name_; }

    void bind(GLenum unit) const {
        glActiveTexture(unit);
        glBindTexture(GL_TEXTURE_2D, name_);
    }

    void load(GridSize size, const void* texels) const {
        glBindTexture(GL_TEXTURE_2D, name_);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, texels);
    }

private:
    GLuint name_ = 0;
};

}  // namespace noripan::platform
