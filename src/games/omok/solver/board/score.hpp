#pragma once

#include <cstdlib>

namespace noripan::omok::engine {

/// For the side to move. A guess is the logarithm of its odds of winning, times `score_per_logit`.
/// Beyond `best_guess` lie only proven results, by their distance.
using Score = int;
inline constexpr float score_per_logit = 200;
inline constexpr Score best_guess = 6000;
inline constexpr Score win_now = 30000;

constexpr Score win_at(int ply) {
    return win_now - ply;
}
constexpr bool is_win(Score score) {
    return score > best_guess;
}
constexpr bool is_loss(Score score) {
    return score < -best_guess;
}
constexpr bool is_proven(Score score) {
    return is_win(score) || is_loss(score);
}

/// The ply of the five in a proven result.
inline int ply_of_five(Score score) {
    return win_now - std::abs(score);
}

}  // namespace noripan::omok::engine
