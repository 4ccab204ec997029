#pragma once

#include <utility>

#include "state/handlers/pages.hpp"
#include "state/handlers/scores.hpp"

// How a game comes to a table and leaves it, for the handlers.

namespace noripan::handlers {

template <class G>
Table<G> for_the_record(Table<G> table, Instant now) {
    table.info.clock.set_running(false, now);
    table.match.forget_undone();
    return table;
}

template <class G>
void record_game(GameState& state, const Table<G>& table, Instant now) {
    if (G::traits(table.match.setup()).recorded) {
        state.io_requests.emplace_back(io::AddRecord{for_the_record(table, now)});
    }
}

template <class G>
void assign_game_id(GameState& state, Table<G>& table) {
    table.revision = table.game_id = ++state.last_revision;
}

/// Whether it waits beside the player's own game, and does not replace it.
template <class G>
bool sits_apart(const Table<G>& table) {
    return is_study(table) || is_challenge(table.info.seed, G{});
}

template <class G>
void swap_with_parked(GameState& state, Instant now) {
    table_of<G>(state).info.clock.set_running(false, now);
    std::swap(table_of<G>(state), off_table_of<G>(state).parked);
}

/// Puts another game on a table. One that was begun and not finished counts as abandoned, and is
/// returned, as a draw is whose seal has been shown.
template <class G>
std::optional<Table<G>> replace_table(GameState& state, Table<G> next, Instant now) {
    if (sits_apart(next) != sits_apart(table_of<G>(state))) {
        swap_with_parked<G>(state, now);
    }
    if (is_study(next)) {
        // What is put on it is worth bringing back.
        next.info.begun |= !next.match.history().empty();
    }
    Table<G> left = std::exchange(table_of<G>(state), std::move(next));
    if constexpr (G::has.opponent) {
        hand_score_on(state, left, table_of<G>(state));
    }
    assign_game_id(state, table_of<G>(state));
    show_game(state, G{});
    left.info.clock.set_running(false, now);
    if (is_under_way(left.info)) {
        record_game(state, left, now);
        return left;
    }
    const bool sealed = G::has.redraws && !left.match.history().empty() && !left.info.first_outcome;
    return sealed ? std::optional(std::move(left)) : std::nullopt;
}

/// The last few games that were replaced can be brought back, until one ends.
template <class G>
void replace_game(GameState& state, Match<G> match, const MatchInfo& info, Instant now) {
    if (auto left = replace_table<G>(state, {.match = std::move(match), .info = info}, now)) {
        constexpr std::size_t games_kept = 4;
        auto& replaced = off_table_of<G>(state).replaced;
        if (replaced.size() == games_kept) {
            replaced.erase(replaced.begin());
        }
        replaced.push_back({std::move(*left)});
    }
}

}  // namespace noripan::handlers
