#pragma once

#include "omok_tuner/self_play.hpp"

namespace noripan::omok::tuner {

/// Tunes the search by simultaneous perturbation: two players differ in every number at once, and
/// the numbers move towards the winner's. Reports them as it goes, in the order of their members.
void tune_selectivity(Player player, int pairs, Random& random, std::ostream& report);

}  // namespace noripan::omok::tuner
