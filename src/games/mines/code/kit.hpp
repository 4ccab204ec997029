#pragma once

#include "coding/kit.hpp"

namespace noripan::mines {

extern const coding::Kit kit;

}  // namespace noripan::mines
