#include "omok_tuner/samples.hpp"

#include <cmath>
#include <map>

namespace noripan::omok::tuner {
namespace {

/// The rest of the target is the search's own opinion, which is less noisy.
constexpr float share_of_outcome = 0.25F;

using Lines = std::array<std::uint16_t, 4>;

Lines lines_of(const Rays& rays, Side mover) {
    const Patterns& patterns = Patterns::of(Rule::freestyle);
    static const auto seen_by = [&] {
        std::vector<std::array<Ray, 2>> all;
        for (int ray = 0; ray < patterns.ray_count(); ++ray) {
            all.push_back(patterns.freestyle_rays(static_cast<Ray>(ray)));
        }
        return all;
    }();
    Lines lines{};
    for (int line = 0; line < 4; ++line) {
        lines[line] =
            static_cast<std::uint16_t>(line_kind(seen_by[rays[2 * line]][number_of(mover)],
                                                 seen_by[rays[2 * line + 1]][number_of(mover)]));
    }
    std::ranges::sort(lines);
    return lines;
}

Sample sample_of(const Board& board, Point best_move) {
    static const Board empty = empty_board();
    const PointSet moves = answers_to_open_three(board).value_or(board.near_points());
    Sample sample;
    std::map<Lines, int> others;
    for (const Point point : empty.free_points()) {
        if (moves.contains(point)) {
            const auto offset = [&](int back) {
                return static_cast<std::uint8_t>(
                    offset_kind(cell_at(point), cell_at(board.move_back(back))));
            };
            sample.best_move = point == best_move ? sample.moves : sample.best_move;
            sample.spots.push_back(
                {lines_of(board.rays(point), board.to_move()), 1, {offset(1), offset(2)}});
            ++sample.moves;
        } else if (board.is_free(point)) {
            if (board.rays(point) == empty.rays(point)) {
                continue;
            }
            ++others[lines_of(board.rays(point), board.to_move())];
        }
        --others[lines_of(empty.rays(point), black)];
    }
    for (const auto& [lines, times] : others) {
        sample.spots.push_back({lines, static_cast<std::int16_t>(times)});
    }
    sample.spots.shrink_to_fit();
    return sample;
}

}  // namespace

void add_samples(const PlayedGame& game, std::vector<Sample>& samples) {
    Board board = empty_board();
    for (const auto& [point, score] : game.moves) {
        if (score) {
            Sample& sample =
                samples.emplace_back(sample_of(board, is_loss(*score) ? no_point : point));
            const float outcome = board.to_move() == black ? game.for_black : 1 - game.for_black;
            const auto logit =
                static_cast<float>(std::clamp(*score, -best_guess, best_guess)) / score_per_logit;
            sample.chance_to_win = std::lerp(1 / (1 + std::exp(-logit)), outcome, share_of_outcome);
        }
        board.play(point);
    }
}

}  // namespace noripan::omok::tuner
