#include "games/omok/solver/assessment.hpp"

#include <algorithm>

#include "games/omok/rules/symmetry.hpp"
#include "games/omok/solver/forced_wins/forced_win.hpp"

namespace noripan::omok::engine {
namespace {

/// The move, and then the others that are the same by the position's symmetry.
std::vector<Cell> twins_of(Point move, const Marks& marks) {
    const auto [width, height] = marks.size();
    std::vector<Cell> twins{cell_at(move)};
    for (int symmetry = 1; symmetry < symmetries && width == height; ++symmetry) {
        bool keeps_position = true;
        for (const Cell point : marks.cells()) {
            keeps_position &= marks[point] == marks[turned(point, symmetry, width)];
        }
        const Cell twin = turned(twins.front(), symmetry, width);
        if (keeps_position && std::ranges::count(twins, twin) == 0) {
            twins.push_back(twin);
        }
    }
    return twins;
}

/// Keeps one of each set of twins, and none of the best move's.
std::vector<Verdict> alternatives_to(Point best, std::span<const Verdict> moves,
                                     const Marks& marks) {
    std::vector<Verdict> alternatives;
    std::vector<Cell> seen = twins_of(best, marks);
    for (const Verdict& one : moves) {
        if (std::ranges::count(seen, cell_at(one.move)) == 0) {
            alternatives.push_back(one);
            std::ranges::copy(twins_of(one.move, marks), std::back_inserter(seen));
        }
    }
    return alternatives;
}

Score score_after(Search& search, Board& board, Point move, const Budget& budget) {
    board.play(move);
    const Score score = -search.run(board, budget).score;
    board.undo();
    return score;
}

BestLine line_of_move(const Board& board, Score score, std::span<const Point> points) {
    BestLine line{.chance = chance_of(score, board.rule())};
    if (is_proven(score)) {
        line.winner = is_win(score) ? board.to_move() : opponent(board.to_move());
        line.plies_to_five = ply_of_five(score) - board.ply();
    }
    for (const Point point : points) {
        line.moves.push_back(cell_at(point));
    }
    return line;
}

}  // namespace

BestMove best_move(Search& search, Board& board, std::int64_t nodes, const Budget& limits) {
    BestMove best;
    const auto keep_if_shorter = [&](Attack attack, const Budget& budget) {
        auto line = find_forced_win(board, attack, budget);
        const Score score = line ? win_at(board.ply() + static_cast<int>(line->size())) : 0;
        // A defender who has no point left does not lose, but draws.
        if (line && score > best.verdict.score && std::ranges::count(*line, no_point) == 0) {
            best.verdict = {score, line->front()};
            best.forced_line = std::move(*line);
        }
    };
    // The search makes nothing of an empty board, so it is given the first stone. That leaves
    // only the chances to find, which take a glance.
    if (std::ranges::none_of(board.marks().values(), [](auto mark) { return mark.has_value(); })) {
        const Point first = search.candidates(board).front().point;
        board.play(first);
        const SearchResult answer = search.run(board, node_budget(nodes / 32, limits));
        board.undo();
        return {{-answer.score, first}, answer.depth + 1};
    }
    const SearchResult found = search.run(board, node_budget(nodes / 2, limits.part(0.6)));
    best = {{found.score, found.move}, found.depth};
    if (found.move != no_point && !is_loss(found.score)) {
        keep_if_shorter(Attack::fours, node_budget(nodes / 4, limits.part(0.5)));
    }
    if (found.move != no_point && !is_proven(best.verdict.score)) {
        keep_if_shorter(Attack::any_threats, node_budget(nodes / 4, limits));
    }
    return best;
}

void rank_moves(Search& search, Board& board, const BestMove& best, int line_count,
                std::int64_t nodes, const Budget& limits, Assessment& into) {
    constexpr int rated_moves = 24;
    const Verdict top = best.verdict;
    const int count = std::max(rated_moves, line_count);
    std::vector<Verdict> rated = alternatives_to(
        top.move, rate_moves(search, board, count, nodes / 4 / count, limits.part(0.5)),
        board.marks());
    const auto others = std::min<std::ptrdiff_t>(line_count - 1, std::ssize(rated));
    for (std::ptrdiff_t index = 0; index < others; ++index) {
        Verdict& one = rated[index];
        if (!is_proven(one.score)) {
            one.score = score_after(search, board, one.move,
                                    node_budget(nodes / 4 / others, limits.part(0.4)));
        }
    }
    // The longer search has found none of them better, so a glance that thinks so is wrong. A
    // proof stands.
    for (Verdict& one : rated) {
        one.score = is_proven(one.score) ? one.score : std::min(one.score, top.score);
    }
    rated.insert(rated.begin(), top);
    std::ranges::stable_sort(rated, std::greater{}, &Verdict::score);
    for (const Verdict& one : rated) {
        for (const Cell twin : twins_of(one.move, board.marks())) {
            if (std::ssize(into.survey.moves) < count) {
                into.survey.moves.push_back({twin, chance_of(one.score, board.rule())});
            }
        }
        if (std::ssize(into.lines) == line_count) {
            continue;
        }
        constexpr std::int64_t most_for_a_ply = 30'000;
        const bool is_forced = one.move == top.move && !best.forced_line.empty();
        const std::int64_t each = is_proven(one.score) ? nodes / 20 : nodes / 100;
        into.lines.push_back(line_of_move(
            board, one.score,
            is_forced ? best.forced_line
                      : line_from(search, board, one, std::min(each, most_for_a_ply), limits)));
    }
}

}  // namespace noripan::omok::engine
