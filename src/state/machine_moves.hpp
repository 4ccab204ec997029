#pragma once

#include <functional>
#include <optional>

#include "state/action.hpp"

namespace noripan {

/// Work that a table is waiting for. It holds copies of all it needs, so any thread can run it.
struct MachineMove {
    Turn turn = Turn::dealer;
    Ticket ticket = 0;
    std::function<Action()> compute;
};

/// The move that the current game is waiting for, unless the turn is a person's.
std::optional<MachineMove> pending_machine_move(const GameState& state);

}  // namespace noripan
