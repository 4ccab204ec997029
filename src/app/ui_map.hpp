#pragma once

#include <string>

#include "state/game_state.hpp"
#include "toolkit/screen.hpp"

namespace noripan::app {

/// Keeps a JSON description of the screen in a file, for scripts and window tests.
class UiMapFile {
public:
    explicit UiMapFile(std::string path) : path_(std::move(path)) {}

    /// Replaces the file, unless the screen is as it was.
    void update(long frame, bool settled, const GameState& state, const ui::Screen& screen);

private:
    std::string path_;
    std::string last_screen_;
};

}  // namespace noripan::app
