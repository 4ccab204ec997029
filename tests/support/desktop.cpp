#include "support/desktop.hpp"

#include <cstring>
#include <map>
#include <thread>

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/keysym.h>

#include "base/parse.hpp"
#include "os/files.hpp"

namespace noripan::test {
namespace {

using namespace std::chrono_literals;

KeySym symbol_of(Key key) {
    const std::map<Key, KeySym> named{
        {Key::enter, XK_Return}, {Key::space, XK_space}, {Key::escape, XK_Escape},
        {Key::tab, XK_Tab},      {Key::left, XK_Left},   {Key::backspace, XK_BackSpace},
        {Key::right, XK_Right},  {Key::up, XK_Up},       {Key::down, XK_Down},
        {Key::f1, XK_F1},        {Key::f2, XK_F2},       {Key::f3, XK_F3},
        {Key::f6, XK_F6},        {Key::f7, XK_F7},       {Key::f8, XK_F8},
        {Key::f9, XK_F9},        {Key::f11, XK_F11},     {Key::f12, XK_F12},
    };
    return named.contains(key) ? named.at(key) : static_cast<KeySym>(key);
}

}  // namespace

struct Desktop::Connection {
    Display* display = nullptr;

    Window newest_window() const {
        Window root = 0;
        Window parent = 0;
        Window* children = nullptr;
        unsigned count = 0;
        XQueryTree(display, DefaultRootWindow(display), &root, &parent, &children, &count);
        Window newest = root;
        for (unsigned i = 0; i < count; ++i) {
            XWindowAttributes attributes{};
            XGetWindowAttributes(display, children[i], &attributes);
            newest = attributes.map_state == IsViewable ? children[i] : newest;
        }
        XFree(children);
        return newest;
    }

    void key(KeySym symbol, bool down) const {
        XTestFakeKeyEvent(display, XKeysymToKeycode(display, symbol), down ? True : False, 0);
    }
};

Desktop::Desktop()
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "2400x1500x24", "-nolisten", "tcp",
               "-noreset", "-nocursor"},
              {}, scratch_.path("log")),
      x_(std::make_unique<Connection>()) {
    wait_until("Xvfb", [&] {
        const auto log = read_file(scratch_.path("log"));
        for (std::string_view rest = *log; rest.find('\n') != std::string_view::npos;) {
            if (const auto number = parse_count(take_until(rest, '\n'))) {
                display_name_ = ':' + std::to_string(*number);
            }
        }
        return !display_name_.empty();
    });
    x_->display = XOpenDisplay(display_name_.c_str());
    if (x_->display == nullptr) {
        throw std::runtime_error("cannot open display " + display_name_);
    }
    // A window may go between two requests, and Xlib's own handler would end the tests.
    XSetErrorHandler([](Display* /*display*/, XErrorEvent* /*error*/) { return 0; });
}

Desktop::~Desktop() {
    XCloseDisplay(x_->display);
}

void Desktop::move_pointer(Point pixel) {
    XWindowAttributes window{};
    XGetWindowAttributes(x_->display, x_->newest_window(), &window);
    XTestFakeMotionEvent(x_->display, -1, window.x + static_cast<int>(pixel.x),
                         window.y + static_cast<int>(pixel.y), 0);
    XSync(x_->display, False);
}

void Desktop::button(Button button, bool down) {
    constexpr std::array numbers{Button1, Button3, Button2};
    XTestFakeButtonEvent(x_->display, numbers[static_cast<int>(button)], down ? True : False, 0);
    XSync(x_->display, False);
}

void Desktop::key(Key key, Modifiers modifiers) {
    std::vector<KeySym> keys;
    if (modifiers.ctrl) {
        keys.push_back(XK_Control_L);
    }
    if (modifiers.shift) {
        keys.push_back(XK_Shift_L);
    }
    keys.push_back(symbol_of(key));
    for (const KeySym each : keys) {
        x_->key(each, true);
    }
    for (const KeySym each : keys) {
        x_->key(each, false);
    }
    XSync(x_->display, False);
    // SDL takes a press within 2 ms of a release for the keyboard's auto-repeat.
    std::this_thread::sleep_for(4ms);
}

GridSize Desktop::window_size() {
    XWindowAttributes window{};
    XGetWindowAttributes(x_->display, x_->newest_window(), &window);
    return {window.width, window.height};
}

void Desktop::resize(GridSize size) {
    XResizeWindow(x_->display, x_->newest_window(), size.width, size.height);
    XSync(x_->display, False);
}

void Desktop::focus(bool on) {
    XSetInputFocus(x_->display, on ? x_->newest_window() : None, RevertToNone, CurrentTime);
    XSync(x_->display, False);
}

Colour Desktop::colour_at(Point pixel) {
    XImage* image = XGetImage(x_->display, x_->newest_window(), static_cast<int>(pixel.x),
                              static_cast<int>(pixel.y), 1, 1, AllPlanes, ZPixmap);
    const Colour colour = rgb(static_cast<std::uint32_t>(XGetPixel(image, 0, 0)));
    XDestroyImage(image);
    return colour;
}

std::vector<std::uint32_t> Desktop::screenshot() {
    const auto [width, height] = window_size();
    XImage* image =
        XGetImage(x_->display, x_->newest_window(), 0, 0, width, height, AllPlanes, ZPixmap);
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(width) * height);
    std::memcpy(pixels.data(), image->data, pixels.size() * sizeof(std::uint32_t));
    XDestroyImage(image);
    return pixels;
}

void Desktop::have_redrawn() {
    constexpr std::uint32_t magenta = 0xFF00FF;
    const Window window = x_->newest_window();
    const auto [width, height] = window_size();
    XGCValues brush{.foreground = magenta};
    GC context = XCreateGC(x_->display, window, GCForeground, &brush);
    XFillRectangle(x_->display, window, context, 0, 0, width, height);
    XFreeGC(x_->display, context);
    XClearArea(x_->display, window, 0, 0, 1, 1, True);
    const Point last{0, static_cast<float>(height - 1)};
    wait_until("a new picture", [&] { return colour_at(last) != rgb(magenta); });
}

}  // namespace noripan::test
