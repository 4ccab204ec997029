#include "omok_tuner/samples.hpp"

#include <cmath>

namespace noripan::omok::tuner {
namespace {

/// How much of a position's target is that of the next position. The rest is its own search's
/// opinion, which is more biased but less noisy.
constexpr float share_of_future = 0.85F;

using Lines = std::array<std::uint16_t, 4>;

Lines lines_of(Rays rays) {
    Lines lines{};
    for (int line = 0; line < 4; ++line) {
        lines[line] = static_cast<std::uint16_t>(pair_number(rays[2 * line], rays[2 * line + 1]));
    }
    return lines;
}

/// Adds one spot for all that are alike.
void add_merged(std::vector<std::pair<std::uint64_t, int>> counted, Sample& sample) {
    std::ranges::sort(counted);
    for (std::size_t i = 0; i < counted.size();) {
        Sample::Spot spot{std::bit_cast<Lines>(counted[i].first), 0};
        for (const auto lines = counted[i].first;
             i < counted.size() && counted[i].first == lines;) {
            spot.times = static_cast<std::int16_t>(spot.times + counted[i++].second);
        }
        sample.spots.push_back(spot);
    }
}

Sample sample_of(const Board& board, const Board& empty, Point best_move) {
    const PointSet moves = answers_to_open_three(board).value_or(board.near_points());
    Sample sample;
    std::vector<std::pair<std::uint64_t, int>> others;
    const auto count = [&](Rays rays, int times) {
        Lines lines = lines_of(rays);
        std::ranges::sort(lines);
        others.emplace_back(std::bit_cast<std::uint64_t>(lines), times);
    };
    for (const Point point : empty.free_points()) {
        if (moves.contains(point)) {
            const auto offset = [&](int back) {
                return static_cast<std::uint8_t>(
                    offset_kind(cell_at(point), cell_at(board.move_back(back))));
            };
            sample.best_move = point == best_move ? sample.moves : sample.best_move;
            sample.spots.push_back({lines_of(board.rays(point)), 1, {offset(1), offset(2)}});
            ++sample.moves;
        } else if (board.rays(point) == empty.rays(point)) {
            continue;
        } else if (board.is_free(point)) {
            count(board.rays(point), 1);
        }
        count(empty.rays(point), -1);
    }
    add_merged(std::move(others), sample);
    sample.spots.shrink_to_fit();
    return sample;
}

/// For the mover, before each move.
std::vector<float> chances_in(const PlayedGame& game) {
    const bool black_moved_last = (game.opening.stones.size() + game.moves.size()) % 2 == 1;
    float chance = black_moved_last ? game.for_black : 1 - game.for_black;
    std::vector<float> chances(game.moves.size());
    for (auto i = std::ssize(chances) - 1; i >= 0; --i) {
        const auto [played, best, score] = game.moves[i];
        if (best != no_point) {
            const auto logit =
                static_cast<float>(std::clamp(score, -best_guess, best_guess)) / score_per_logit;
            const bool future_tells = played == best && !is_proven(score);
            chance =
                std::lerp(1 / (1 + std::exp(-logit)), chance, future_tells ? share_of_future : 0);
        }
        chances[i] = chance;
        chance = 1 - chance;
    }
    return chances;
}

}  // namespace

void add_samples(const PlayedGame& game, Samples& samples) {
    const Board empty = game.opening.empty_board();
    const std::vector<float> chances = chances_in(game);
    Board board = game.opening.board();
    for (std::size_t i = 0; i < chances.size(); ++i) {
        const auto [played, best, score] = game.moves[i];
        if (best != no_point) {
            Sample sample = sample_of(board, empty, is_loss(score) ? no_point : best);
            const bool must_block = board.count(opponent(board.to_move()), Threat::five) > 0;
            if (!must_block && !FourChase(board).find_win()) {
                sample.chance_to_win = chances[i];
            }
            samples[static_cast<int>(board.rule())][number_of(board.to_move())].push_back(
                std::move(sample));
        }
        board.play(played);
    }
}

}  // namespace noripan::omok::tuner
