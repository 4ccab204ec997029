#pragma once

#include "omok_tuner/samples.hpp"

namespace noripan::omok::tuner {

/// Small weights at random, for a network that knows nothing.
Weights untrained_weights();

/// Trains a network further. The last samples are held back, to report the loss on.
Weights fit(const Weights& start, const Samples& samples, int epochs, std::ostream& report);

}  // namespace noripan::omok::tuner
