#include "platform/desktop.hpp"

#include <cstdint>

#include <SDL.h>
#include <stb_image.h>

#include "icon.hpp"
#include "platform/linux/portal.hpp"

namespace noripan::platform {
namespace {

std::optional<std::uint32_t> read_appearance(sd_bus& bus, const char* key) {
    sd_bus_message* reply = nullptr;
    sd_bus_call_method(&bus, portal::service, portal::object, "org.freedesktop.portal.Settings",
                       "Read", nullptr, &reply, "ss", "org.freedesktop.appearance", key);
    const portal::Message owned(reply);
    // This call wraps its value twice.
    std::uint32_t value = 0;
    return reply != nullptr && sd_bus_message_read(reply, "v", "v", "u", &value) > 0
               ? std::optional(value)
               : std::nullopt;
}

}  // namespace

void set_desktop_hints() {
    // Left to itself, SDL falls back on drivers that show nothing, where the player would wait for
    // ever. Wayland is tried only if it is there, because its library prints complaints. It comes
    // first, since a scaled desktop blurs X11's windows.
    SDL_SetHint(SDL_HINT_VIDEODRIVER,
                SDL_getenv("WAYLAND_DISPLAY") != nullptr ? "wayland,x11" : "x11");
    // By this a Wayland desktop finds the desktop file. SDL 3, under sdl2-compat, reads the hint.
    constexpr const char* app_id = "org.noripan.Noripan";
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", app_id, 0);
    SDL_SetHint("SDL_APP_ID", app_id);
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
}

void dress_window(SDL_Window& window, bool /*dark*/) {
    int width = 0;
    int height = 0;
    constexpr int bytes_per_pixel = 4;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(icon_png.data(), icon_png.size(), &width, &height, nullptr,
                              bytes_per_pixel),
        stbi_image_free);
    const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> icon(
        SDL_CreateRGBSurfaceWithFormatFrom(pixels.get(), width, height, 8 * bytes_per_pixel,
                                           width * bytes_per_pixel, SDL_PIXELFORMAT_RGBA32),
        SDL_FreeSurface);
    SDL_SetWindowIcon(&window, icon.get());
}

std::optional<ui::ThemeChoice> read_desktop_theme() {
    const portal::Bus bus = portal::connect();
    constexpr std::uint64_t patience_microseconds = 500'000;
    if (!bus || sd_bus_set_method_call_timeout(bus.get(), patience_microseconds) < 0) {
        return std::nullopt;
    }
    const auto scheme = read_appearance(*bus, "color-scheme");
    if (!scheme) {
        return std::nullopt;
    }
    if (read_appearance(*bus, "contrast") == 1U) {
        return ui::ThemeChoice::contrast;
    }
    // 1 is dark and 2 is light. GNOME says 0, no preference, for its own light style.
    return scheme == 1U ? ui::ThemeChoice::dark : ui::ThemeChoice::light;
}

}  // namespace noripan::platform
