#pragma once

#include "room/director.hpp"
#include "room/nearby.hpp"
#include "room/news.hpp"
#include "room/order.hpp"

namespace noripan {

struct OpenRoom {
    /// None for the first game.
    const AnyGame* game = nullptr;
    std::string setup;
    bool host_plays = false;
    /// The port of a room that was never closed.
    std::optional<int> reopens;
};

struct LookForRooms {};

struct JoinRoom {
    /// As typed or pasted. A link has its token in it.
    std::string address;
    std::string code;
    /// Without one, the person's own.
    std::string name;
};

/// Or stops looking for one. A host's leaving closes it.
struct LeaveRoom {};

/// A JoinRoom that has been read.
struct EnterRoom {
    net::Url url;
    room::Hello hello;
};

/// What handlers leave in the state for `app` to do.
using RoomRequest = std::variant<OpenRoom, LookForRooms, EnterRoom, room::Order, LeaveRoom>;

/// What this window knows of the room that it is in. Even the host's holds no secret.
struct Together {
    enum class Step { outside, looking, entering, inside };

    Step step = Step::outside;
    /// Why the last try to get in, or the last visit, has ended.
    Sentence failure;
    std::vector<room::NearbyRoom> nearby;
    JoinRoom last_try;
    /// For a guest: the address, with the key as its fragment.
    net::Url link;
    /// The game whose bot this window has sent in.
    const AnyGame* bot = nullptr;

    bool is_host = false;
    /// For the host: where guests may find it.
    std::vector<net::Url> urls;
    int own_id = -1;
    room::RoomStatus status;
    Instant status_at;
    bool is_cut_off = false;
    /// The room is gone, and only its last result is still on show.
    bool is_closed = false;

    /// For the host: the id of the tournament that the room is to play, if any.
    std::string tournament;
    room::Director director;

    /// The guest's table of the present game, or 0.
    TableId table = 0;
    bool table_has_ended = false;
    /// Not by its rules, so its board has no ending to show.
    bool was_cut_short = false;
    bool has_moved = false;
    /// Of a move that the host has not answered.
    std::optional<Instant> sent_at;
    /// A host could send games without end, so few are recorded in which this window made no move.
    int records_without_a_move = 0;
    Instant held_until;
    /// That game with all its moves, once it has ended.
    std::optional<Table> finished;

    bool is_inside() const { return step == Step::inside; }
    /// Null until the room has said who is there.
    const room::Attendee* self() const { return status.find(own_id); }
    int own_seat() const { return self() != nullptr ? self()->seat : 0; }
};

}  // namespace noripan
