#include "support/omok_positions.hpp"

#include <stdexcept>

namespace noripan::test {

std::vector<Cell> points_of(std::string_view list) {
    std::vector<Cell> points;
    while (!list.empty()) {
        points.push_back(inarow::parse_point(inarow::take_listed_move(list)).value());
    }
    return points;
}

inarow::Omok::State omok_after(std::string_view moves, inarow::Rule rule) {
    const auto state = inarow::play_through({rule}, points_of(moves));
    if (!state) {
        throw std::invalid_argument("Not allowed: " + state.error().text);
    }
    return *state;
}

std::string with_idle_white(std::string_view black_moves) {
    std::string moves;
    int column = 0;
    for (const Cell point : points_of(black_moves)) {
        moves += inarow::move_list(std::array{point, Cell{column, 14}});
        column += 2;
    }
    return moves;
}

std::optional<Side> winner_between(std::array<inarow::Omok::Level, 2> levels, inarow::Rule rule,
                                   Random& random) {
    using inarow::Omok;
    Omok::State state{{rule}};
    while (!state.position.over()) {
        const Side side = state.position.to_move();
        state.setup.computer = {levels[number_of(side)], side};
        if (Omok::apply(state, Omok::reply(state, random))) {
            throw std::logic_error("The computer broke the rules");
        }
    }
    return state.position.winner();
}

}  // namespace noripan::test
