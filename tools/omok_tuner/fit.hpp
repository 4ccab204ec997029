#pragma once

#include "omok_tuner/lessons.hpp"

namespace noripan::omok::tuner {

/// Trains a network from nothing. The last lessons are held back, to report the loss on.
Weights fit(std::span<const Lesson> lessons, int epochs, std::ostream& report);

}  // namespace noripan::omok::tuner
