#include <cstring>
#include <string>

#include "platform/desktop.hpp"
#include "platform/windows/com.hpp"

namespace noripan::platform {
namespace {

/// A device-independent bitmap, which every program pastes: rows from the bottom, and blue first.
std::string as_bitmap(const Image& picture) {
    const auto [width, height] = picture.size();
    const BITMAPINFOHEADER header{.biSize = sizeof header,
                                  .biWidth = width,
                                  .biHeight = height,
                                  .biPlanes = 1,
                                  .biBitCount = 24,
                                  .biCompression = BI_RGB};
    std::string bitmap(reinterpret_cast<const char*>(&header), sizeof header);
    for (int y = height - 1; y >= 0; --y) {
        for (int x = 0; x < width; ++x) {
            const Colour pixel = picture[{x, y}];
            bitmap += {static_cast<char>(pixel.blue), static_cast<char>(pixel.green),
                       static_cast<char>(pixel.red)};
        }
        bitmap.resize((bitmap.size() + 3) / 4 * 4);
    }
    return bitmap;
}

}  // namespace

std::unique_ptr<OfferedPicture> OfferedPicture::offer(SDL_Window& owner, const Image& picture) {
    const std::string bitmap = as_bitmap(picture);
    HGLOBAL memory = GlobalAlloc(GMEM_MOVEABLE, bitmap.size());
    if (memory == nullptr) {
        return nullptr;
    }
    std::memcpy(GlobalLock(memory), bitmap.data(), bitmap.size());
    GlobalUnlock(memory);
    // A clipboard manager may be reading what was copied last.
    for (int attempt = 0; attempt < 5 && OpenClipboard(handle_of(owner)) == 0; ++attempt) {
        Sleep(10);
    }
    const bool taken = EmptyClipboard() != 0 && SetClipboardData(CF_DIB, memory) != nullptr;
    CloseClipboard();
    if (!taken) {
        GlobalFree(memory);
        return nullptr;
    }
    return std::make_unique<OfferedPicture>();
}

}  // namespace noripan::platform
