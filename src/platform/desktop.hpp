#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "toolkit/host/file_question.hpp"
#include "toolkit/host/input.hpp"
#include "toolkit/host/tile_field.hpp"
#include "toolkit/paint/theme.hpp"

struct SDL_Window;

// What SDL 2 leaves to each system. The folders `linux` and `windows` define it.

namespace noripan::platform {

/// Call before SDL's video starts.
void set_desktop_hints();

/// Gives the window's frame whatever the program has to supply: an icon, or a dark title bar.
void dress_window(SDL_Window& window, bool dark);

/// It may have to wait for another program, and gives none if that does not answer.
std::optional<ui::ThemeChoice> read_desktop_theme();

/// A picture on the clipboard. X11 has it only for as long as this lasts.
class OfferedPicture {
public:
    /// Null if the desktop cannot take it.
    static std::unique_ptr<OfferedPicture> offer(SDL_Window& owner, const Image& picture);
    virtual ~OfferedPicture() = default;
};

/// The desktop's own file dialog, which closes when this goes.
class DesktopDialog {
public:
    /// `wake` may be called from any thread, when there is an answer to take.
    static std::unique_ptr<DesktopDialog> open(SDL_Window& owner, const FileQuestion& question,
                                               const std::function<void()>& wake);
    virtual ~DesktopDialog() = default;

    /// Call from the window's thread, between frames.
    virtual std::optional<FileChosen> take_answer() = 0;
};

}  // namespace noripan::platform
