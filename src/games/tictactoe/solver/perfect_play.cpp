#include "games/tictactoe/solver/perfect_play.hpp"

#include <algorithm>
#include <cstdlib>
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

}  // namespace

std::vector<ValuedMove> value_moves(const Position& position, Watcher<SearchStep> watch) {
    std::vector<ValuedMove> moves;
    if (position.over()) {
        return moves;
    }
    Search search;
    const std::vector<Cell> free = position.free_cells();
    for (const Cell cell : free) {
        const int score = search.score_after(position, cell);
        const Value decided = score > 0 ? Value::win : Value::loss;
        const int left_free = std::max(std::abs(score) - 1, 0);
        moves.push_back({cell, score == 0 ? Value::draw : decided,
                         static_cast<int>(free.size()) - left_free, score});
        watch({moves});
    }
    watch({moves, true});
    return moves;
}

std::vector<Cell> best_among(std::span<const ValuedMove> moves) {
    const auto best = std::ranges::max_element(moves, {}, &ValuedMove::score);
    std::vector<Cell> cells;
    for (const ValuedMove& move : moves) {
        if (move.score == best->score) {
            cells.push_back(move.cell);
        }
    }
    return cells;
}

}  // namespace noripan::tictactoe
