#include "support/real_window.hpp"

#include <algorithm>
#include <iterator>

#include <nlohmann/json.hpp>

#include "os/files.hpp"
#include "support/command_line.hpp"

namespace noripan::test {

RealWindow::RealWindow(Desktop& desktop, std::string_view arguments,
                       std::vector<std::string> environment, std::vector<std::string> program)
    : desktop_(desktop) {
    std::vector<std::string> command = std::move(program);
    std::ranges::move(split_words(arguments), std::back_inserter(command));
    command.insert(command.end(), {"--ui-map", scratch_.path("map.json")});
    // Even a random click must reach no network.
    if (!contains_word(command, "--listen")) {
        command.insert(command.end(), {"--listen", "127.0.0.1:0"});
    }
    // The first of two equal names counts. The graphics driver leaks, so leaks are left to the
    // tests that run without it.
    environment.insert(environment.end(),
                       {"HOME=" + scratch_.path("home"), "DISPLAY=" + desktop.display_name(),
                        "ASAN_OPTIONS=detect_leaks=0", "SDL_AUDIODRIVER=none",
                        "DBUS_SESSION_BUS_ADDRESS=disabled:"});
    process_.emplace(command, environment, scratch_.path("log"));
    settle();
}

std::string RealWindow::output() const {
    return *read_file(scratch_.path("log"));
}

void RealWindow::expect(std::string_view what, const std::function<bool()>& holds) {
    try {
        wait_until(what, [&] {
            settle();
            return holds();
        });
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(error.what() + ("; the program said: " + output()));
    }
}

void RealWindow::expect_text(const std::string& id, const std::string& wanted) {
    expect(id + " to read " + wanted, [&] { return sees(id) && text(id) == wanted; });
}

void RealWindow::await_widget(const std::string& id) {
    if (!sees(id)) {
        expect(id, [&] { return sees(id); });
    }
}

void RealWindow::expect_status(const std::string& wanted) {
    expect("status " + wanted, [&] { return summary_.status == wanted; });
}

Colour RealWindow::colour_in(const std::string& id, float across, float down) {
    return desktop_.colour_at(rect(id).at(across, down));
}

void RealWindow::send_text(std::string_view text) {
    for (const char c : text) {
        desktop_.key(Key{static_cast<char32_t>(c)}, {});
    }
}

std::vector<ui::ShownWidget> RealWindow::await_screen() {
    nlohmann::json map;
    wait_until("a settled UI map", [&] {
        const auto file = read_file(scratch_.path("map.json"));
        map = file ? nlohmann::json::parse(*file) : nlohmann::json::object();
        return map.value("settled", false);
    });
    summary_ = {map.at("frame"), map.at("settled"), map.at("game"), map.at("status"),
                map.at("assisted")};
    std::vector<ui::ShownWidget> widgets;
    for (const auto& [id, widget] : map.at("widgets").items()) {
        const nlohmann::json& box = widget.at("rect");
        widgets.push_back({id, {box[0], box[1], box[2], box[3]}, widget.at("text")});
    }
    return widgets;
}

}  // namespace noripan::test
