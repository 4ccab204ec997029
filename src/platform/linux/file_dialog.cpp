#include <cstdint>
#include <future>
#include <string>
#include <string_view>
#include <thread>

#include <SDL_syswm.h>
#include <fmt/format.h>

#include "base/parse.hpp"
#include "platform/desktop.hpp"
#include "platform/linux/portal.hpp"

namespace noripan::platform {
namespace {

using Outcome = FileChosen::Outcome;

/// Empty under Wayland, where SDL 2 cannot name its window to another program.
std::string name_of_window([[maybe_unused]] SDL_Window& window) {
#ifdef SDL_VIDEO_DRIVER_X11
    SDL_SysWMinfo system{};
    SDL_GetVersion(&system.version);
    if (SDL_GetWindowWMInfo(&window, &system) == SDL_TRUE && system.subsystem == SDL_SYSWM_X11) {
        return fmt::format("x11:{:x}", system.info.x11.window);
    }
#endif
    return "";
}

/// The portal's patterns mind case, so "psq" becomes "*.[pP][sS][qQ]".
std::string pattern_for(std::string_view extension) {
    std::string pattern = "*.";
    for (const char letter : extension) {
        pattern += fmt::format("[{}{}]", letter, static_cast<char>(SDL_toupper(letter)));
    }
    return pattern;
}

void append_filters(sd_bus_message* call, const std::vector<FileType>& types) {
    sd_bus_message_open_container(call, 'e', "sv");
    sd_bus_message_append(call, "s", "filters");
    sd_bus_message_open_container(call, 'v', "a(sa(us))");
    sd_bus_message_open_container(call, 'a', "(sa(us))");
    for (const auto& [name, extensions] : types) {
        sd_bus_message_open_container(call, 'r', "sa(us)");
        sd_bus_message_append(call, "s", name.c_str());
        sd_bus_message_open_container(call, 'a', "(us)");
        for (const std::string& extension : extensions) {
            sd_bus_message_append(call, "(us)", 0, pattern_for(extension).c_str());
        }
        if (extensions.empty()) {
            sd_bus_message_append(call, "(us)", 0, "*");
        }
        sd_bus_message_close_container(call);
        sd_bus_message_close_container(call);
    }
    for (int open = 3; open > 0; --open) {
        sd_bus_message_close_container(call);
    }
}

bool send_question(sd_bus& bus, const std::string& parent, const FileQuestion& question) {
    using Kind = FileQuestion::Kind;
    sd_bus_message* call = nullptr;
    sd_bus_message_new_method_call(&bus, &call, portal::service, portal::object,
                                   "org.freedesktop.portal.FileChooser",
                                   question.kind == Kind::save ? "SaveFile" : "OpenFile");
    const portal::Message owned(call);
    sd_bus_message_append(call, "ss", parent.c_str(), question.title.c_str());
    sd_bus_message_open_container(call, 'a', "{sv}");
    if (question.kind == Kind::folder) {
        sd_bus_message_append(call, "{sv}", "directory", "b", 1);
    } else {
        append_filters(call, question.types);
    }
    if (question.kind == Kind::save) {
        sd_bus_message_append(call, "{sv}", "current_name", "s", question.suggested_name.c_str());
    }
    sd_bus_message_close_container(call);
    constexpr std::uint64_t patience_microseconds = 3'000'000;
    return sd_bus_call(&bus, call, patience_microseconds, nullptr, nullptr) >= 0;
}

/// The first string in a variant that holds a list or a record.
std::string_view first_text(sd_bus_message* message, const char* signature, char container,
                            const char* contents) {
    const char* text = "";
    sd_bus_message_enter_container(message, 'v', signature);
    sd_bus_message_enter_container(message, container, contents);
    sd_bus_message_read(message, "s", &text);
    while (sd_bus_message_at_end(message, 0) == 0 && sd_bus_message_skip(message, nullptr) > 0) {
    }
    sd_bus_message_exit_container(message);
    sd_bus_message_exit_container(message);
    return text;
}

FileChosen read_response(sd_bus_message* response) {
    // 0 is a choice, 1 is Cancel, and 2 any other end, which in GTK's dialog includes Esc.
    std::uint32_t code = 2;
    sd_bus_message_read(response, "u", &code);
    if (code != 0) {
        return {Outcome::cancelled};
    }
    FileChosen answer;
    sd_bus_message_enter_container(response, 'a', "{sv}");
    while (sd_bus_message_enter_container(response, 'e', "sv") > 0) {
        const char* key = "";
        if (sd_bus_message_read(response, "s", &key); key == std::string_view("uris")) {
            constexpr std::string_view scheme = "file://";
            const std::string_view uri = first_text(response, "as", 'a', "s");
            answer.path = uri.starts_with(scheme)
                              ? percent_unescape(uri.substr(scheme.size())).value_or("")
                              : "";
        } else if (key == std::string_view("current_filter")) {
            answer.type = first_text(response, "(sa(us))", 'r', "sa(us)");
        } else {
            sd_bus_message_skip(response, "v");
        }
        sd_bus_message_exit_container(response);
    }
    answer.outcome = answer.path.empty() ? Outcome::no_dialog : Outcome::chosen;
    return answer;
}

/// The portal closes the dialog when the connection ends.
FileChosen ask_portal(const std::string& parent, const FileQuestion& question,
                      const std::stop_token& stop) {
    const portal::Bus bus = portal::connect();
    std::optional<FileChosen> answer;
    const auto take = [](sd_bus_message* response, void* into, sd_bus_error* /*error*/) {
        *static_cast<std::optional<FileChosen>*>(into) = read_response(response);
        return 1;
    };
    // A response goes only to the connection that asked, so its path need not be known.
    if (!bus ||
        sd_bus_match_signal(bus.get(), nullptr, nullptr, nullptr, "org.freedesktop.portal.Request",
                            "Response", take, &answer) < 0 ||
        !send_question(*bus, parent, question)) {
        return {};
    }
    const Instant asked = Instant::clock::now();
    constexpr std::uint64_t between_looks_microseconds = 50'000;
    for (int handled = 0; !answer && handled >= 0 && !stop.stop_requested();) {
        if (handled = sd_bus_process(bus.get(), nullptr); handled == 0) {
            sd_bus_wait(bus.get(), between_looks_microseconds);
        }
    }
    // Nobody cancels so fast: the dialog has failed to open.
    const bool failed = !answer || (answer->outcome == Outcome::cancelled &&
                                    Instant::clock::now() - asked < Millis(300));
    return failed ? FileChosen{} : *answer;
}

class PortalDialog final : public DesktopDialog {
public:
    PortalDialog(SDL_Window& owner, const FileQuestion& question, const std::function<void()>& wake)
        : thread_(
              [this, parent = name_of_window(owner), question, wake](const std::stop_token& stop) {
                  promise_.set_value(ask_portal(parent, question, stop));
                  wake();
              }) {}

    std::optional<FileChosen> take_answer() override {
        const bool ready =
            answer_.valid() && answer_.wait_for(Millis(0)) == std::future_status::ready;
        return ready ? std::optional(answer_.get()) : std::nullopt;
    }

private:
    std::promise<FileChosen> promise_;
    std::future<FileChosen> answer_ = promise_.get_future();
    std::jthread thread_;
};

}  // namespace

std::unique_ptr<DesktopDialog> DesktopDialog::open(SDL_Window& owner, const FileQuestion& question,
                                                   const std::function<void()>& wake) {
    return std::make_unique<PortalDialog>(owner, question, wake);
}

}  // namespace noripan::platform
