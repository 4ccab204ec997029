#include "games/omok/solver/search/study.hpp"

#include <cmath>

namespace noripan::omok::engine {

Search search_sized_for(Rule rule, std::int64_t nodes, int threads) {
    const auto bytes = std::clamp<std::int64_t>(64 * nodes * threads, 1 << 16, 64 << 20);
    return {Network::of(rule), static_cast<std::size_t>(bytes), threads};
}

float chance_of(Score score, Rule rule) {
    if (is_proven(score)) {
        return is_win(score) ? 1 : 0;
    }
    // Fitted to games: at Renju a lead is worth more than it looks.
    const float worth = rule == Rule::renju ? 1.2F : 1;
    const float logit = worth * static_cast<float>(score) / score_per_logit;
    return std::clamp(1 / (1 + std::exp(-logit)), 0.01F, 0.99F);
}

std::vector<Verdict> rate_moves(Search& search, Board& board, int count, std::int64_t nodes_each,
                                const Budget& limits) {
    std::vector<Verdict> rated;
    if (const Point five = allowed_point(board, board.to_move(), Threat::five); five != no_point) {
        return {{win_at(board.ply() + 1), five}};
    }
    for (const Candidate& move : search.candidates(board)) {
        if (std::ssize(rated) < count) {
            board.play(move.point);
            rated.push_back(
                {-search.run(board, node_budget(nodes_each, limits)).score, move.point});
            board.undo();
        }
    }
    std::ranges::stable_sort(rated, std::greater{}, &Verdict::score);
    return rated;
}

std::vector<Point> line_from(Search& search, Board& board, Verdict found,
                             std::int64_t nodes_per_ply, const Budget& limits) {
    constexpr int guessed_plies = 8;
    const int plies = is_proven(found.score) ? max_plies : guessed_plies;
    const int start = board.ply();
    std::vector<Point> line;
    for (Point move = found.move; move != no_point && std::ssize(line) < plies;) {
        line.push_back(move);
        if (board.threat(move, board.to_move()) == Threat::five) {
            break;
        }
        board.play(move);
        move = search.run(board, node_budget(nodes_per_ply, limits), Forced::play_at_once).move;
    }
    while (board.ply() > start) {
        board.undo();
    }
    return line;
}

}  // namespace noripan::omok::engine
