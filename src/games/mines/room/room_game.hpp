#pragma once

#include "room/round.hpp"

namespace noripan::mines {

extern const room::RoomGame room_game;

}  // namespace noripan::mines
