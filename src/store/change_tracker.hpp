#pragma once

#include "store/store.hpp"

namespace noripan::store {

/// Finds what has changed since it last looked, so that saving a move costs one move.
class ChangeTracker {
public:
    /// Takes this as what the store has already.
    ChangeTracker(const GameState& state, const Preferences& preferences, Instant now);

    /// A running clock counts as changed once a second, or at any difference if `exactly`.
    Changes collect(const GameState& state, const Preferences& preferences, Instant now,
                    bool exactly = false);

private:
    template <Playable G>
    struct Seen {
        Revision revision = 0;
        std::vector<Step<G>> steps;
        TableFacts facts;
    };

    template <Playable G>
    std::optional<TableChange> change_of(const Table<G>& table, bool parked, Instant now,
                                         bool exactly);

    Games::Each<Seen> seen_;
    Games::Each<Seen> seen_parked_;
    NamedValues preferences_;
    std::set<std::string> played_dailies_;
};

}  // namespace noripan::store
