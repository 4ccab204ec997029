#pragma once

#include "room/round.hpp"

namespace noripan::ladder {

extern const room::RoomGame room_game;

}  // namespace noripan::ladder
