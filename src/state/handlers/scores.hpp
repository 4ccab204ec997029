#pragma once

#include <fmt/format.h>

#include "state/game_state.hpp"
#include "state/people.hpp"

// The running score of two people. It belongs to them, so it waits while they play something else
// and goes with their names.

namespace noripan::handlers {

template <class G>
bool is_between_people(const Table<G>& table) {
    return G::traits(table.match.setup()).players == Players::two_people;
}

/// For a game that has taken another's place.
template <class G>
void hand_score_on(GameState& state, const Table<G>& left, Table<G>& next) {
    std::string& waiting = state.game_settings[score_setting(G::id)];
    if (next.match.setup() == left.match.setup()) {
        next.tally = left.tally;
        return;
    }
    std::string_view rest = waiting;
    const auto count = [&] { return parse_count(take_word(rest)).value_or(0); };
    if (const Tally kept{count(), count(), count()};
        is_between_people(next) && rest == G::write_setup(next.match.setup())) {
        next.tally = kept;
        waiting.clear();
    }
    if (const auto [first, second, draws] = left.tally;
        is_between_people(left) && left.tally != Tally{}) {
        waiting =
            fmt::format("{} {} {} {}", first, second, draws, G::write_setup(left.match.setup()));
    }
}

inline void forget_scores(GameState& state) {
    for_each_table(state, [&]<class G>(Table<G>& on_table) {
        const auto forget = [](Table<G>& table) {
            table.tally = is_between_people(table) ? Tally{} : table.tally;
        };
        forget(on_table);
        forget(off_table_of<G>(state).parked);
        for (Replaced<G>& one : off_table_of<G>(state).replaced) {
            forget(one.table);
        }
        state.game_settings[score_setting(G::id)].clear();
    });
}

}  // namespace noripan::handlers
