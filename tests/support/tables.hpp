#pragma once

// The typed way in and out of a table, for tests that know their game.

#include "state/action.hpp"
#include "table/typed_match.hpp"

namespace noripan::test {

template <class G>
const AnyGame* game_of() {
    return find_game(G::id);
}

/// The one in front.
template <class G>
const Table& table_of(const GameState& state) {
    return front_table(state, game_of<G>());
}

template <class G>
const Match<G>& match_of(const Table& table) {
    return dynamic_cast<const Played<G>&>(*table.match).match;
}

template <class G>
const Match<G>& match_of(const GameState& state) {
    return match_of<G>(table_of<G>(state));
}

template <class G>
Table table_with(const Match<G>& match, const MatchInfo& info = {}) {
    return {game_of<G>()->match_of(as_any(match.transcript())), info};
}

/// On the practice page.
template <class G>
const Exercise<G>& exercise_of(const GameState& state) {
    return dynamic_cast<const Practised<G>&>(*state.tables.at(state.practice.value().table).match)
        .exercise;
}

template <class G>
Start start_of(const typename G::Setup& setup, const Seed& seed = {}) {
    return {game_of<G>(), setup, seed};
}

template <class G>
Play move_in(const typename G::Move& move) {
    return {move};
}

}  // namespace noripan::test
