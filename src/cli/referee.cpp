#include <fmt/format.h>

#include "base/unicode.hpp"
#include "cli/commands.hpp"
#include "cli/storage.hpp"
#include "coding/bot.hpp"
#include "console/file_errors.hpp"
#include "console/words.hpp"
#include "os/files.hpp"
#include "table/driver.hpp"
#include "table/game_file.hpp"
#include "table/sight.hpp"

namespace noripan::cli {
namespace {

constexpr int most_games = 100'000'000;

/// False if the input ends first.
bool take_move(Table& table, const Console& console) {
    const auto refuse = [&](const std::string& sentence) { say_error(console, sentence); };
    while (const auto line = console.next_line(refuse)) {
        const auto json = trim(*line).starts_with('{') ? parse_request(*line, console.language)
                                                       : unexpected(RequestError{});
        const Sentence refusal =
            coding::play_typed(table, json ? coding::reply_in(*json).move : *line, {});
        if (!refusal) {
            return true;
        }
        refuse(refusal(console.language));
    }
    return false;
}

/// The player takes every person's seat. It is the bot or, without one, the program on the other
/// end of the console. The error is for a player that stops first: success, if its input has just
/// ended.
Result<void, Exit> referee_game(Table& table, coding::Bot* bot, const Console& console) {
    // Between two people it sees what the screen that they share would show.
    const Viewer computer = table.match->terms.computer;
    const Viewer viewer = computer ? Viewer(opponent(*computer)) : std::nullopt;
    for (driver::let_machines_move(table, {});
         !table.match->outcome().over() && !table.match->is_full();
         driver::let_machines_move(table, {})) {
        if (bot == nullptr) {
            console.say(dump(referee_line(table, viewer)));
            if (!take_move(table, console)) {
                return unexpected(Exit::success);
            }
            continue;
        }
        const auto reply = bot->move_at(table, viewer);
        const std::string printed = reply ? reply->printed : bot->take_printed();
        for (std::string_view rest = printed; !rest.empty();) {
            console.warn(take_until(rest, '\n'));
        }
        if (!reply) {
            return unexpected(console.fail(Exit::bad_input, reply.error()(console.language)));
        }
    }
    const std::string end = dump(referee_line(table, viewer));
    console.say(end);
    if (bot != nullptr) {
        bot->hear_end(end);
    }
    return {};
}

/// It replaces no file.
Exit save_game(const Table& table, const std::string& folder, int number, const Console& console) {
    const std::string path =
        path_in(folder, fmt::format("{}-{}.noripan", table.game()->id, number));
    std::error_code error = file_exists(path) ? std::make_error_code(std::errc::file_exists)
                                              : make_private_folder(folder);
    error = error ? error : replace_file(path, write_game_file(table, {}), Durability::passing);
    return error ? console.fail(Exit::bad_input, text::cannot_write(console.language, path, error))
                 : Exit::success;
}

Exit referee(const Arguments& arguments, Console& console) {
    const AnyGame* game = find_game(arguments["GAME"]);
    const auto games = count_option(arguments, "--games", 1, most_games, console);
    if (!games) {
        return games.error();
    }
    const auto setup = read_preset(
        game, arguments.find("--preset").value_or(game->terms_of(game->usual_setup).setup),
        console);
    if (!setup) {
        return setup.error();
    }
    if (game->terms_of(*setup).traits.players == Players::no_contest) {
        return console.fail(Exit::bad_usage, text::nothing_to_win(console.language));
    }
    std::optional<coding::Bot> bot;
    if (const auto file = arguments.find("--bot")) {
        auto started = coding::Bot::start(game, *file);
        if (!started) {
            return console.fail(Exit::bad_input, started.error()(console.language));
        }
        bot = std::move(*started);
    }
    const Seed seed = arguments.find("--seed");
    const auto folder = arguments.find("--save");
    int played = 0;
    int wins = 0;
    double moves = 0;
    Exit status = Exit::success;
    for (; played < *games && status == Exit::success; ++played) {
        // The first game is the one that the window deals from this seed.
        const Seed own = seed && played > 0 ? fmt::format("{}/{}", *seed, played + 1) : seed;
        Table table{.match = game->start(*setup).value(),
                    .info = {.seed = own, .assisted = true},
                    .linked = {true, true}};
        if (const auto ended = referee_game(table, bot ? &*bot : nullptr, console); !ended) {
            status = ended.error();
            break;
        }
        wins += table.match->outcome().status == Status::won ? 1 : 0;
        moves += table.match->moves_by(Turn::person);
        status = folder ? save_game(table, *folder, played + 1, console) : status;
    }
    console.say(
        dump({{"games", played}, {"wins", wins}, {"mean_moves", moves / std::max(played, 1)}}));
    return status;
}

}  // namespace

Command referee_command() {
    return {"referee",
            text::referee_summary,
            {{"GAME", "", text::referee_game_option, game_ids()},
             {"--preset", "P", text::referee_preset_option},
             seed_option(),
             {"--games", "N", text::referee_games_option},
             {"--bot", "FILE", text::bot_option},
             {"--save", "FOLDER", text::save_games_option},
             json_option()},
            referee};
}

}  // namespace noripan::cli
