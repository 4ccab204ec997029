#include <algorithm>
#include <limits>
#include <ostream>

#include "base/unicode.hpp"
#include "cli/commands.hpp"
#include "console/json.hpp"
#include "console/words.hpp"
#include "table/any_game.hpp"

namespace noripan::cli {
namespace {

constexpr int most_puzzles = 1'000'000;

/// The place of an option's value among the names that the game has for it.
Result<int, Exit> puzzle_choice(std::string_view option, AnyGame::Words names,
                                const Arguments& arguments, const Console& console) {
    const auto name = arguments.find(std::string(option));
    const auto found = name ? std::ranges::find(names, *name) : names.begin();
    if (name && found == names.end()) {
        return unexpected(console.fail(
            Exit::bad_usage, names.empty()
                                 ? text::no_puzzle_option(console.language, option)
                                 : text::bad_choice(console.language, option, excerpt(*name),
                                                    listed({names.begin(), names.end()}))));
    }
    return static_cast<int>(found - names.begin());
}

Exit print_puzzles(const Arguments& arguments, Console& console) {
    const AnyGame* game = find_game(arguments["GAME"]);
    const auto level = count_option(arguments, "--level", 1, puzzle_levels, console);
    const auto count = level.and_then(
        [&](int) { return count_option(arguments, "--count", 1, most_puzzles, console); });
    const auto rule = count.and_then(
        [&](int) { return puzzle_choice("--rule", game->puzzle_rules, arguments, console); });
    const auto kind = rule.and_then(
        [&](int) { return puzzle_choice("--kind", game->puzzle_kinds, arguments, console); });
    if (!kind) {
        return kind.error();
    }
    const std::string seed = arguments.find("--seed").value_or(
        std::to_string(Random(std::nullopt).below(std::numeric_limits<int>::max())));
    for (int number = 0; number < *count && console.out; ++number) {
        Json puzzle = to_object(game->puzzle_facts({seed, number, *level, *rule, {}, *kind}));
        puzzle["level"] = *level;
        console.say(dump(puzzle));
    }
    return Exit::success;
}

}  // namespace

Command puzzle_command() {
    std::vector<std::string_view> games;
    for (const AnyGame* game : all_games()) {
        if (game->has.puzzles) {
            games.push_back(game->id);
        }
    }
    return {"puzzle",
            text::puzzle_summary,
            {{"GAME", "", text::puzzle_game_option, games},
             {"--level", "1..5", text::puzzle_level_option},
             {"--count", "N", text::puzzle_count_option},
             {"--rule", "RULE", text::puzzle_rule_option},
             {"--kind", "KIND", text::puzzle_kind_option},
             seed_option(),
             json_option()},
            print_puzzles};
}

}  // namespace noripan::cli
