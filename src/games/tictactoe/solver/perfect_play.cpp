#include "games/tictactoe/solver/perfect_play.hpp"

#include <algorithm>
#include <unordered_map>

namespace noripan::tictactoe {
namespace {

/// Scores are for the side that has just moved: above zero wins, and more for a sooner win.
class Search {
public:
    int score_after(Position position, Cell cell) {
        position.place(cell);
        const int key = key_of(position);
        if (const auto found = known_.find(key); found != known_.end()) {
            return found->second;
        }
        const int result = score(position);
        known_.emplace(key, result);
        return result;
    }

private:
    static int key_of(const Position& position) {
        int key = 0;
        for (const auto& mark : position.marks().values()) {
            key = key * 3 + (mark ? static_cast<int>(*mark) + 1 : 0);
        }
        return key;
    }

    int score(const Position& position) {
        const std::vector<Cell> free = position.free_cells();
        if (position.over()) {
            return position.winner() ? static_cast<int>(free.size()) + 1 : 0;
        }
        int best_answer = -position.marks().size().count();
        for (const Cell cell : free) {
            best_answer = std::max(best_answer, score_after(position, cell));
        }
        return -best_answer;
    }

    std::unordered_map<int, int> known_;
};

struct ScoredMove {
    Cell cell;
    int score = 0;
};

std::vector<ScoredMove> score_moves(const Position& position) {
    std::vector<ScoredMove> moves;
    if (!position.over()) {
        Search search;
        for (const Cell cell : position.free_cells()) {
            moves.push_back({cell, search.score_after(position, cell)});
        }
    }
    return moves;
}

}  // namespace

std::vector<ValuedMove> value_moves(const Position& position) {
    std::vector<ValuedMove> moves;
    for (const auto [cell, score] : score_moves(position)) {
        const Value decided = score > 0 ? Value::win : Value::loss;
        moves.push_back({cell, score == 0 ? Value::draw : decided});
    }
    return moves;
}

std::vector<Cell> best_moves(const Position& position) {
    const std::vector<ScoredMove> moves = score_moves(position);
    const auto best = std::ranges::max_element(moves, {}, &ScoredMove::score);
    std::vector<Cell> cells;
    for (const auto [cell, score] : moves) {
        if (score == best->score) {
            cells.push_back(cell);
        }
    }
    return cells;
}

}  // namespace noripan::tictactoe
