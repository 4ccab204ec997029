#include "platform/desktop.hpp"

#include <SDL.h>
#include <dwmapi.h>

#include "platform/windows/com.hpp"

namespace noripan::platform {

void set_desktop_hints() {
    // SDL then sizes the window in points, and resizes it on its way to a monitor of another scale.
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    // Otherwise the list of hanja would not be shown.
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    // There is no main of SDL's.
    SDL_SetMainReady();
}

void dress_window(SDL_Window& window, bool dark) {
    // Windows before 10 20H1 does not know it, and keeps a light title bar.
    constexpr DWORD use_immersive_dark_mode = 20;
    const BOOL on = dark ? TRUE : FALSE;
    DwmSetWindowAttribute(handle_of(window), use_immersive_dark_mode, &on, sizeof on);
}

std::optional<ui::ThemeChoice> read_desktop_theme() {
    HIGHCONTRASTW contrast{.cbSize = sizeof contrast};
    if (SystemParametersInfoW(SPI_GETHIGHCONTRAST, sizeof contrast, &contrast, 0) != 0 &&
        (contrast.dwFlags & HCF_HIGHCONTRASTON) != 0) {
        return ui::ThemeChoice::contrast;
    }
    // Windows is light until the user has chosen.
    DWORD light = 1;
    DWORD size = sizeof light;
    RegGetValueW(HKEY_CURRENT_USER,
                 LR"(Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                 L"AppsUseLightTheme", RRF_RT_REG_DWORD, nullptr, &light, &size);
    return light != 0 ? ui::ThemeChoice::light : ui::ThemeChoice::dark;
}

}  // namespace noripan::platform
