#include "text/baseball.hpp"

#include "cli/games.hpp"
#include "state/match.hpp"

namespace noripan::baseball {
namespace {

using namespace cli;

Move read_turn(std::string_view line) {
    const std::string tidy = tidy_digits(line);
    for (const std::string_view word : {"giveup", "quit", "exit", "포기"}) {
        if (ascii_lower(tidy) == word) {
            return GiveUp{};
        }
    }
    return Guess{tidy};
}

Exit play(const Arguments& arguments, Console& console) {
    const Language in = console.language;
    const auto setup = Game::with_preset({}, arguments.find("--preset").value_or("three"));
    Match<Game> match = *Match<Game>::start(setup);
    if (const auto secret = arguments.find("--secret")) {
        if (const auto refusal = match.play(Secret{tidy_digits(*secret)})) {
            return console.fail(Exit::bad_input, "--secret: " + describe(in, *refusal));
        }
    }
    match.deal(arguments.find("--seed"));

    if (console.interactive) {
        console.say(words::terminal_greeting(in, setup.digits));
    }
    while (!match.outcome().over()) {
        const int number = static_cast<int>(match.state().tries.size()) + 1;
        const auto line = console.ask(words::try_number(in, number) + ": ");
        if (!line) {
            return Exit::success;
        }
        if (const auto refusal = match.play(read_turn(*line))) {
            console.say(describe(in, *refusal));
        } else if (!match.state().gave_up) {
            console.say(describe(in, setup, match.state().tries.back().score));
        }
    }
    console.say(describe_end(in, match.visible()));
    return Exit::success;
}

}  // namespace

Command commands() {
    const std::vector<Option> options{
        {"--preset", "P", words::preset_option, {Game::presets.begin(), Game::presets.end()}},
        {"--secret", "DIGITS", words::secret_option},
        seed_option(),
    };
    return {.name = Game::id,
            .summary = about(Game{}).name,
            .subcommands = {{"play", words::play_summary, options, play}}};
}

}  // namespace noripan::baseball
