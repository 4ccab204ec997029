#pragma once

#include "table/table.hpp"
#include "tournament/changes.hpp"

namespace noripan {

struct StartTournament {
    tournament::Tournament draft;
};

struct ShowTournament {
    /// Empty for the list of them all.
    std::string id;
};

// These four are about the one on show.

struct ChangeTournament {
    tournament::Change change;
};

struct DeleteTournament {};

/// Puts one of its games on the board.
struct PlayBoutHere {
    tournament::PlayAtThisScreen bout;
};

/// Opens a room for it, if this window hosts none.
struct TakeTournamentToRoom {};

struct TournamentsLoaded {
    std::vector<tournament::Tournament> all;
    int changes = 0;
};

struct TournamentSaved {
    /// Otherwise another window had changed it.
    bool was_current = true;
};

struct Tournaments {
    std::vector<tournament::Tournament> all;
    bool are_loaded = false;
    /// How many this window has made, so that what was read before one does not undo it.
    int changes = 0;
    std::string shown_id;
    /// The table, position and mark of the game at this screen that was last kept in its
    /// tournament.
    std::tuple<TableId, Revision, bool> last_kept;

    /// Null if there is none.
    const tournament::Tournament* find(std::string_view id) const {
        const auto found = std::ranges::find(all, id, &tournament::Tournament::id);
        return found != all.end() ? &*found : nullptr;
    }
    const tournament::Tournament* shown() const { return find(shown_id); }

    /// The tournament whose game is played at a table, or null, and which game that is.
    std::pair<const tournament::Tournament*, const tournament::Bout*> bout_at(
        const Table& table) const;
};

}  // namespace noripan
