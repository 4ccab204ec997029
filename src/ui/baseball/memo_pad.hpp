#pragma once

#include "games/baseball/game.hpp"
#include "ui/board_cursor.hpp"
#include "ui/scene.hpp"

namespace noripan::baseball {

/// The ten digits, each of which the player can mark as out, in, or fixed in a place.
class MemoPad {
public:
    void draw(ui::Ui& ui, const ui::Scene<Game>& scene, Rect row);

private:
    ui::BoardCursor cursor_;
};

}  // namespace noripan::baseball
