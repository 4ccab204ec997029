#include "games/omok/solver/opponent/novice.hpp"

namespace noripan::omok::engine {
namespace {

/// By `Shape`: the pull of making it, and of taking the point from the opponent.
constexpr std::array wish_to_make{0, 0, 12, 14, 40, 36, 400, 400, 100'000};
constexpr std::array wish_to_stop{0, 0, 3, 5, 16, 14, 14, 200, 10'000};

bool is_in_gap(const Board& board, Point point, int direction, Side side) {
    const Marks& marks = board.marks();
    return std::ranges::all_of(std::array{1, -1}, [&](int sign) {
        const Cell next = cell_at(point) + directions[direction] * sign;
        return marks.size().contains(next) && marks[next] == side;
    });
}

int chance_to_overlook(const Board& board, Point point, int direction, Attention attention) {
    const Side other = opponent(board.to_move());
    const bool is_four = board.shape(point, other, direction) == Shape::five;
    const bool is_diagonal = direction >= 2;
    const int slips = 100 - (is_four ? attention.to_fours : attention.to_threes);
    return slips *
           (2 + (is_diagonal ? 1 : 0) + (is_in_gap(board, point, direction, other) ? 1 : 0)) / 2;
}

}  // namespace

Point novice_move(const Board& board, Attention attention, Random& random) {
    const Side mover = board.to_move();
    // One glance along each direction, so that a row is seen or missed as a whole.
    std::array<int, 4> glances{};
    std::ranges::generate(glances, [&] { return random.below(100); });

    Point best = no_point;
    int strongest = std::numeric_limits<int>::min();
    for (const Point point : board.free_points()) {
        int wish =
            random.below(10) - 3 * steps_between(cell_at(point), cell_at(board.move_back(1)));
        for (int direction = 0; direction < 4; ++direction) {
            wish += wish_to_make[static_cast<int>(board.shape(point, mover, direction))];
            if (glances[direction] >= chance_to_overlook(board, point, direction, attention)) {
                wish +=
                    wish_to_stop[static_cast<int>(board.shape(point, opponent(mover), direction))];
            }
        }
        if (wish > strongest && board.allows(point, mover)) {
            strongest = wish;
            best = point;
        }
    }
    return best;
}

}  // namespace noripan::omok::engine
