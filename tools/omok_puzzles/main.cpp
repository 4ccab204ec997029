// Finds the wins that need threes, which takes too long to do while a player waits.
//
//     omok_puzzles COLOUR COUNT > src/games/omok/solver/exercises/bank/COLOUR.inc

#include <algorithm>
#include <cstdio>
#include <set>

#include <fmt/format.h>

#include "games/omok/solver/board/tactics.hpp"
#include "games/omok/solver/exercises/exercises.hpp"
#include "games/omok/solver/exercises/puzzles.hpp"
#include "games/omok/solver/forced_wins/forced_win.hpp"
#include "games/omok/solver/forced_wins/four_search.hpp"

namespace noripan::omok::engine {
namespace {

using Moves = std::vector<Point>;

/// Looks for a win by so many open threes at most, and then a chain of fours. Its lines end with
/// the four that cannot be stopped.
class ThreeCounter {
public:
    explicit ThreeCounter(Board& board) : board_(board) {}

    bool gave_up() const { return effort_.used_up(); }

    std::optional<Moves> attack(int threes) {
        if (auto chain = fours_.find_shortest(any_plies, FourSearch::Scope::all)) {
            return chain;
        }
        if (board_.count(opponent(attacker_), Threat::five) > 0) {
            const Point block = saving_block(board_);
            return block != no_point ? after(block, &ThreeCounter::defend, threes) : std::nullopt;
        }
        for (const Point move : threes > 0 ? board_.near_points() : PointSet{}) {
            const Threat made = board_.threat(move, attacker_);
            if ((made == Threat::three || made == Threat::double_three) &&
                board_.allows(move, attacker_)) {
                if (auto line = after(move, &ThreeCounter::defend, threes - 1)) {
                    return line;
                }
            }
        }
        return std::nullopt;
    }

private:
    std::optional<Moves> defend(int threes) {
        if (board_.count(attacker_, Threat::five) > 0) {
            const Point block = saving_block(board_);
            return block != no_point ? after(block, &ThreeCounter::attack, threes) : Moves{};
        }
        std::optional<PointSet> answers = answers_to_open_three(board_);
        if (!answers) {
            return std::nullopt;
        }
        // Against two threes there is no answer, but a move has to be made.
        answers->insert(allowed_point(board_, attacker_, Threat::open_four));
        std::optional<Moves> longest;
        for (const Point move : *answers) {
            if (!board_.allows(move, opponent(attacker_))) {
                continue;
            }
            const auto line = after(move, &ThreeCounter::attack, threes);
            if (!line) {
                return std::nullopt;
            }
            longest = longest && longest->size() >= line->size() ? longest : line;
        }
        return longest;
    }

    std::optional<Moves> after(Point move, std::optional<Moves> (ThreeCounter::*search)(int),
                               int threes) {
        board_.play(move);
        effort_.spend(1);
        auto line = gave_up() ? std::nullopt : (this->*search)(threes);
        board_.undo();
        if (line) {
            line->insert(line->begin(), move);
        }
        return line;
    }

    Board& board_;
    Side attacker_ = board_.to_move();
    Effort effort_{node_budget(20'000)};
    FourSearch fours_{board_, effort_};
};

/// Whether the judge, with its own defences, lets the answers through to the five.
bool plays_out(Exercise<Game> puzzle) {
    Ruling ruling = Ruling::right;
    while (ruling == Ruling::right) {
        ruling = Game::judge(puzzle, Game::answer(puzzle)).value().ruling;
    }
    return ruling == Ruling::solved;
}

/// Level 4 needs one three and level 5 two, and no other kind of win may be a short cut.
std::optional<std::vector<Cell>> solution_at(int level, Board& board) {
    const int threes = level - first_banked_level + 1;
    const int fewest_plies = 9 + 2 * threes;
    ThreeCounter counter(board);
    const auto line = counter.attack(threes - 1) ? std::nullopt : counter.attack(threes);
    if (!line || counter.gave_up() || std::ssize(*line) + 2 < fewest_plies) {
        return std::nullopt;
    }
    const auto shortest =
        report_forced_win(board, Attack::any_threats, node_budget(200'000), 50'000).line;
    if (!shortest || std::ssize(*shortest) < fewest_plies || line->size() > shortest->size() + 2) {
        return std::nullopt;
    }
    std::vector<Cell> solution;
    std::ranges::transform(played_to_five(board, *line), std::back_inserter(solution), cell_at);
    return plays_out(
               exercise_on(board.marks(), board.rule(), board.to_move(), {.solution = solution}))
               ? std::optional(solution)
               : std::nullopt;
}

void print_puzzles(Side winner, Rule rule, int level, int count) {
    Random random(fmt::format("bank {} {}", rule_names[rule], level));
    // Games that open alike tend to come to the same win.
    constexpr std::size_t opening_moves = 10;
    std::set<std::vector<Point>> openings;
    std::set<std::vector<Point>> solutions;
    while (std::ssize(solutions) < count) {
        find_position(rule, winner, random, [&](Board& board) {
            std::vector<Cell> stones;
            for (int back = board.ply(); back > 0; --back) {
                stones.push_back(cell_at(board.move_back(back)));
            }
            const auto opening = in_any_orientation(std::span(stones).first(opening_moves));
            const auto solution =
                openings.contains(opening) ? std::nullopt : solution_at(level, board);
            if (solution && solutions.insert(in_any_orientation(*solution)).second) {
                openings.insert(opening);
                fmt::print("{{Rule::{}, {}, \"{}\", \"{}\"}},\n", rule_names[rule], level,
                           move_list(stones), move_list(*solution));
            }
            return solution.has_value();
        });
    }
}

}  // namespace
}  // namespace noripan::omok::engine

int main(int argc, char** argv) {
    using namespace noripan;
    constexpr Names<Side, 2> colours{{"black", "white"}};
    const auto winner = argc == 3 ? colours.find(argv[1]) : std::nullopt;
    const auto count = winner ? parse_count(argv[2]) : std::nullopt;
    if (!count) {
        fmt::print(stderr, "Usage: omok_puzzles black|white COUNT, for each rule and level\n");
        return 2;
    }
    fmt::print("// Written by `omok_puzzles {} {}`.\n", argv[1], *count);
    for (const std::string_view rule : omok::Game::puzzle_rules) {
        for (int level = omok::engine::first_banked_level; level <= puzzle_levels; ++level) {
            omok::engine::print_puzzles(*winner, omok::rule_names.find(rule).value(), level,
                                        *count);
        }
    }
}
