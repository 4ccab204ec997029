#include "state/game_state.hpp"

namespace noripan {

const Standing& current_standing(const GameState& state) {
    return with_current_table(state,
                              [](const auto& table) -> const Standing& { return table.standing; });
}

Overlays current_overlays(const GameState& state) {
    return with_current_table(state, [](const auto& table) { return table.overlays; });
}

Outcome current_outcome(const GameState& state) {
    return with_current_table(state, [](const auto& table) { return table.match.outcome(); });
}

}  // namespace noripan
