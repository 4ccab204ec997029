#include "cli/run.hpp"

#include <ostream>

#include "cli/parser.hpp"
#include "cli/play.hpp"
#include "text/command_line.hpp"

namespace noripan::cli {
namespace {

Command play_command() {
    Command play{"play", text::play_summary, game_options()};
    for (Option& option : window_options()) {
        play.options.push_back(std::move(option));
    }
    return play;
}

}  // namespace

Result<Launch, Exit> run(const std::vector<std::string>& words, Console& console) {
    const Command program{
        .name = "noripan",
        .summary = text::program_summary,
        .options = window_options(),
        .subcommands = {play_command(), baseball_commands(), ladder_commands(),
                        tictactoe_commands()},
    };
    const auto invocation = parse(program, words, console);
    if (!invocation) {
        return invocation.error();
    }
    if (invocation->command->run == nullptr) {
        return read_launch(invocation->arguments, console);
    }
    const Exit status = invocation->command->run(invocation->arguments, console);
    return console.out ? status
                       : console.fail(Exit::bad_input, text::output_failed(console.language));
}

}  // namespace noripan::cli
