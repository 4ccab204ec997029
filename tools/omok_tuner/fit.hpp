#pragma once

#include "omok_tuner/samples.hpp"

namespace noripan::omok::tuner {

/// Trains a network from nothing. The last samples are held back, to report the loss on.
Weights fit(std::span<const Sample> samples, int epochs, std::ostream& report);

}  // namespace noripan::omok::tuner
