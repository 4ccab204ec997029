#include "support/headless.hpp"

#include <cmath>
#include <iostream>

#include "cli/run.hpp"
#include "support/command_line.hpp"

namespace noripan::test {

using namespace std::chrono_literals;

Headless::Headless(std::string_view arguments, Fonts fonts, const std::vector<Action>& actions) {
    std::vector<std::string> words = split_words(arguments);
    host_.has_dialogs = std::erase(words, "+dialogs") > 0;
    host_.reader_is_on = std::erase(words, "+reader") > 0;
    if (!contains_word(words, "--lang")) {
        words.insert(words.end(), {"--lang", "en"});
    }
    if (!contains_word(words, "--data-dir")) {
        words.insert(words.end(), {"--data-dir", scratch_.path("data")});
    }
    if (!contains_word(words, "--listen")) {
        words.insert(words.end(), {"--listen", "127.0.0.1:0"});
    }
    cli::Console console{std::cin, std::cout, std::cerr};
    Launch launch = *cli::run(words, console);
    launch.maps_widgets = true;
    launch.actions.insert(launch.actions.end(), actions.begin(), actions.end());

    if (fonts == Fonts::system) {
        host_.system_fonts = platform::SystemFonts::find();
    }

    auto store = std::make_unique<store::Store>(launch.data_folder);
    const store::SavedState kept = store->load();
    host_.window = launch.size.value_or(kept.preferences.window);
    app_.emplace(host_, launch, std::move(store), kept, app::Worker::Mode::by_hand);
    settle();
}

void Headless::frame(const std::vector<InputEvent>& events) {
    imgui_.make_current();
    app_->frame(events);
}

void Headless::wait(Millis time) {
    const Instant end = host_.time + time;
    for (auto due = app_->next_frame(); due && *due <= end; due = app_->next_frame()) {
        host_.time = std::max(host_.time, *due);
        frame({});
    }
    host_.time = end;
}

void Headless::act(const Action& action) {
    app_->act(action, host_.time);
    settle();
}

void Headless::send(decltype(InputEvent::what) what) {
    frame({{std::move(what), host_.time}});
}

void Headless::send_motion(Point pixel) {
    pointer_ = {std::floor(pixel.x), std::floor(pixel.y)};
    send(PointerMoved{pointer_});
}

void Headless::send_button(Button button, bool down) {
    send(ButtonChanged{button, down, pointer_});
}

void Headless::send_key(Key key, Modifiers modifiers) {
    send(KeyPressed{.key = key, .modifiers = modifiers});
}

void Headless::send_text(std::string_view text) {
    send(TextTyped{std::string(text)});
}

std::vector<ui::ShownWidget> Headless::await_screen() {
    do {
        if (!state().quitting) {
            frame({});
        }
        if (host_.question && !host_.has_dialogs) {
            host_.question.reset();
            send(FileChosen{});
        }
    } while (!worker_stalled &&
             ((!app_->only_ponders() && app_->worker().step()) || app_->io_runner().step()));
    while (app_->screen().animating) {
        host_.time += 200ms;
        frame({});
    }
    std::vector<ui::ShownWidget> shown = app_->screen().widgets;
    std::erase_if(shown, [](const ui::ShownWidget& widget) { return widget.rect.empty(); });
    return shown;
}

}  // namespace noripan::test
