#pragma once

#include "games/mines/rules/mouse.hpp"

namespace noripan::mines {

/// What every replay and board format comes down to, as yet unchecked.
struct Recording {
    GridSize size;
    std::vector<Cell> mines;
    /// The events' places are in pixels of this cell size, and their times start anywhere.
    int cell_size = dots_per_cell;
    std::vector<PointerEvent> events;
    MouseOptions options;
    bool assisted = false;
    /// In any encoding.
    std::string player;
    std::string program;
};

using ReadRecording = Result<Recording, FileFault>;
using ReadGame = Result<Game::Transcript, FileFault>;

/// No human game comes near it, and a game within it still fits a game file.
inline constexpr int max_button_events = 200'000;

/// Checks the board and plays the events, through the same Hand as live play.
ReadGame play_through(const Recording& recording);

/// For the modes that EVF and RMV share. Some change what a chord or a flag does.
std::optional<FileFault> take_mode(int mode, Recording& recording);

}  // namespace noripan::mines
