#include "base/unicode.hpp"
#include "console/json.hpp"
#include "console/words.hpp"
#include "contract/match.hpp"
#include "games/baseball/cli/commands.hpp"
#include "games/baseball/text/game.hpp"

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

void play_in_words(Match<Game>& match, const Console& console) {
    const Language in = console.language;
    const Rules& rules = match.setup().rules;
    if (console.interactive) {
        console.say(words::terminal_greeting(in, rules.digits));
    }
    while (!match.outcome().over()) {
        const int number = static_cast<int>(match.state().sheets.first.tries.size()) + 1;
        const auto line = console.ask(words::try_number(in, number) + ": ");
        if (!line) {
            return;
        }
        if (const auto refusal = match.play(read_turn(*line))) {
            console.say(describe(in, *refusal));
        } else if (!match.state().gave_up) {
            console.say(describe(in, rules, match.state().sheets.first.tries.back().score));
        }
    }
    console.say(describe_end(in, match.visible()));
}

void play_in_json(Match<Game>& match, const Console& console) {
    const auto refuse = [&](const std::string& sentence) { say_error(console, sentence); };
    while (const auto line = match.outcome().over() ? std::nullopt : console.next_line(refuse)) {
        if (const auto refusal = match.play(read_turn(*line))) {
            refuse(describe(console.language, *refusal));
            continue;
        }
        const Sheet& sheet = match.visible().sheets.first;
        Json answer = Json::object();
        if (!match.visible().gave_up) {
            const auto& [guess, score] = sheet.tries.back();
            answer = {{"guess", guess}, {"strikes", score.strikes}, {"balls", score.balls}};
        }
        answer["status"] = status_names[match.outcome().status];
        if (!sheet.secret.empty()) {
            answer["secret"] = sheet.secret;
        }
        console.say(dump(answer));
    }
}

Exit play(const Arguments& arguments, Console& console) {
    const Language in = console.language;
    const std::string preset = arguments.find("--preset").value_or("three");
    const auto read = Game::read_setup(preset);
    if (!read || read->rules.mode != Mode::solo) {
        return console.fail(Exit::bad_usage, text::bad_choice(in, "--preset", excerpt(preset),
                                                              "three, four, custom"));
    }

    auto started = Match<Game>::start(*read);
    if (!started) {
        return console.fail(Exit::bad_input, describe(in, started.error()));
    }
    Match<Game>& match = *started;
    if (const auto secret = arguments.find("--secret")) {
        if (const auto refusal = match.play(Secret{tidy_digits(*secret)})) {
            return console.fail(Exit::bad_input, "--secret: " + describe(in, *refusal));
        }
    }
    match.deal(arguments.find("--seed"));
    if (arguments.has("--json")) {
        play_in_json(match, console);
    } else {
        play_in_words(match, console);
    }
    return Exit::success;
}

}  // namespace

Command commands() {
    const std::vector<Option> options{
        {"--preset", "P", words::preset_option},
        {"--secret", "DIGITS", words::secret_option},
        seed_option(),
        json_option(),
    };
    std::vector<Command> all = coach_commands();
    all.insert(all.begin(), {"play", words::play_summary, options, play});
    return {.name = Game::id, .summary = about.name, .subcommands = std::move(all)};
}

}  // namespace noripan::baseball
