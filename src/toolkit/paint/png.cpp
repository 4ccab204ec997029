#include "toolkit/paint/png.hpp"

#include <stb_image_write.h>

namespace noripan::ui {

std::string as_png(const Image& image) {
    std::string png;
    const auto append = [](void* to, void* bytes, int count) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), count);
    };
    const auto [width, height] = image.size();
    stbi_write_png_to_func(append, &png, width, height, sizeof(Colour), image.values().data(), 0);
    return png;
}

}  // namespace noripan::ui
