#include "text/tictactoe.hpp"

#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "games/inarow/perfect_play.hpp"

namespace noripan::cli {
namespace {

using inarow::Position;
namespace words = inarow::words;

void report_as_json(const Position& position, const Console& console) {
    auto moves = nlohmann::json::array();
    for (const auto [cell, value] : inarow::value_moves(position)) {
        moves.push_back({{"cell", {cell.x, cell.y}}, {"value", inarow::value_names[value]}});
    }
    console.say(nlohmann::json{{"moves", moves}}.dump());
}

void report(const Position& position, const Console& console) {
    const Language in = console.language;
    console.say(position.over() ? describe_end(in, position)
                                : words::to_move(in, inarow::mark_names[position.to_move()]));
    for (const auto [cell, value] : inarow::value_moves(position)) {
        console.say(to_text(cell) + "  " + words::values[static_cast<int>(value)](in));
    }
}

Exit solve(const Arguments& arguments, Console& console) {
    const auto position = inarow::read_diagram(arguments["CELLS"]);
    if (!position) {
        return console.fail(Exit::bad_input, describe(console.language, position.error()));
    }
    (arguments.has("--json") ? report_as_json : report)(*position, console);
    return Exit::success;
}

}  // namespace

Command tictactoe_commands() {
    const Option cells{"CELLS", "", words::diagram_option};
    return {.name = inarow::TicTacToe::id,
            .summary = about(inarow::TicTacToe{}).name,
            .subcommands = {{"solve", words::solve_summary, {cells, json_option()}, solve}}};
}

}  // namespace noripan::cli
