#pragma once

#include "coding/kit.hpp"

namespace noripan::omok {

extern const coding::Kit kit;

}  // namespace noripan::omok
