#pragma once

#include "coding/kit.hpp"

namespace noripan::baseball {

extern const coding::Kit kit;

}  // namespace noripan::baseball
