#include "games/omok/solver/exercises/puzzles.hpp"

#include <algorithm>
#include <numeric>

#include "games/omok/rules/symmetry.hpp"
#include "games/omok/solver/board/tactics.hpp"
#include "games/omok/solver/exercises/defence_puzzles.hpp"
#include "games/omok/solver/exercises/exercises.hpp"
#include "games/omok/solver/forced_wins/forced_win.hpp"
#include "games/omok/solver/forced_wins/four_search.hpp"
#include "games/omok/solver/opponent/novice.hpp"

namespace noripan::omok {
namespace engine {
namespace {

constexpr int puzzle_size = board_sizes.front();

struct BankedPuzzle {
    Rule rule;
    int level;
    /// Move lists. The stones are Black's and White's in turn.
    std::string_view stones;
    std::string_view solution;
};

constexpr auto black_bank = std::to_array<BankedPuzzle>({
#include "games/omok/solver/exercises/bank/black.inc"
});
constexpr auto white_bank = std::to_array<BankedPuzzle>({
#include "games/omok/solver/exercises/bank/white.inc"
});
/// By the winner's side.
constexpr std::array<std::span<const BankedPuzzle>, 2> puzzle_banks{black_bank, white_bank};

/// By level. The last four is the one that cannot be stopped.
constexpr std::array<ChainLength, first_banked_level - 1> chain_lengths{{{2, 2}, {3, 4}, {5, 8}}};

Point idle_move(const Board& board, Random& random) {
    std::vector<Point> points;
    for (const Point point : board.near_points()) {
        if (board.threat(point, board.to_move()) < Threat::four &&
            board.allows(point, board.to_move())) {
            points.push_back(point);
        }
    }
    // The most pressing of a few, which keeps the stones together.
    const auto weight = [&](Point point) {
        return std::max(board.threat(point, black), board.threat(point, white));
    };
    return std::ranges::max(
        std::array{random.pick(points), random.pick(points), random.pick(points)}, {}, weight);
}

/// The other side threatens to win too, so that nothing slower will do.
std::optional<Task> attack_at(int level, Board& board) {
    const bool is_pressed =
        allowed_point(board, opponent(board.to_move()), Threat::open_four) != no_point;
    const auto chain = is_pressed ? chain_of(board, chain_lengths[level - 1]) : std::nullopt;
    if (!chain) {
        return std::nullopt;
    }
    Task task;
    std::ranges::transform(played_to_five(board, *chain), std::back_inserter(task.solution),
                           cell_at);
    return task;
}

std::optional<Task> defence_at(int level, Board& board) {
    const auto move = rare_defence(level, board);
    return move ? std::optional(Task{Task::Aim::parry, {cell_at(*move)}}) : std::nullopt;
}

Exercise<Game> fresh_puzzle(const PuzzleId& id, Rule rule, Side mover,
                            std::optional<Task> (*task_at)(int level, Board&)) {
    std::optional<Exercise<Game>> puzzle;
    for (Random random = id.random(); !puzzle;) {
        find_position(rule, mover, random, [&](Board& board) {
            if (auto task = task_at(id.level, board)) {
                puzzle = exercise_on(board.marks(), rule, mover, std::move(*task));
            }
            return puzzle.has_value();
        });
    }
    return std::move(*puzzle);
}

std::vector<Cell> turned_points(std::string_view list, int symmetry) {
    std::vector<Cell> points;
    while (const auto point = parse_point(take_listed_move(list))) {
        points.push_back(turned(*point, symmetry, puzzle_size));
    }
    return points;
}

/// A seed goes through them all in an order of its own before any comes again.
Exercise<Game> banked_puzzle(const PuzzleId& id, Rule rule, Side winner) {
    std::vector<BankedPuzzle> choice;
    std::ranges::copy_if(
        puzzle_banks[number_of(winner)], std::back_inserter(choice),
        [&](const BankedPuzzle& one) { return one.rule == rule && one.level == id.level; });
    Random(id.seed).shuffle(choice);
    const BankedPuzzle& chosen = choice[id.number % choice.size()];
    const int symmetry = id.random().below(symmetries);
    Marks marks({puzzle_size, puzzle_size});
    for (Side side = black; const Cell point : turned_points(chosen.stones, symmetry)) {
        marks[point] = std::exchange(side, opponent(side));
    }
    return exercise_on(marks, rule, winner, {.solution = turned_points(chosen.solution, symmetry)});
}

}  // namespace

std::vector<Point> in_any_orientation(std::span<const Cell> points) {
    std::array<std::vector<Point>, symmetries> all;
    for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
        for (const Cell point : points) {
            all[symmetry].push_back(point_at(turned(point, symmetry, puzzle_size)));
        }
        std::ranges::sort(all[symmetry]);
    }
    return std::ranges::min(all);
}

bool find_position(Rule rule, Side mover, Random& random, const std::function<bool(Board&)>& take) {
    constexpr int most_stones = 44;
    constexpr int fewest_stones = 12;
    Board board(Position({puzzle_size, puzzle_size}, goal_of(rule)), rule);
    board.play(point_at({puzzle_size / 2, puzzle_size / 2}));
    while (board.ply() < most_stones) {
        const Point move = novice_move(board, {}, random);
        const bool makes_four = board.threat(move, board.to_move()) >= Threat::four;
        board.play(makes_four ? idle_move(board, random) : move);
        // Nobody would leave an open three unused.
        if (board.count(board.to_move(), Threat::open_four) > 0) {
            return false;
        }
        if (board.to_move() == mover && board.ply() >= fewest_stones && take(board)) {
            return true;
        }
    }
    return false;
}

std::optional<Chain> chain_of(Board& board, ChainLength length) {
    constexpr std::int64_t nodes_for_a_position = 3000;
    Effort effort(node_budget(nodes_for_a_position));
    auto chain =
        FourSearch(board, effort).find_shortest(2 * length.most_fours - 1, FourSearch::Scope::all);
    const bool fits =
        chain && !effort.used_up() && std::ssize(*chain) >= 2 * length.fewest_fours - 1;
    return fits ? chain : std::nullopt;
}

}  // namespace engine

Exercise<Game> Game::puzzle(const PuzzleId& which) {
    const Rule rule = rule_names.find(puzzle_rules[which.rule]).value();
    const auto kind = static_cast<PuzzleKind>(which.kind);
    if (kind == PuzzleKind::defence) {
        const Side defender = which.number % 2 == 0 ? black : white;
        return engine::fresh_puzzle(which, rule, defender, engine::defence_at);
    }
    const Side winner = kind == PuzzleKind::black_wins ? black : white;
    return which.level < engine::first_banked_level
               ? engine::fresh_puzzle(which, rule, winner, engine::attack_at)
               : engine::banked_puzzle(which, rule, winner);
}

Facts Game::puzzle_facts(const Exercise<Game>& puzzle) {
    const State& state = puzzle.state;
    return {{"size", state.rules.size},
            {"rule", std::string(rule_names[state.rules.rule])},
            {"to_move", std::string(state.start.to_move == black ? "black" : "white")},
            Fact::list("black", state.start.stones[number_of(black)], point_name),
            Fact::list("white", state.start.stones[number_of(white)], point_name),
            Fact::list("solution", puzzle.task.solution, point_name)};
}

}  // namespace noripan::omok
