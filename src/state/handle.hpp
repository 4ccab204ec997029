#pragma once

#include "state/action.hpp"

namespace noripan {

/// The only way in which a GameState changes. It starts no thread, touches no file and draws no
/// random number: it leaves such work in the state, as a job or an IoRequest.
void handle(GameState& state, const Action& action, Instant now, const Cause& cause = {});

}  // namespace noripan
