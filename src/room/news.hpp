#pragma once

#include <variant>

#include "room/status.hpp"
#include "tournament/changes.hpp"

namespace noripan::room {

struct Seated {
    int id = 0;
    /// Gets the seat back.
    std::string seat;
};

/// A new position for this seat.
struct Sighting {
    /// A guest's table, unless the visitor is a bot.
    std::optional<Table> table;
    /// For a bot: the referee's line.
    std::string line;
    /// That line's, or `waiting`.
    std::string status;
    int round = 0;
    /// Otherwise they only watch.
    bool plays = false;
    bool is_last = false;
    bool was_cut_short = false;
    Millis held{0};
};

/// A game that has ended, with its secret and all its moves.
struct Finished {
    int round = 0;
    Table table;
};

struct Refused {
    std::string why;
    bool was_move = false;
};

/// The connection is lost, and is being made again.
struct Interrupted {};

/// The visit is over.
struct Parted {
    Sentence why;
    /// Otherwise something went wrong, or they were sent away.
    bool room_closed = false;
};

/// What a visitor learns.
using News = std::variant<Seated, RoomStatus, Sighting, Finished, tournament::EnterGame, Refused,
                          Interrupted, Parted>;

/// Who comes to a room, and with what to get in.
struct Hello {
    std::string name;
    std::optional<Portrait> face;
    Language language = Language::english;
    bool is_bot = false;
    /// They are tried in this order, as far as they are given.
    std::string seat;
    std::string token;
    std::string code;

    /// What follows the # of a link, or what was typed.
    void use_key(const std::string& key) { (key.size() == 32 ? token : code) = key; }
};

}  // namespace noripan::room
