#pragma once

#include "games/ladder/groups/group_store.hpp"
#include "games/ladder/rules/game.hpp"
#include "support/tables.hpp"

namespace noripan::test {

using ladder::SavedGroup;
using ladder::SavedGroups;

/// For a GameState or a SavedState.
const SavedGroups& groups_of(const auto& state) {
    return std::any_cast<const SavedGroups&>(state.kept.at(game_of<ladder::Game>()));
}

inline ladder::GroupStore& groups_in(store::Store& store) {
    return store.part<ladder::GroupStore>();
}

}  // namespace noripan::test
