#include "platform/input/clipboard.hpp"

#include <memory>
#include <optional>

#include <SDL.h>
#include <SDL_syswm.h>
#ifdef SDL_VIDEO_DRIVER_X11
#include <poll.h>
#endif

#include "os/files.hpp"

namespace noripan::platform {
namespace {

#ifdef SDL_VIDEO_DRIVER_X11

Display* x11_display(SDL_Window& window) {
    SDL_SysWMinfo system{};
    SDL_GetVersion(&system.version);
    const bool known = SDL_GetWindowWMInfo(&window, &system) == SDL_TRUE;
    return known && system.subsystem == SDL_SYSWM_X11 ? system.info.x11.display : nullptr;
}

Window holder_of_clipboard(Display* display) {
    return XGetSelectionOwner(display, XInternAtom(display, "CLIPBOARD", False));
}

/// One reading of the clipboard, as section 2 of the ICCCM describes it. It has a connection of its
/// own, so that SDL sees none of its events.
class Transfer {
public:
    explicit Transfer(Display* display)
        : display_(display),
          window_(XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)),
          property_(atom("NORIPAN_PASTE")) {
        XSelectInput(display_, window_, PropertyChangeMask);
    }

    /// None if the holder has no UTF-8 to give.
    std::optional<std::string> read() {
        XConvertSelection(display_, atom("CLIPBOARD"), atom("UTF8_STRING"), property_, window_,
                          CurrentTime);
        const auto answer = await(SelectionNotify);
        if (answer && answer->xselection.property == None) {
            return std::nullopt;
        }
        std::string text;
        if (!answer || take(text) != atom("INCR")) {
            return text;
        }
        // The holder is heard out even past the limit, or it would wait for ever.
        for (std::string piece; const auto change = await(PropertyNotify);) {
            if (change->xproperty.state == PropertyNewValue && take(piece) != None) {
                if (piece.empty()) {
                    return text;
                }
                text += text.size() <= max_input_bytes ? piece : "";
            }
        }
        return "";
    }

private:
    Atom atom(const char* name) const { return XInternAtom(display_, name, False); }

    std::optional<XEvent> await(int type) const {
        constexpr int patience_ms = 2000;
        pollfd connection{.fd = ConnectionNumber(display_), .events = POLLIN};
        while (XPending(display_) > 0 || poll(&connection, 1, patience_ms) > 0) {
            XEvent event;
            if (XNextEvent(display_, &event); event.type == type) {
                return event;
            }
        }
        return std::nullopt;
    }

    /// Reads and deletes the property, which asks for the next piece. Returns its type.
    Atom take(std::string& text) const {
        Atom type = None;
        int bits = 0;
        unsigned long count = 0;
        unsigned long unread = 0;
        unsigned char* bytes = nullptr;
        XGetWindowProperty(display_, window_, property_, 0, max_input_bytes, True, AnyPropertyType,
                           &type, &bits, &count, &unread, &bytes);
        text = bits == 8 ? std::string(reinterpret_cast<char*>(bytes), count) : "";
        XFree(bytes);
        return type;
    }

    Display* display_;
    Window window_;
    Atom property_;
};

#endif

}  // namespace

std::string Clipboard::text() const {
#ifdef SDL_VIDEO_DRIVER_X11
    if (Display* shared = x11_display(window_);
        shared != nullptr && holder_of_clipboard(shared) != own_holder_) {
        const std::unique_ptr<Display, decltype(&XCloseDisplay)> own(
            XOpenDisplay(DisplayString(shared)), XCloseDisplay);
        if (auto text = own ? Transfer(own.get()).read() : std::nullopt) {
            return std::move(*text);
        }
    }
#endif
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

void Clipboard::set_text(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
#ifdef SDL_VIDEO_DRIVER_X11
    if (Display* display = x11_display(window_)) {
        own_holder_ = holder_of_clipboard(display);
    }
#endif
}

}  // namespace noripan::platform
