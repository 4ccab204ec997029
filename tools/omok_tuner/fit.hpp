#pragma once

#include "omok_tuner/self_play.hpp"

namespace noripan::omok::tuner {

/// Small weights at random, for a network that knows nothing.
Weights untrained_weights();

/// Trains a network further, at a rate that falls to nothing. The last games are held back, to
/// report the loss on.
Weights fit(const Weights& start, std::vector<PlayedGame> games, int epochs, float first_rate,
            std::ostream& report);

}  // namespace noripan::omok::tuner
