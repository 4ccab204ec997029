#pragma once

#include <vector>

namespace noripan {

enum class Sound {
    /// A mark that is no move, such as a memo.
    note,
    move,
    /// A try that was wrong.
    slip,
    // Each game's own.
    tile,
    flag,
    blast,
    bat,
    lamp,
    pencil,
    slide,
    stone,

    win,
    /// A first win, or a new best.
    fanfare,
    loss,
    /// An end without a winner.
    finish,
};

inline constexpr int samples_per_second = 44'100;

/// One channel, from -1 to 1.
std::vector<float> synthesise(Sound sound);

}  // namespace noripan
