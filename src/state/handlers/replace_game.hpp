#pragma once

#include "state/handlers/pages.hpp"

// How a game comes to a table and leaves it, for the handlers.

namespace noripan::handlers {

template <class G>
void add_record(GameState& state, Table<G> table, Instant now) {
    if (!G::traits(table.match.setup()).recorded) {
        return;
    }
    table.info.clock.set_running(false, now);
    table.match.forget_undone();
    state.io_requests.emplace_back(io::AddRecord{std::move(table)});
}

template <class G>
void assign_game_id(GameState& state, Table<G>& table) {
    table.revision = table.game_id = ++state.last_revision;
}

/// Puts another game on a table. One that was begun and not finished counts as abandoned.
template <class G>
void replace_game(GameState& state, Match<G> match, const MatchInfo& info, Instant now) {
    Table<G>& table = table_of<G>(state);
    const Tally tally = match.setup() == table.match.setup() ? table.tally : Tally{};
    if (table.info.begun && !table.info.first_outcome) {
        add_record(state, std::move(table), now);
    }
    table = {.match = std::move(match), .info = info, .tally = tally};
    assign_game_id(state, table);
    show_game(state, G{});
}

}  // namespace noripan::handlers
