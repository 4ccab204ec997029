// What it takes to find forced wins in Omok: forced_win_bench FILE [NODES FOR EACH]
//
// The file has one problem on each line, as six words:
//     name  rule  fours|threats  attacker  size  points
// The attacker is b or w. The points are a b, a w or a dot each, row after row. For example:
//     three freestyle fours b 6 .......bbb.........w.w..w...........

#include <ctime>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include <fmt/format.h>

#include "games/omok/solver/forced_wins/forced_win.hpp"
#include "games/omok/solver/search/search.hpp"
#include "support/benchmark.hpp"

namespace noripan::test {
namespace {

using namespace omok;
using namespace omok::engine;

/// Passes make up for a side that has fewer stones.
Board board_with(std::string_view points, int size, Rule rule, Side to_move) {
    Board board(Position({size, size}, goal_of(rule)), rule);
    std::array<std::vector<Point>, 2> stones;
    for (int i = 0; i < size * size; ++i) {
        if (points[i] != '.') {
            stones[points[i] == 'b' ? 0 : 1].push_back(point_at({i % size, i / size}));
        }
    }
    if (std::abs(std::ssize(stones[0]) - std::ssize(stones[1])) > max_plies / 2) {
        throw std::invalid_argument("One side has far too many stones\n");
    }
    while (!stones[0].empty() || !stones[1].empty() || board.to_move() != to_move) {
        if (auto& left = stones[number_of(board.to_move())]; left.empty()) {
            board.pass();
        } else {
            board.play(left.back());
            left.pop_back();
        }
    }
    return board;
}

void solve(const std::string& problem, std::int64_t nodes) {
    std::string name;
    std::string rule_name;
    std::string attack;
    std::string attacker;
    int size = 0;
    std::string points;
    std::istringstream(problem) >> name >> rule_name >> attack >> attacker >> size >> points;
    const auto rule = rule_names.find(rule_name);
    if (!rule || (attack != "fours" && attack != "threats") ||
        (attacker != "b" && attacker != "w") || size < 5 || size > largest_board ||
        std::ssize(points) != size * size || points.find_first_not_of("bw.") != std::string::npos) {
        throw std::invalid_argument("Not a problem: " + problem + "\n");
    }
    Board board = board_with(points, size, *rule, attacker == "b" ? black : white);

    const std::clock_t start = std::clock();
    const ForcedWinReport report = report_forced_win(
        board, attack == "fours" ? Attack::fours : Attack::any_threats, node_budget(nodes));
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    fmt::print("{:<30} {:>9} {:>9} nodes to prove, {:>9} in all, {:.3f} s\n", name,
               report.line ? fmt::format("{} plies", report.line->size()) : "no win",
               report.nodes_to_prove, report.nodes, seconds);
    static_cast<void>(std::fflush(stdout));
}

void solve_all(std::span<char*> arguments) {
    std::ifstream file(arguments.size() > 1 ? arguments[1] : "");
    if (!file) {
        throw std::invalid_argument("Usage: forced_win_bench FILE [NODES FOR EACH]\n");
    }
    const std::int64_t nodes = arguments.size() > 2 ? std::stoi(arguments[2]) : 50'000'000;
    for (std::string problem; std::getline(file, problem);) {
        if (!problem.empty()) {
            solve(problem, nodes);
        }
    }
}

}  // namespace
}  // namespace noripan::test

int main(int count, char** arguments) {
    return noripan::test::run_benchmark([&] {
        noripan::test::solve_all({arguments, static_cast<std::size_t>(count)});
    });
}
