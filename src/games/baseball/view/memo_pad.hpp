#pragma once

#include "games/baseball/rules/game.hpp"
#include "games/module.hpp"
#include "toolkit/widgets/board_cursor.hpp"

namespace noripan::baseball {

/// The ten digits, each of which the player can mark as out, in, or fixed in a place.
class MemoPad {
public:
    void draw(ui::Ui& ui, const Scene<Game>& scene, Rect row);

private:
    ui::BoardCursor cursor_;
};

}  // namespace noripan::baseball
