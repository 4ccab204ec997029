#pragma once

#include "games/all.hpp"
#include "state/table.hpp"

namespace noripan {

using AnyTable = Games::Any<Table>;

inline GameChoice game_of(const AnyTable& table) {
    return Games::choices[table.index()];
}

}  // namespace noripan
