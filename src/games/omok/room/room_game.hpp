#pragma once

#include "room/round.hpp"

namespace noripan::omok {

extern const room::RoomGame room_game;

}  // namespace noripan::omok
