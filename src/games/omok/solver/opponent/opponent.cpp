#include "games/omok/rules/game.hpp"
#include "games/omok/solver/opponent/bargaining.hpp"
#include "games/omok/solver/opponent/levels.hpp"

namespace noripan::omok {

Game::Move Game::reply(const Visible& visible, Level level, Random& random, const Budget& limits) {
    const Budget budget =
        visible.rules.time ? limits.with_time(visible.clocks.time_to_think()) : limits;
    // Even a level that plays by eye takes a glance at a colour, an opening stone or a draw offer.
    constexpr std::int64_t glance_nodes = 8000;
    const std::int64_t nodes = std::max(engine::nodes_of(level), glance_nodes);
    if (visible.draw_offered) {
        return engine::answer_to_draw_offer(visible, nodes, budget);
    }
    if (visible.opening.duty() != Duty::play) {
        return engine::opening_move(visible, nodes, random, budget);
    }
    if (visible.position.played().empty()) {
        const int middle = visible.rules.size / 2;
        const auto near_middle = [&] { return middle + random.pick(std::array{-1, 0, 0, 0, 1}); };
        return Cell{near_middle(), near_middle()};
    }
    engine::Board board(visible.position, visible.rules.rule);
    return engine::cell_at(engine::move_at(level, board, random, budget));
}

}  // namespace noripan::omok
