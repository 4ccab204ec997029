#pragma once

#include "room/round.hpp"

namespace noripan::baseball {

extern const room::RoomGame room_game;

}  // namespace noripan::baseball
