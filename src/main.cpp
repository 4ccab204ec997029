#include <exception>
#include <future>
#include <iostream>

#include "app/app.hpp"
#include "cli/run.hpp"
#include "console/words.hpp"
#include "os/files.hpp"
#include "os/terminal.hpp"
#include "platform/locale.hpp"
#include "platform/window.hpp"
#include "toolkit/host/window_size.hpp"
#include "toolkit/imgui_session.hpp"

namespace noripan {
namespace {

/// Gomocup's managers start an engine by its name alone, which must begin with "pbrain-".
std::vector<std::string> words_of(std::vector<std::string> command) {
    const bool as_engine = file_name_of(command.at(0)).starts_with("pbrain-");
    command.erase(command.begin());
    if (as_engine) {
        command.insert(command.begin(), {"omok", "engine"});
    }
    return command;
}

cli::Exit play(const Launch& launch, const cli::Console& console) {
    store::Store store(launch.data_folder);
    // The display takes a while to answer, which is time enough to read the store.
    const auto saved =
        std::async(std::launch::async, [&, language = platform::preferred_language()] {
            return store.load(language);
        }).share();
    const ui::ImGuiSession imgui;
    const auto window = platform::open_window(launch.size, [&](float display_scale) {
        const store::Preferences& kept = saved.get().preferences;
        const ScaleChoice scale{kept.settings.scale.percent, launch.scale};
        return platform::WindowShape{scaled(kept.window, scale.on_display(display_scale)),
                                     kept.maximised};
    });
    if (!window) {
        const auto& [kind, detail] = window.error();
        const bool no_display = kind == platform::WindowError::Kind::no_display;
        return console.fail(cli::Exit::bad_input, (no_display ? text::no_display : text::no_opengl)(
                                                      console.language, detail));
    }
    app::App(**window, launch, store, saved.get()).run();
    return cli::Exit::success;
}

}  // namespace
}  // namespace noripan

int main(int argc, char** argv) {
    using namespace noripan;
    const Terminals terminals = prepare_standard_streams();
    cli::Console console{.in = std::cin,
                         .out = std::cout,
                         .errors = std::cerr,
                         .interactive = terminals.in,
                         .language = platform::preferred_language(),
                         .out_is_terminal = terminals.out,
                         .errors_are_terminal = terminals.errors};
    try {
        const auto launch = cli::run(words_of({argv, argv + argc}), console);
        return static_cast<int>(launch ? play(*launch, console) : launch.error());
    } catch (const std::exception& error) {
        return static_cast<int>(console.fail(cli::Exit::bad_input, error.what()));
    }
}
