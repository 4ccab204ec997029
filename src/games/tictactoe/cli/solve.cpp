#include <nlohmann/json.hpp>

#include "games/tictactoe/cli/commands.hpp"
#include "games/tictactoe/solver/perfect_play.hpp"
#include "games/tictactoe/text/game.hpp"

namespace noripan::tictactoe {
namespace {

using namespace cli;

void report_as_json(const Position& position, const Console& console) {
    auto moves = nlohmann::json::array();
    for (const auto [cell, value, length, score] : value_moves(position)) {
        moves.push_back({{"cell", {cell.x, cell.y}}, {"value", value_names[value]}});
    }
    console.say(nlohmann::json{{"moves", moves}}.dump());
}

void report(const Position& position, const Console& console) {
    const Language in = console.language;
    console.say(position.over() ? describe_end(in, position)
                                : duel_words::to_move(in, mark_names[position.to_move()]));
    for (const auto [cell, value, length, score] : value_moves(position)) {
        console.say(to_text(cell) + "  " + words::values[static_cast<int>(value)](in));
    }
}

Exit solve(const Arguments& arguments, Console& console) {
    const auto position = read_diagram(arguments["CELLS"]);
    if (!position) {
        return console.fail(Exit::bad_input, describe(console.language, position.error()));
    }
    (arguments.has("--json") ? report_as_json : report)(*position, console);
    return Exit::success;
}

}  // namespace

Command commands() {
    const Option cells{"CELLS", "", words::diagram_option};
    return {.name = Game::id,
            .summary = about.name,
            .subcommands = {{"solve", words::solve_summary, {cells, json_option()}, solve}}};
}

}  // namespace noripan::tictactoe
