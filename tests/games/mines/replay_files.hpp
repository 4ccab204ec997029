#pragma once

#include <string>
#include <vector>

#include "games/mines/rules/gesture.hpp"

// Writes Minesweeper recordings in other programs' formats, from their descriptions.

namespace noripan::test {

/// By default a won game of two left clicks, a flag and a chord, in 3.25 seconds, on this board:
///
///     0 0 1 * 1
///     0 0 1 2 2
///     0 0 0 1 *
struct Tape {
    Tape();

    GridSize size{5, 3};
    std::vector<Cell> mines{{3, 0}, {4, 2}};
    std::vector<mines::PointerEvent> events;
    std::string player = "놀이";
    int mode = 0;

    void click(mines::MouseEvent down, mines::MouseEvent up, Cell cell, int milliseconds);
};

/// Written into the formats that have a place for one.
inline constexpr std::string_view tournament_token = "TOKEN-1234";

std::string as_avf(const Tape& tape);
std::string as_evf(const Tape& tape, int version);
std::string as_rmv(const Tape& tape, int version);
std::string as_rawvf(const Tape& tape);

}  // namespace noripan::test
