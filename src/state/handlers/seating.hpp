#pragma once

#include "state/handlers/pages.hpp"

// How a game comes to a table and leaves it, for the handlers.

namespace noripan::handlers {

template <class G>
void add_record(GameState& state, Table<G> table, Instant now) {
    if (!G::enters_records(table.match.setup())) {
        return;
    }
    table.standing.clock.set_running(false, now);
    table.match.forget_undone();
    state.errands.emplace_back(errand::AddRecord{std::move(table)});
}

template <class G>
void give_tickets(GameState& state, Table<G>& table) {
    table.ticket = table.first_ticket = ++state.last_ticket;
}

/// Puts another game on a table. One that was begun and not finished counts as abandoned.
template <class G>
void replace_game(GameState& state, Match<G> match, const Standing& standing, Instant now) {
    Table<G>& table = table_of<G>(state);
    const Tally tally = match.setup() == table.match.setup() ? table.tally : Tally{};
    if (table.standing.begun && !table.standing.first_outcome) {
        add_record(state, std::move(table), now);
    }
    table = {.match = std::move(match), .standing = standing, .tally = tally};
    give_tickets(state, table);
    show_game(state, G{});
}

}  // namespace noripan::handlers
