#pragma once

#include "coding/kit.hpp"

namespace noripan::tictactoe {

extern const coding::Kit kit;

}  // namespace noripan::tictactoe
