#include "cli/run.hpp"

#include <ostream>

#include "cli/commands.hpp"
#include "cli/parser.hpp"
#include "cli/play.hpp"
#include "cli/rooms.hpp"
#include "console/words.hpp"
#include "shell/text/records.hpp"

namespace noripan::cli {
namespace {

std::vector<Option> with_window_options(std::vector<Option> options) {
    std::ranges::move(window_options(), std::back_inserter(options));
    std::ranges::move(venue_options(), std::back_inserter(options));
    return options;
}

}  // namespace

Result<Launch, Exit> run(const std::vector<std::string>& words, Console& console) {
    Command join = join_command();
    join.options = with_window_options(join.options);
    Command program{
        .name = "noripan",
        .summary = text::program_summary,
        .options = with_window_options({{"FILE", "", text::file_option}}),
        .subcommands = {{"play", text::play_summary, with_window_options(game_options())},
                        records_command(),
                        info_command(),
                        steps_command(),
                        referee_command(),
                        code_command(),
                        room_command(),
                        join,
                        puzzle_command()},
    };
    for (const AnyGame* game : all_games()) {
        if (game->commands != nullptr) {
            program.subcommands.push_back(game->commands());
        }
    }
    const auto invocation = parse(program, words, console);
    if (!invocation) {
        return unexpected(invocation.error());
    }
    if (invocation->arguments.has("--stdio")) {
        return unexpected(join_as_bot(invocation->arguments, console));
    }
    if (!invocation->command->run) {
        return read_launch(invocation->arguments, console);
    }
    const Exit status = invocation->command->run(invocation->arguments, console);
    return unexpected(console.out
                          ? status
                          : console.fail(Exit::bad_input, text::output_failed(console.language)));
}

}  // namespace noripan::cli
