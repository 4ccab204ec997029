#include "platform/window.hpp"

#include <algorithm>
#include <future>
#include <utility>

#include <SDL.h>

#include "platform/fonts.hpp"
#include "platform/graphics/display_scale.hpp"
#include "platform/graphics/driver_preload.hpp"
#include "platform/graphics/partial_swap.hpp"
#include "platform/graphics/renderer.hpp"
#include "platform/input/clipboard.hpp"
#include "platform/input/event_clock.hpp"
#include "platform/input/events.hpp"
#include "platform/input/held_modifiers.hpp"
#include "platform/input/quit_signals.hpp"
#include "platform/input/swallowed_keys.hpp"
#include "platform/speaker.hpp"
#include "toolkit/host/window_size.hpp"

namespace noripan::platform {
namespace {

constexpr int usual_refresh_rate = 60;

/// What SDL hands out, given back in the reverse order.
struct Video {
    Video() = default;
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video() {
        if (context != nullptr) {
            SDL_GL_DeleteContext(context);
        }
        if (window != nullptr) {
            SDL_DestroyWindow(window);
        }
        SDL_Quit();
    }

    SDL_Window* window = nullptr;
    SDL_GLContext context = nullptr;
};

GridSize fitted(GridSize wanted, int display) {
    SDL_Rect room{0, 0, largest_window.width, largest_window.height};
    SDL_GetDisplayUsableBounds(display, &room);
    return {std::max(std::min(wanted.width, room.w), smallest_window.width),
            std::max(std::min(wanted.height, room.h), smallest_window.height)};
}

class SdlWindow final : public Host {
public:
    SdlWindow(std::unique_ptr<Video> video, float display_scale, std::future<SystemFonts>& fonts)
        : video_(std::move(video)), display_scale_(display_scale), fonts_(fonts.get()) {
        SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
        keep_modifiers_true();
    }

    Instant now() const override { return std::chrono::steady_clock::now(); }

    CalendarTime calendar_time() const override { return calendar_now(); }

    std::vector<InputEvent> wait_for_input(std::optional<Instant> deadline) override {
        const Millis wait = deadline ? std::chrono::ceil<Millis>(std::max(*deadline, now()) - now())
                                     : Millis::zero();
        const int timeout = deadline ? std::max(static_cast<int>(wait.count()), 0) : -1;
        std::vector<InputEvent> events;
        Instant time;
        const auto deliver = [&](const SDL_Event& one) { reader_.read(one, time, events); };
        SDL_Event event;
        for (int got = SDL_WaitEventTimeout(&event, timeout); got != 0;
             got = SDL_PollEvent(&event)) {
            time = event_clock_.time_of(event, now());
            if (event.type == SDL_WINDOWEVENT) {
                follow(event.window);
            }
            swallowed_keys_.read(event, deliver);
        }
        swallowed_keys_.finish(deliver);
        if (reader_.composition().take_clicked_away()) {
            restart_text_input();
        }
        return events;
    }

    void wake() override {
        SDL_Event event{.type = SDL_USEREVENT};
        SDL_PushEvent(&event);
    }

    void set_caret(std::optional<Rect> caret) override {
        const std::optional<Rect> before = std::exchange(caret_, caret);

        if (caret && !before) {
            SDL_StartTextInput();
        } else if (!caret && before) {
            reader_.composition().abandon();
            SDL_StopTextInput();
        }
        if (caret && caret != before) {
            SDL_Rect rect{static_cast<int>(caret->x), static_cast<int>(caret->y),
                          static_cast<int>(caret->width), static_cast<int>(caret->height)};
            SDL_SetTextInputRect(&rect);
        }
    }

    void reset_input_method() override {
        reader_.composition().abandon();
        restart_text_input();
    }

    GridSize size() const override {
        GridSize size;
        SDL_GetWindowSize(video_->window, &size.width, &size.height);
        return size;
    }

    void grow_to(GridSize least) override {
        const GridSize before = size();
        const int display = SDL_GetWindowDisplayIndex(video_->window);
        const GridSize wanted = fitted(least, display);
        if (!full_screen_ && (wanted.width > before.width || wanted.height > before.height)) {
            SDL_SetWindowSize(video_->window, std::max(wanted.width, before.width),
                              std::max(wanted.height, before.height));
            const auto middle = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(display));
            SDL_SetWindowPosition(video_->window, middle, middle);
        }
    }

    float display_scale() const override { return display_scale_; }

    int refresh_rate() const override {
        SDL_DisplayMode mode{};
        SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(video_->window), &mode);
        return mode.refresh_rate > 0 ? mode.refresh_rate : usual_refresh_rate;
    }

    bool is_maximised() const override {
        return (SDL_GetWindowFlags(video_->window) & SDL_WINDOW_MAXIMIZED) != 0;
    }

    void set_title(const std::string& title) override {
        if (title != SDL_GetWindowTitle(video_->window)) {
            SDL_SetWindowTitle(video_->window, title.c_str());
        }
    }

    void set_full_screen(bool on) override {
        if (std::exchange(full_screen_, on) != on) {
            SDL_SetWindowFullscreen(video_->window, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        }
    }

    std::string clipboard() override { return clipboard_.text(); }
    void set_clipboard(const std::string& text) override { clipboard_.set_text(text); }

    void play(Sound sound) override { speaker_.play(sound); }

    const FontFaces& fonts() const override { return fonts_.faces; }
    FontFace font_with(FontWish wish) override { return fonts_.face_with(wish); }

    std::uintptr_t load_glyphs(const Image& sheet, int first_line, int lines) override {
        return renderer_.load_glyphs(sheet, first_line, lines);
    }

    void add_field(TileField field) override { renderer_.add_field(std::move(field)); }

    void present(Colour background) override {
        const GridSize pixels = size();
        const std::vector<Rect> changed = renderer_.render(pixels, background);
        if (!partial_swap_) {
            swap_whole();
        } else if (shown_size_ != pixels) {
            // Mesa resizes the back buffer only after a swap, so the first may be misplaced.
            swap_whole();
            swap_whole();
            shown_size_ =
                partial_swap_->window_size() == pixels ? std::optional(pixels) : std::nullopt;
        } else {
            for (const Rect part : changed) {
                renderer_.copy_to_back_buffer(part);
                partial_swap_->show(part);
            }
        }
    }

private:
    void restart_text_input() {
        if (caret_) {
            SDL_StopTextInput();
            SDL_StartTextInput();
        }
    }

    void swap_whole() {
        renderer_.copy_to_back_buffer(renderer_.whole());
        SDL_GL_SwapWindow(video_->window);
    }

    void follow(const SDL_WindowEvent& change) {
        if (change.event == SDL_WINDOWEVENT_EXPOSED) {
            shown_size_.reset();
        } else if (change.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
            // The player may be coming back from the desktop's settings.
            display_scale_ = read_display_scale();
        }
    }

    std::unique_ptr<Video> video_;
    float display_scale_;
    std::optional<PartialSwap> partial_swap_ = find_partial_swap(*video_->window);
    /// None while the screen has lost part of the last frame.
    std::optional<GridSize> shown_size_;
    Clipboard clipboard_{*video_->window};
    Speaker speaker_;
    Renderer renderer_;
    SystemFonts fonts_;
    EventClock event_clock_;
    EventReader reader_;
    SwallowedKeys swallowed_keys_;
    QuitSignals quit_signals_;
    std::optional<Rect> caret_;
    bool full_screen_ = false;
};

void set_hints() {
    SDL_SetHint(SDL_HINT_APP_NAME, "Noripan");
    // Left to itself, SDL falls back on drivers that show nothing, where the player would wait for
    // ever. Wayland is tried only if it is there, because its library prints complaints.
    SDL_SetHint(SDL_HINT_VIDEODRIVER,
                SDL_getenv("WAYLAND_DISPLAY") != nullptr ? "x11,wayland" : "x11");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // Otherwise a long composition comes in pieces.
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    // SDL's defaults suit a full-screen game; this is a desktop program.
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
}

}  // namespace

Result<std::unique_ptr<Host>, WindowError> open_window(std::optional<GridSize> size,
                                                       const UsualShape& usual) {
    // These take as long as starting SDL does.
    auto driver = std::async(std::launch::async, preload_opengl_driver);
    auto fonts = std::async(std::launch::async, SystemFonts::find);

    set_hints();
    auto video = std::make_unique<Video>();
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return unexpected(WindowError{WindowError::Kind::no_display, SDL_GetError()});
    }
    SDL_StopTextInput();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    const float display_scale = read_display_scale();
    const WindowShape shape = size ? WindowShape{*size} : usual(display_scale);
    const auto [width, height] = size.value_or(fitted(shape.size, 0));
    driver.wait();
    video->window = SDL_CreateWindow(
        "Noripan", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
        SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | (shape.maximised ? SDL_WINDOW_MAXIMIZED : 0));
    video->context = video->window != nullptr ? SDL_GL_CreateContext(video->window) : nullptr;
    if (video->context == nullptr) {
        return unexpected(WindowError{WindowError::Kind::no_opengl, SDL_GetError()});
    }
    SDL_SetWindowMinimumSize(video->window, smallest_window.width, smallest_window.height);
    // Only against tearing. It can be refused, so the frame loop keeps its own pace.
    SDL_GL_SetSwapInterval(1);
    return std::unique_ptr<Host>(
        std::make_unique<SdlWindow>(std::move(video), display_scale, fonts));
}

}  // namespace noripan::platform
