#include "platform/screen_reader.hpp"

#include <array>
#include <atomic>
#include <string>
#include <thread>
#include <utility>

#include <SDL.h>
#include <SDL_syswm.h>
#include <X11/Xutil.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "platform/linux/atspi/bridge.hpp"
#include "platform/linux/portal.hpp"

namespace noripan::platform {
namespace {

constexpr const char* status_service = "org.a11y.Bus";
constexpr const char* status_object = "/org/a11y/bus";

bool read_status(sd_bus& bus, const char* property) {
    sd_bus_message* call = nullptr;
    sd_bus_message* reply = nullptr;
    sd_bus_message_new_method_call(&bus, &call, status_service, status_object,
                                   "org.freedesktop.DBus.Properties", "Get");
    const portal::Message owned_call(call);
    // Asking must not start the service.
    sd_bus_message_set_auto_start(call, 0);
    sd_bus_message_append(call, "ss", "org.a11y.Status", property);
    constexpr std::uint64_t patience_microseconds = 500'000;
    sd_bus_call(&bus, call, patience_microseconds, nullptr, &reply);
    const portal::Message owned_reply(reply);
    int on = 0;
    return reply != nullptr && sd_bus_message_read(reply, "v", "b", &on) > 0 && on != 0;
}

/// Sleeps on the session's bus until `stop` can be read, and reports the status when it changes.
void watch_status(int stop, const std::function<void(bool)>& report) {
    const portal::Bus bus = portal::connect();
    bool changed = true;
    const auto note = [](sd_bus_message* /*signal*/, void* flag, sd_bus_error* /*error*/) {
        *static_cast<bool*>(flag) = true;
        return 0;
    };
    if (!bus || sd_bus_match_signal_async(bus.get(), nullptr, nullptr, status_object,
                                          "org.freedesktop.DBus.Properties", "PropertiesChanged",
                                          note, nullptr, &changed) < 0) {
        return;
    }
    while (true) {
        // Orca sets only the first, and a desktop's switch perhaps only the second.
        if (std::exchange(changed, false)) {
            report(read_status(*bus, "IsEnabled") || read_status(*bus, "ScreenReaderEnabled"));
        }
        const int handled = sd_bus_process(bus.get(), nullptr);
        std::array<pollfd, 2> waits{
            {{stop, POLLIN},
             {sd_bus_get_fd(bus.get()), static_cast<short>(sd_bus_get_events(bus.get()))}}};
        poll(waits.data(), waits.size(), handled > 0 ? 0 : -1);
        if (handled < 0 || waits[0].revents != 0) {
            return;
        }
    }
}

/// The module lies beside a program that has only been built, and in `lib` once it is installed.
atspi::Bridge* load_bridge(const std::function<void()>& wake) {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetBasePath(), SDL_free);
    for (const char* way : {"", "../lib/noripan/"}) {
        const std::string path = std::string(folder ? folder.get() : "") + way + "noripan-atspi.so";
        if (void* module = folder ? SDL_LoadObject(path.c_str()) : nullptr) {
            return reinterpret_cast<decltype(&atspi::noripan_open_bridge)>(
                SDL_LoadFunction(module, "noripan_open_bridge"))(wake);
        }
    }
    SDL_LogError(SDL_LOG_CATEGORY_APPLICATION, "noripan-atspi.so: %s", SDL_GetError());
    return nullptr;
}

class AtspiReader final : public ScreenReader {
public:
    AtspiReader(SDL_Window& window, std::function<void()> wake)
        : window_(window), wake_(std::move(wake)), watcher_([this] {
              watch_status(stop_, [this](bool on) {
                  if (enabled_.exchange(on) != on) {
                      wake_();
                  }
              });
          }) {}
    AtspiReader(const AtspiReader&) = delete;
    AtspiReader& operator=(const AtspiReader&) = delete;
    ~AtspiReader() override {
        eventfd_write(stop_, 1);
        watcher_.join();
        close(stop_);
    }

    bool is_on() override {
        if (enabled_ && !std::exchange(tried_, true)) {
            bridge_.reset(load_bridge(wake_));
        }
        return enabled_ && bridge_;
    }

    void tell(ui::Reading reading) override {
        atspi::Frame frame{.active = (SDL_GetWindowFlags(&window_) & SDL_WINDOW_INPUT_FOCUS) != 0};
        SDL_GetWindowPosition(&window_, &frame.x, &frame.y);
        SDL_GL_GetDrawableSize(&window_, &frame.width, &frame.height);
        bridge_->tell(std::move(reading), frame);
    }

    std::vector<ReaderActed> take_deeds() override {
        return bridge_ ? bridge_->take_deeds() : std::vector<ReaderActed>();
    }

    /// Orca learns of keys only from the program. X11's own event comes before those of SDL.
    bool takes(const SDL_Event& event) override {
        if (event.type != SDL_SYSWMEVENT) {
            return took_key_ && (event.type == SDL_KEYDOWN || event.type == SDL_TEXTINPUT);
        }
        XKeyEvent key = event.syswm.msg->msg.x11.event.xkey;
        if (key.type != KeyPress && key.type != KeyRelease) {
            return false;
        }
        KeySym symbol = NoSymbol;
        XLookupString(&key, nullptr, 0, &symbol, nullptr);
        const char* name = XKeysymToString(symbol);
        // Latin-1's symbols are their characters.
        const std::string text = symbol > ' ' && symbol <= '~'
                                     ? std::string{static_cast<char>(symbol)}
                                     : (name != nullptr ? name : "");
        took_key_ =
            bridge_->offer_key({key.type == KeyPress, static_cast<unsigned>(symbol), key.keycode,
                                key.state, static_cast<unsigned>(key.time), text}) &&
            key.type == KeyPress;
        return took_key_;
    }

private:
    SDL_Window& window_;
    std::function<void()> wake_;
    std::unique_ptr<atspi::Bridge> bridge_;
    bool tried_ = false;
    bool took_key_ = false;
    std::atomic<bool> enabled_ = false;
    int stop_ = eventfd(0, EFD_CLOEXEC);
    std::thread watcher_;
};

}  // namespace

std::unique_ptr<ScreenReader> ScreenReader::watch(SDL_Window& window, std::function<void()> wake) {
    return std::make_unique<AtspiReader>(window, std::move(wake));
}

}  // namespace noripan::platform
