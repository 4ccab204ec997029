#pragma once

#include <map>

#include "room/door.hpp"
#include "room/order.hpp"
#include "room/status.hpp"

namespace noripan::room {

/// Someone who has a seat in a room.
struct Member {
    std::string name;
    Portrait face = Portrait::guest;
    /// Gets the seat back.
    std::string secret;
    /// The least `n` that has not been used.
    int next_move = 0;
    bool wants_rematch = false;
    /// They are listed only until the game that they played is put away.
    bool has_left = false;
    /// In a tournament: their place, from 1, and their points.
    int rank = 0;
    std::string points;
};

/// A game and who plays it. A room has one, or in a tournament one for each board.
struct Sitting {
    std::unique_ptr<Round> round;
    /// Counts the room's games from 1.
    int number = 0;
    /// Which of a tournament's games it is, or 0.
    int bout = 0;
    Instant begins;
    /// The members who play it, in its order.
    std::vector<int> players;
    std::optional<int> asks_takeback;
    /// The position in which a take-back was declined, so that nobody asks again and again.
    Revision declined_at = 0;

    Player player_of(int id) const;
    Phase phase(Instant now) const;
};

/// Who is in a room and what they play: all that outlasts a crash. It changes only by orders, and
/// the same orders at the same times always make the same party.
struct Party {
    /// The answer is why it is refused, and then nothing has changed.
    Sentence carry_out(const Order& order, int by, Instant now);

    /// Null for someone who is not here, or has left.
    const Member* member(int id) const;
    /// The one that they play or watch, or null. Nobody watches a tournament's.
    const Sitting* sitting_for(int id) const;
    bool plays(int id) const;
    bool is_under_way() const;
    int guests() const;
    /// Who would play next, and why they could not. `most` is 0 for everyone.
    std::vector<int> next_players(const std::vector<int>& present, int most) const;
    Sentence obstacle(std::size_t player_count) const;

    std::string id;
    std::string title;
    Door door;
    bool locked = false;
    /// By id. A host without a window is not among them.
    std::map<int, Member> members;
    int last_member = host_id;

    Plan plan;
    /// If the host has chosen one.
    Seed seed;
    bool practice = false;
    bool host_plays = false;
    /// For the next duel.
    std::vector<int> picked;

    std::vector<Sitting> sittings;
    int last_sitting = 0;
    /// The id of the one that is being played, and a line on how far it is. The host keeps the
    /// rest.
    std::string tournament;
    std::string heading;

private:
    std::string new_secret();
    std::string unused_name(const std::string& wanted, int own_id) const;
    Sentence join(const Order& order, int by);
    Sentence rename(int member_id, const std::string& name);
    void leave(int member_id, Instant now);
    Sentence choose(std::string_view game_and_setup);
    Sentence start(std::vector<int> ids, Instant now, const Tally& tally = {});
    Result<Sitting, Sentence> lay_out(std::vector<int> ids, Instant begins,
                                      const Tally& tally = {});
    void put_away(const std::function<bool(const Sitting&)>& is_meant);
    void put_all_away();
    Sitting* own_sitting(int id);
    Sentence move(const Order& order, int by, Instant now);
    Sentence duellists_order(const Order& order, int by, Instant now);
    Sentence rematch(int by, Instant now);
    Sentence hosts_order(const Order& order, Instant now);
    // boards.cpp
    Sentence follow_tournament(std::string_view lines);
    Sentence start_boards(const std::vector<int>& bouts_and_players, Instant now);
    /// A room without a window is for programs, which need no time to look.
    Instant after_countdown(Instant now) const;

    std::string secret_;
    int secrets_made_ = 0;
    Language language_ = Language::english;
};

}  // namespace noripan::room
