#include "platform/graphics/gl.hpp"

#include <stdexcept>
#include <string>

#include <SDL.h>

namespace noripan::platform {

bool load_gl_functions() {
    bool found_all = true;
    const auto load = [&]<class Pointer>(Pointer& pointer, const char* name) {
        pointer = reinterpret_cast<Pointer>(SDL_GL_GetProcAddress(name));
        found_all &= pointer != nullptr;
    };
#define NORIPAN_GL_LOAD(name) load(name, #name);
    NORIPAN_GL_FUNCTIONS(NORIPAN_GL_LOAD)
    return found_all;
}

GLuint link_program(const char* vertex, const char* fragment,
                    std::initializer_list<const char*> inputs) {
    const GLuint program = glCreateProgram();
    const auto attach = [&](GLenum stage, const char* source) {
        const std::array parts{"#version 140\n", source};
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, parts.size(), parts.data(), nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    };
    attach(GL_VERTEX_SHADER, vertex);
    attach(GL_FRAGMENT_SHADER, fragment);
    for (GLuint place = 0; const char* input : inputs) {
        glBindAttribLocation(program, place++, input);
    }
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 512> log{};
        glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        throw std::runtime_error(std::string("a shader does not link: ") + log.data());
    }
    return program;
}

}  // namespace noripan::platform
