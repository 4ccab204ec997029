#include <exception>
#include <future>
#include <iostream>
#include <sstream>

#include "app/app.hpp"
#include "base/parse.hpp"
#include "cli/run.hpp"
#include "console/words.hpp"
#include "os/files.hpp"
#include "os/terminal.hpp"
#include "platform/locale.hpp"
#include "platform/window.hpp"
#include "shell/text/window.hpp"
#include "toolkit/host/window_size.hpp"
#include "toolkit/imgui_session.hpp"

namespace noripan {
namespace {

/// Gomocup's managers start an engine by its name alone, which must begin with "pbrain-".
std::vector<std::string> words_of(std::vector<std::string> command) {
    const bool as_engine = ascii_lower(file_name_of(command.at(0))).starts_with("pbrain-");
    command.erase(command.begin());
    if (as_engine) {
        command.insert(command.begin(), {"omok", "engine"});
    }
    return command;
}

cli::Exit play(const Launch& launch, const cli::Console& console) {
    auto store = std::make_unique<store::Store>(launch.data_folder);
    // The display takes a while to answer, which is time enough to read the store.
    const auto saved =
        std::async(std::launch::async, [&, language = platform::preferred_language()] {
            return store->load(language);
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
    const store::SavedState& loaded = saved.get();
    app::App(**window, launch, std::move(store), loaded).run();
    return cli::Exit::success;
}

cli::Exit run_program(const std::vector<std::string>& words, cli::Console& console) {
    try {
        const auto launch = cli::run(words, console);
        return launch ? play(*launch, console) : launch.error();
    } catch (const std::exception& error) {
        return console.fail(cli::Exit::bad_input, error.what());
    }
}

}  // namespace
}  // namespace noripan

int main(int argc, char** argv) {
    using namespace noripan;
    const Terminals terminals = prepare_standard_streams();
    std::ostringstream unseen_errors;
    cli::Console console{.in = std::cin,
                         .out = std::cout,
                         .errors = terminals.errors_are_lost ? unseen_errors : std::cerr,
                         .interactive = terminals.in,
                         .language = platform::preferred_language(),
                         .out_is_terminal = terminals.out,
                         .errors_are_terminal = terminals.errors};
    const cli::Exit status = run_program(words_of(command_line(argc, argv)), console);
    if (!unseen_errors.view().empty()) {
        platform::show_error_box(text::product(console.language), unseen_errors.str());
    }
    return static_cast<int>(status);
}
