#pragma once

#include "console/json.hpp"
#include "room/director.hpp"
#include "room/visit.hpp"
#include "tournament/changes.hpp"

namespace noripan::cli {

struct TournamentOptions {
    /// Without its players.
    tournament::Tournament draft;
    int players = 2;
    /// Of a league, or 0.
    int most_rounds = 0;
    Seed seed;

    /// Whether these options could have begun it.
    bool fits(const tournament::Tournament& event) const {
        return event.system == draft.system && std::ssize(event.players) >= players &&
               (draft.swiss_rounds == 0 || draft.swiss_rounds == event.swiss_rounds);
    }
};

/// Runs a tournament in a room without a window, where no teacher says who is absent or when to go
/// on.
class Organiser {
public:
    /// It goes on with the tournament in the file, if there is one, and keeps each change there.
    Organiser(TournamentOptions options, std::string file);

    void hear(const tournament::EnterGame& game) { change(game); }
    /// The orders that are due. Call it after any news, and every second.
    std::vector<room::Order> go_on(Language in, const room::RoomStatus& status, Instant now);

    bool is_done() const { return event_.is_over(); }
    Json results() const;

private:
    bool change(const tournament::Change& wanted);
    void take_attendance(const room::RoomStatus& status, Instant now);

    TournamentOptions options_;
    tournament::Tournament event_;
    std::string file_;
    room::Director director_;
    std::map<int, Instant> away_since_;
    /// When a game was last seen to be open.
    Instant played_at_;
    int saved_revision_ = 0;
};

}  // namespace noripan::cli
