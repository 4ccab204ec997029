#pragma once

#include "tournament/tournament.hpp"

namespace noripan::tournament {

/// As yet without its games. It may be all byes, if nobody who is here can meet.
Round next_round(const Tournament& event);

/// A knockout's pairing, from the ladder's order or from the round before.
Pairing bracket_pairing(const Tournament& event, std::size_t round, std::size_t place);

/// Decides which of two moves first.
Pairing give_sides(const Tournament& event, int one, int other);

}  // namespace noripan::tournament
