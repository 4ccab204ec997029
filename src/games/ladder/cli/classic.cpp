#include <nlohmann/json.hpp>

#include "base/unicode.hpp"
#include "contract/match.hpp"
#include "games/ladder/cli/commands.hpp"
#include "games/ladder/text/game.hpp"
#include "os/encoding.hpp"
#include "os/files.hpp"

namespace noripan::ladder {
namespace {

using namespace cli;

void display(const Ladder& ladder, const Console& console) {
    console.say(trim(write_picture(ladder)));
}

void list_clashes(const std::vector<Cell>& clashes, const Console& console) {
    for (const Cell gap : clashes) {
        console.say(describe_clash(console.language, gap));
    }
}

Exit shell(const Arguments& arguments, Console& console) {
    const Language in = console.language;
    if (console.interactive) {
        console.say(words::shell_commands(in));
    }
    Match<Game> match = *Match<Game>::start(Game::with_preset({}, "classic"));
    while (const auto line = console.ask("> ")) {
        const std::string command = ascii_lower(*line);
        if (command == "reset") {
            match.play(Reset{});
            display(match.state().ladder, console);
        } else if (command == "randomfill") {
            match.play(RandomFill{});
            match.deal(arguments.find("--seed"));
            display(match.state().ladder, console);
        } else if (command == "analyze") {
            const std::vector<Cell> clashes = find_clashes(match.state().ladder);
            console.say(clashes.empty() ? "true" : "false");
            list_clashes(clashes, console);
        } else if (command == "display") {
            display(match.state().ladder, console);
        } else if (command == "exit") {
            break;
        } else {
            console.say(words::unknown_command(in, excerpt(*line)) + ' ' +
                        words::shell_commands(in));
        }
    }
    return Exit::success;
}

void report_as_json(const Ladder& ladder, const Console& console) {
    const std::vector<Cell> clashes = find_clashes(ladder);
    nlohmann::ordered_json answer{{"valid", clashes.empty()}, {"ends", nullptr}};
    if (clashes.empty()) {
        answer["ends"] = arrivals(ladder);
    }
    console.say(answer.dump());
}

void report(const Ladder& ladder, const Console& console) {
    const std::vector<Cell> clashes = find_clashes(ladder);
    console.say((clashes.empty() ? words::is_valid : words::is_invalid)(console.language));
    list_clashes(clashes, console);
    if (clashes.empty()) {
        int start = 0;
        for (const int end : arrivals(ladder)) {
            console.say(words::arrives(console.language, ++start, end + 1));
        }
    }
}

Exit check(const Arguments& arguments, Console& console) {
    const auto bytes = read_input_file(arguments["FILE"], console);
    if (!bytes) {
        return bytes.error();
    }
    const auto ladder = read_picture(text_of_file(*bytes));
    if (!ladder) {
        return console.fail(Exit::bad_input, describe(console.language, ladder.error()));
    }
    (arguments.has("--json") ? report_as_json : report)(*ladder, console);
    return Exit::success;
}

}  // namespace

Command commands() {
    const Option file{"FILE", "", words::picture_option};
    std::vector<Command> all = draw_commands();
    all.push_back({"shell", words::shell_summary, {seed_option()}, shell});
    all.push_back({"check", words::check_summary, {file, json_option()}, check});
    return {.name = Game::id, .summary = about.name, .subcommands = std::move(all)};
}

}  // namespace noripan::ladder
