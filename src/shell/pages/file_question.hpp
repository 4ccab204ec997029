#pragma once

#include <string>

#include "state/game_state.hpp"
#include "toolkit/host/file_question.hpp"
#include "toolkit/host/input.hpp"

namespace noripan::ui {

Label title_of(const FileDialog& dialog);

/// What the state's file dialog asks, for the desktop's dialog and for our own page.
FileQuestion file_question(const GameState& state);

/// A file to be saved gets the extension of the chosen type, unless the player has typed another.
std::string chosen_path(const FileQuestion& question, const FileChosen& answer);

/// Adds the picked extension, unless the name ends in one that is offered or that a game reads.
std::string with_format(const FileQuestion& question, const std::string& path,
                        std::string_view picked);

}  // namespace noripan::ui
