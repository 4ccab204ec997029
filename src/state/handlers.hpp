#pragma once

#include "state/action.hpp"

namespace noripan {

/// The only way in which a GameState changes. It starts no thread, touches no file and draws no
/// random number: a table whose turn is a machine's waits for an `MachineMove`.
void handle(GameState& state, const Action& action, Instant now, const Cause& cause = {});

/// Hands over the work that the handlers have left for `app`.
std::vector<IoRequest> take_io_requests(GameState& state);
std::optional<Sound> take_sound(GameState& state);

}  // namespace noripan
