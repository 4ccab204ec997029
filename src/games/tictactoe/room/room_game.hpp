#pragma once

#include "room/round.hpp"

namespace noripan::tictactoe {

extern const room::RoomGame room_game;

}  // namespace noripan::tictactoe
