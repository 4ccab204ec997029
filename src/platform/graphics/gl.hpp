#pragma once

#define GL_GLEXT_PROTOTYPES
#include <array>

#include <GL/glcorearb.h>

#include "base/colour.hpp"
#include "base/grid.hpp"

namespace noripan::platform {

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
