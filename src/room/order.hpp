#pragma once

#include <string>

#include "base/parse.hpp"

namespace noripan::room {

/// Something that someone asks of a room. Those that change it are also the lines of its journal.
struct Order {
    enum class Kind {
        // From anyone
        /// `text` is the move, and `number` its `n`.
        move,
        takeback,
        /// The answer to that: `number` is 1 or 0.
        allow,
        /// In a duel, whoever's turn it is.
        resign,
        rematch,
        /// `number` is which, from 1.
        react,
        leave,

        // From the host
        /// `text` is the game and its setup.
        choose,
        /// `number` is how many may play, or 0 for all. In the journal `text` lists them.
        start,
        end,
        lobby,
        // `number` is 1 or 0 for these three.
        lock,
        practice,
        plays,
        title,
        // `number` is the guest for these three.
        pick,
        rename,
        remove,
        /// `text` has lines: its id with the game and the setup; a heading; and for each guest who
        /// plays in it their id, place and points.
        tournament,
        /// Starts a tournament's games. `text` has the number of each, and its two players.
        boards,
        /// Puts away those whose numbers `text` lists.
        clear,

        // From the room itself
        /// `text` is the secret that all others come from, and `number` the language.
        open,
        seed,
        /// `text` is the name, and `number` the face.
        join,
        time
    };

    Kind kind = Kind::move;
    int number = 0;
    std::string text;

    bool is_anyones() const { return kind <= Kind::leave; }
    bool is_the_rooms() const { return kind >= Kind::open; }
};

inline constexpr Names<Order::Kind, 25> order_names{
    {"move",       "takeback", "allow", "resign",   "rematch", "react", "leave", "choose", "start",
     "end",        "lobby",    "lock",  "practice", "plays",   "title", "pick",  "rename", "remove",
     "tournament", "boards",   "clear", "open",     "seed",    "join",  "time"}};

}  // namespace noripan::room
