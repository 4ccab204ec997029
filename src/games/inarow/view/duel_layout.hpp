#pragma once

#include <array>
#include <functional>

#include "contract/scene.hpp"
#include "toolkit/ui.hpp"

namespace noripan::inarow {

/// A square board under a strip, with a plaque for each side beside it or else below it.
struct DuelLayout {
    /// `foot` is room for a caption under the board.
    DuelLayout(Rect area, float largest_board, float foot = 0);

    Rect strip;
    Rect board;
    Rect caption;
    std::array<Rect, 2> plaques;
};

struct Plaque {
    /// The side's letter in the UI map.
    std::string_view id;
    SeatName seat;
    /// Such as the computer's level.
    std::string note;
    bool to_move = false;
    std::function<void(Rect)> draw_piece;
    /// Empty in a game without clocks.
    std::string clock;
    bool short_of_time = false;
};

/// Shows who plays, whose move it is and, unless the board is read-only, the score. A click on one
/// opens the start card.
void draw_plaques(ui::Ui& ui, const Stage& stage, std::string_view game, const DuelLayout& layout,
                  const std::array<Plaque, 2>& sides);

}  // namespace noripan::inarow
