#pragma once

#include "state/game_state.hpp"
#include "store/store.hpp"

namespace noripan::store {

/// Finds what has changed since it last looked, so that saving a move costs one move.
class ChangeTracker {
public:
    /// Takes this as what the store has already.
    ChangeTracker(const GameState& state, const Preferences& preferences, Instant now) {
        collect(state, preferences, now);
    }

    /// A running clock counts as changed once a second, or at any difference if `exactly`.
    Changes collect(const GameState& state, const Preferences& preferences, Instant now,
                    bool exactly = false);

private:
    struct Seen {
        TableId table = 0;
        /// Of its steps.
        std::vector<std::size_t> serials;
        TableFacts facts;
    };

    std::optional<TableChange> change_of(const Table& table, Instant now, bool exactly);

    std::map<std::string, Seen> seen_;
    NamedValues preferences_;
    std::optional<int> game_settings_changes_;
    std::set<std::string> played_dailies_;
};

}  // namespace noripan::store
