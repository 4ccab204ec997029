#pragma once

#include "contract/scene.hpp"
#include "games/omok/rules/game.hpp"

namespace noripan::omok {

/// The latest review, as far as it is about the line on the analysis board.
struct LineReview {
    explicit LineReview(const Scene<Game>& scene) {
        const auto* pondered = std::any_cast<Assessment>(&scene.findings[JobKind::ponder].value);
        const GameReview* latest = pondered != nullptr ? pondered->review.get() : nullptr;
        const State& state = scene.visible;
        if (latest != nullptr && latest->line.rule == state.rules.rule &&
            latest->line.size == state.rules.size && latest->line.start == state.start) {
            const std::vector<Ply> line = state.analysis->line();
            review = latest;
            moves = static_cast<int>(std::ranges::mismatch(line, latest->line.plies).in1 -
                                     line.begin());
        }
    }

    const Mistake* mistake_at(int move) const {
        if (review == nullptr || move > moves) {
            return nullptr;
        }
        const auto found = std::ranges::find(review->mistakes, move, &Mistake::move);
        return found != review->mistakes.end() ? &*found : nullptr;
    }

    const GameReview* review = nullptr;
    int moves = 0;
};

}  // namespace noripan::omok
