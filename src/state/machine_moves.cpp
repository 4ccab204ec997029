#include "state/machine_moves.hpp"

namespace noripan {
namespace {

template <class G, class Position>
MachineMove machine_move(const Table<G>& table, Position position,
                         typename G::Move (*choose)(const Position&, Random&)) {
    return {table.match.turn(), table.ticket,
            [position = std::move(position), choose, ticket = table.ticket,
             random = table.match.next_random(table.standing.seed)]() mutable -> Action {
                return Answer<G>{ticket, choose(position, random)};
            }};
}

}  // namespace

std::optional<MachineMove> pending_machine_move(const GameState& state) {
    return with_current_table(
        state, []<class G>(const Table<G>& table) -> std::optional<MachineMove> {
            if constexpr (Dealt<G>) {
                if (table.match.turn() == Turn::dealer) {
                    return machine_move(table, table.match.state(), &G::deal);
                }
            }
            if constexpr (Opposed<G>) {
                if (table.match.turn() == Turn::computer) {
                    return machine_move(table, G::observe(table.match.state(), Viewer::computer),
                                        &G::reply);
                }
            }
            return std::nullopt;
        });
}

}  // namespace noripan
