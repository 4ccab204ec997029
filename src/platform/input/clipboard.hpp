#pragma once

#include <string>

struct SDL_Window;

namespace noripan::platform {

/// On X11 a long text is handed over in pieces, and SDL 2 then reports an empty clipboard. This
/// reads it there, and leaves the rest to SDL.
class Clipboard {
public:
    explicit Clipboard(SDL_Window& window) : window_(window) {}

    /// Of a text past the input limit, only a little more than the limit is kept.
    std::string text() const;
    void set_text(const std::string& text);

private:
    SDL_Window& window_;
    /// The X11 window in whose name SDL offers our own text.
    unsigned long own_holder_ = 0;
};

}  // namespace noripan::platform
