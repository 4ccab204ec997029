#pragma once

#include "state/game_state.hpp"
#include "toolkit/host/file_question.hpp"

namespace noripan::ui {

/// What the state's file dialog asks, for the desktop's dialog and for our own page.
FileQuestion file_question(const GameState& state);

}  // namespace noripan::ui
