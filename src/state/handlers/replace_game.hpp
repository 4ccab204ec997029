#pragma once

#include "state/handlers/pages.hpp"

// How a game comes to a table and leaves it, for the handlers.

namespace noripan::handlers {

/// `Request` adds the record, or withdraws it.
template <class Request = io::AddRecord, class G>
void record_game(GameState& state, Table<G> table, Instant now) {
    if (!G::traits(table.match.setup()).recorded) {
        return;
    }
    table.info.clock.set_running(false, now);
    table.match.forget_undone();
    state.io_requests.emplace_back(Request{std::move(table)});
}

template <class G>
void assign_game_id(GameState& state, Table<G>& table) {
    table.revision = table.game_id = ++state.last_revision;
}

/// Puts another game on a table. One that was begun and not finished counts as abandoned, and
/// can be brought back until the next game ends.
template <class G>
void replace_table(GameState& state, Table<G> next, Instant now) {
    Table<G> left = std::exchange(table_of<G>(state), std::move(next));
    // A draw is worth keeping from the moment that its seal is shown.
    const bool sealed = G::has.redraws && !left.match.history().empty();
    if ((left.info.begun || sealed) && !left.info.first_outcome) {
        left.info.clock.set_running(false, now);
        if (left.info.begun) {
            record_game(state, left, now);
        }
        replaced_of<G>(state) = {std::move(left)};
    }
    assign_game_id(state, table_of<G>(state));
    show_game(state, G{});
}

template <class G>
void replace_game(GameState& state, Match<G> match, const MatchInfo& info, Instant now) {
    const Table<G>& table = table_of<G>(state);
    const Tally tally = match.setup() == table.match.setup() ? table.tally : Tally{};
    replace_table<G>(state, {.match = std::move(match), .info = info, .tally = tally}, now);
}

}  // namespace noripan::handlers
