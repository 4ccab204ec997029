#pragma once

#include "coding/kit.hpp"

namespace noripan::ladder {

extern const coding::Kit kit;

}  // namespace noripan::ladder
