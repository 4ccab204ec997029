#include "omok_tuner/samples.hpp"

#include <cmath>

namespace noripan::omok::tuner {
namespace {

/// How much of a position's target is that of the next position. The rest is its own search's
/// opinion, which is more biased but less noisy.
constexpr float share_of_future = 0.85F;

Sample sample_of(const Board& board, const TreeSearch::Finding& found, float chance) {
    const PointSet moves = answers_to_open_three(board).value_or(board.near_points());
    Sample sample{.mover = board.to_move(), .chance_to_win = chance};
    std::array<float, point_count> shares{};
    float total = 0;
    for (const auto [move, share] : found.choices) {
        total += shares[move] = share;
    }
    const std::array earlier{cell_at(board.move_back(1)), cell_at(board.move_back(2))};
    for (const Point point : board.stones_and_near_points()) {
        if (found.chance > 0 && moves.contains(point) && board.allows(point, sample.mover)) {
            const auto offset = [&](int back) {
                return static_cast<std::uint8_t>(offset_kind(cell_at(point), earlier[back]));
            };
            sample.moves.push_back({static_cast<std::uint16_t>(sample.spots.size()),
                                    {offset(0), offset(1)},
                                    shares[point] / total});
        }
        sample.spots.push_back({lines_at(board, point), tracks_at(point)});
    }
    return sample;
}

/// For the mover, before each move.
std::vector<float> chances_in(const PlayedGame& game) {
    const bool black_moved_last = (game.opening.stones.size() + game.moves.size()) % 2 == 1;
    float chance = black_moved_last ? game.for_black : 1 - game.for_black;
    std::vector<float> chances(game.moves.size());
    for (auto i = std::ssize(chances) - 1; i >= 0; --i) {
        const auto& [played, found] = game.moves[i];
        const bool future_tells = played == found.choices.front().move && !found.is_proven();
        chances[i] = std::lerp(found.chance, chance, future_tells ? share_of_future : 0);
        chance = 1 - chances[i];
    }
    return chances;
}

}  // namespace

Samples samples_of(std::span<const PlayedGame> games) {
    Samples samples;
    for (const PlayedGame& game : games) {
        const std::vector<float> chances = chances_in(game);
        Board board = game.opening.board();
        for (std::size_t i = 0; i < chances.size(); ++i) {
            const auto& [played, found] = game.moves[i];
            const bool must_block = board.count(opponent(board.to_move()), Threat::five) > 0;
            if (!must_block && (found.chance < 1 || !FourChase(board).find_win())) {
                samples[static_cast<int>(board.rule())].push_back(
                    sample_of(board, found, chances[i]));
            }
            board.play(played);
        }
    }
    return samples;
}

}  // namespace noripan::omok::tuner
