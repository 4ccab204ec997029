#include "platform/window.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <string_view>
#include <utility>

#include <SDL.h>

#include "os/child_process.hpp"
#include "platform/desktop.hpp"
#include "platform/fonts.hpp"
#include "platform/graphics/display_scale.hpp"
#include "platform/graphics/driver_preload.hpp"
#include "platform/graphics/partial_swap.hpp"
#include "platform/graphics/renderer.hpp"
#include "platform/input/clipboard.hpp"
#include "platform/input/coarse_timer.hpp"
#include "platform/input/event_clock.hpp"
#include "platform/input/events.hpp"
#include "platform/input/held_modifiers.hpp"
#include "platform/input/quit_signals.hpp"
#include "platform/input/swallowed_keys.hpp"
#include "platform/input/x11_events.hpp"
#include "platform/screen_reader.hpp"
#include "platform/speaker.hpp"
#include "platform/window_metrics.hpp"
#include "toolkit/host/window_size.hpp"

namespace noripan::platform {
namespace {

constexpr int usual_refresh_rate = 60;

bool is_driver(std::string_view name) {
    return SDL_GetCurrentVideoDriver() == name;
}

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

class SdlWindow final : public Host {
public:
    SdlWindow(std::unique_ptr<Video> video, float x11_scale, std::future<SystemFonts>& fonts,
              std::future<std::optional<ui::ThemeChoice>> theme)
        : video_(std::move(video)),
          x11_scale_(x11_scale),
          fonts_(fonts.get()),
          theme_(theme.get().value_or(ui::ThemeChoice::dark)) {
        keep_modifiers_true();
    }

    Instant now() const override { return std::chrono::steady_clock::now(); }

    CalendarTime calendar_time() const override { return calendar_now(); }

    std::vector<InputEvent> wait_for_input(std::optional<Instant> deadline) override {
        std::vector<InputEvent> events;
        reader_.density = density();
        reader_.window = size();
        Instant time;
        const auto deliver = [&](const SDL_Event& one) { reader_.read(one, time, events); };
        SDL_Event event;
        for (bool got = await_event(event, deadline); got; got = SDL_PollEvent(&event) != 0) {
            time = event_clock_.time_of(event, now());
            if (event.type == SDL_WINDOWEVENT) {
                follow(event.window);
            }
            if (!has_reader_ || !screen_reader_->takes(event)) {
                swallowed_keys_.read(event, deliver);
            }
        }
        swallowed_keys_.finish(deliver);
        if (reader_.composition().take_clicked_away()) {
            restart_text_input();
        }
        take_desktops_answers(events);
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
            // SDL hands this on as it is, and only Wayland takes points.
            const Rect place = caret->scaled(is_driver("wayland") ? 1 / density() : 1);
            SDL_Rect rect{static_cast<int>(place.x), static_cast<int>(place.y),
                          static_cast<int>(place.width), static_cast<int>(place.height)};
            SDL_SetTextInputRect(&rect);
        }
    }

    void reset_input_method() override {
        reader_.composition().abandon();
        restart_text_input();
    }

    GridSize size() const override {
        if (!is_minimised()) {
            last_pixels_ = pixels_of(*video_->window);
        }
        return last_pixels_;
    }

    void grow_to(GridSize least) override {
        const GridSize before = scaled(size(), 1 / density());
        const GridSize wanted =
            fitted(scaled(least, 1 / density()), SDL_GetWindowDisplayIndex(video_->window));
        if (!full_screen_ && (wanted.width > before.width || wanted.height > before.height)) {
            resize_to(*video_->window, {std::max(wanted.width, before.width),
                                        std::max(wanted.height, before.height)});
        }
    }

    float display_scale() const override {
        return std::clamp(x11_scale_ * density(), smallest_scale, largest_scale);
    }
    ui::ThemeChoice desktop_theme() const override { return theme_; }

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

    bool set_clipboard_picture(const Image& picture) override {
        offered_picture_ = OfferedPicture::offer(*video_->window, picture);
        return offered_picture_ != nullptr;
    }

    void ask_for_file(const FileQuestion& question) override {
        dialog_.reset();
        dialog_ = DesktopDialog::open(*video_->window, question, [this] { wake(); });
    }
    void withdraw_file_question() override { dialog_.reset(); }
    bool open_in_editor(const std::string& path) override { return noripan::open_in_editor(path); }

    bool has_reader() const override { return has_reader_; }
    void tell_reader(ui::Reading reading) override { screen_reader_->tell(std::move(reading)); }

    void play(Sound sound) override { speaker_.play(sound); }

    const FontFaces& fonts() const override { return fonts_.faces; }
    FontFace font_with(FontWish wish) override { return fonts_.face_with(wish); }

    std::uintptr_t load_glyphs(const Image& sheet, int first_line, int lines) override {
        return renderer_.load_glyphs(sheet, first_line, lines);
    }

    void add_field(TileField field) override { renderer_.add_field(std::move(field)); }

    void present(Colour background) override {
        if (const bool dark = background.green < 128; std::exchange(dressed_dark_, dark) != dark) {
            dress_window(*video_->window, dark);
        }
        const std::vector<Rect> changed = renderer_.render(size(), background);
        if (!partial_swap_) {
            renderer_.copy_canvas_to_back_buffer();
            SDL_GL_SwapWindow(video_->window);
            return;
        }
        for (const Rect part : changed) {
            // In strips, which stay in the processor's cache and take little memory.
            for (Rect rest = part; !rest.empty();) {
                const Rect strip = rest.cut_top(std::min(rest.height, 64.0F));
                renderer_.read_canvas(strip, strip_);
                partial_swap_(strip, strip_);
            }
        }
    }

private:
    bool await_event(SDL_Event& event, std::optional<Instant> deadline) const {
        const auto wait = [&](Millis time) {
            return SDL_WaitEventTimeout(&event, static_cast<int>(time.count())) != 0;
        };
        if (!deadline) {
            return wait(Millis(-1));
        }
        const auto left = [&] {
            const Instant at = now();
            return std::chrono::ceil<Millis>(std::max(*deadline, at) - at);
        };
        return is_driver("windows") ? wait_on_a_coarse_timer(left, wait, [] { SDL_Delay(1); })
                                    : wait(left());
    }

    /// Windows gives such a window no pixels at all.
    bool is_minimised() const {
        return (SDL_GetWindowFlags(video_->window) & SDL_WINDOW_MINIMIZED) != 0;
    }
    float density() const {
        if (!is_minimised()) {
            last_density_ = density_of(*video_->window);
        }
        return last_density_;
    }

    void take_desktops_answers(std::vector<InputEvent>& events) {
        if (auto answer = dialog_ ? dialog_->take_answer() : std::nullopt) {
            dialog_.reset();
            events.push_back({std::move(*answer), now()});
        }
        if (const bool on = screen_reader_->is_on(); std::exchange(has_reader_, on) != on) {
            events.push_back({WindowChange::needs_paint, now()});
        }
        for (ReaderActed& deed : screen_reader_->take_deeds()) {
            events.push_back({std::move(deed), now()});
        }
        if (const ui::ThemeChoice latest = latest_theme_; std::exchange(theme_, latest) != latest) {
            events.push_back({WindowChange::needs_paint, now()});
        }
    }

    void restart_text_input() {
        if (caret_) {
            SDL_StopTextInput();
            SDL_StartTextInput();
        }
    }

    void follow(const SDL_WindowEvent& change) {
        if (change.event == SDL_WINDOWEVENT_EXPOSED ||
            change.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
            renderer_.forget_frame();
        }
        if (change.event != SDL_WINDOWEVENT_FOCUS_GAINED) {
            return;
        }
        // The player may be coming back from the desktop's settings.
        x11_scale_ = read_display_scale();
        if (!theme_reader_.valid() ||
            theme_reader_.wait_for(Millis(0)) == std::future_status::ready) {
            theme_reader_ = std::async(std::launch::async, [this] {
                latest_theme_ = read_desktop_theme().value_or(latest_theme_);
                wake();
            });
        }
        // On Windows SDL can turn the input method off only for a window that has the focus.
        if (!caret_ && is_driver("windows")) {
            SDL_StopTextInput();
        }
    }

    std::unique_ptr<Video> video_;
    float x11_scale_;
    mutable GridSize last_pixels_ = pixels_of(*video_->window);
    mutable float last_density_ = density_of(*video_->window);
    PartialSwap partial_swap_ = find_partial_swap(*video_->window);
    std::vector<std::uint32_t> strip_;
    Clipboard clipboard_{*video_->window};
    std::unique_ptr<OfferedPicture> offered_picture_;
    Speaker speaker_;
    Renderer renderer_;
    SystemFonts fonts_;
    ui::ThemeChoice theme_;
    std::atomic<ui::ThemeChoice> latest_theme_ = theme_;
    std::future<void> theme_reader_;
    std::optional<bool> dressed_dark_;
    std::unique_ptr<DesktopDialog> dialog_;
    std::unique_ptr<ScreenReader> screen_reader_ =
        ScreenReader::watch(*video_->window, [this] { wake(); });
    bool has_reader_ = false;
    EventClock event_clock_;
    EventReader reader_;
    SwallowedKeys swallowed_keys_;
    QuitSignals quit_signals_;
    std::optional<Rect> caret_;
    bool full_screen_ = false;
};

void set_hints() {
    SDL_SetHint(SDL_HINT_APP_NAME, "Noripan");
    set_desktop_hints();
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // Fingers have gestures of their own.
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    // Otherwise a long composition comes in pieces.
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    // SDL's defaults suit a full-screen game; this is a desktop program.
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
}

}  // namespace

Result<std::unique_ptr<Host>, WindowError> open_window(std::optional<GridSize> size,
                                                       const UsualShape& usual) {
    // First, since it changes the environment that other threads read.
    set_hints();
    // These take as long as starting SDL does.
    auto driver = std::async(std::launch::async, preload_opengl_driver);
    auto fonts = std::async(std::launch::async, SystemFonts::find);
    auto theme = std::async(std::launch::async, read_desktop_theme);
    auto video = std::make_unique<Video>();
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return unexpected(WindowError{WindowError::Kind::no_display, SDL_GetError()});
    }
    SDL_StopTextInput();
    pass_x11_input();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 1);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    const float x11_scale = read_display_scale();
    const WindowShape shape = size ? WindowShape{*size} : usual(x11_scale);
    const auto [width, height] = size.value_or(fitted(shape.size, 0));
    const auto [x, y] = centred_origin({width, height}, 0);
    driver.wait();
    video->window =
        SDL_CreateWindow("Noripan", x, y, width, height,
                         SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                             (shape.maximised ? SDL_WINDOW_MAXIMIZED : 0));
    video->context = video->window != nullptr ? SDL_GL_CreateContext(video->window) : nullptr;
    if (video->context == nullptr || !load_gl_functions()) {
        return unexpected(WindowError{WindowError::Kind::no_opengl, SDL_GetError()});
    }
    // Only a window can tell how many pixels a point has.
    if (const float density = density_of(*video->window); density != 1 && !shape.maximised) {
        resize_to(*video->window,
                  fitted(scaled(size ? *size : usual(density).size, 1 / density), 0));
    }
    SDL_SetWindowMinimumSize(video->window, smallest_window.width, smallest_window.height);
    // Only against tearing. It can be refused, so the frame loop keeps its own pace.
    SDL_GL_SetSwapInterval(1);
    return std::unique_ptr<Host>(
        std::make_unique<SdlWindow>(std::move(video), x11_scale, fonts, std::move(theme)));
}

void show_error_box(const std::string& title, const std::string& text) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title.c_str(), text.c_str(), nullptr);
}

}  // namespace noripan::platform
