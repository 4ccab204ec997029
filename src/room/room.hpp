#pragma once

#include <set>

#include "net/server.hpp"
#include "room/party.hpp"

namespace noripan::room {

using net::Link;

/// What a room has for the network and the disk.
struct Output {
    struct Delivery {
        Link link = 0;
        /// Null closes the link.
        net::Text text;
    };

    /// It goes to the disk first, so that nothing is confirmed which a crash could lose.
    std::string journal;
    std::vector<Delivery> deliveries;
    /// They have been given seats.
    std::vector<Link> seated;
};

/// The host's side of the protocol. It has no socket, file or clock: its time is passed in, counts
/// from `Instant{}` in whole milliseconds, and stands still while the room is down.
class Room {
public:
    /// The host's own window or command. It needs no `opened`, and nothing to get in.
    static constexpr Link host_link = 0;

    /// For setting a room up. The answer is why it is refused.
    Sentence order(const Order& order, int by, Instant now);
    /// Takes a line of the journal. False if it is none, or does not follow from those before.
    bool restore(std::string_view line);
    Instant last_order_at() const { return last_order_at_; }

    void opened(Link link, const std::string& address);
    void received(Link link, std::string_view message, Instant now);
    void closed(Link link, bool cleanly);
    /// Sends everyone away, and after them whoever comes back.
    void close_down();
    /// Whether every player is known to have heard that.
    bool is_deserted() const;
    void note_not_kept();

    /// Call after each of those, and at `next_change`.
    Output flush(Instant now);
    std::optional<Instant> next_change(Instant now) const;

    const Party& party() const { return party_; }
    /// As the host is told it.
    RoomStatus status(Instant now) const { return status_for(visitors_.at(host_link), now); }

private:
    /// What a visitor gets besides the referee's line.
    enum class Wants { nothing, table, board };

    /// Everything that a seat's line depends on.
    struct Position {
        int round = 0;
        Revision revision = 0;
        bool has_turn = false;
        bool over = false;
        /// For a page, which is sent the clocks as they are to be shown.
        std::int64_t second = 0;

        bool operator==(const Position&) const = default;
    };

    struct Visitor {
        std::string address;
        std::optional<int> member;
        Language language = Language::english;
        Wants wants = Wants::nothing;
        bool is_bot = false;
        bool sent_away = false;
        bool needs_status = true;
        Position told;
        /// The last round whose file they were sent.
        int has_file_of = 0;
        /// When they were sent that.
        Instant saw_end_at;
        std::pair<int, Phase> told_phase;
    };

    struct Reaction {
        int number = 0;
        Instant until;
    };

    // room.cpp: what comes in
    void admit(Link link, Visitor& visitor, const Fact& hello, Instant now);
    Result<int, Sentence> seat_for(const Visitor& visitor, const Fact& hello, Instant now);
    void take_move(Link link, const Visitor& visitor, const Fact& message, Instant now);
    Sentence take_order(Order asked, int by, Instant now);
    void pass_time(Instant now);
    void send(Link link, std::string text);
    /// `cause` is a word for programs.
    void send_away(Link link, const Sentence& why, std::string_view cause);
    std::vector<int> present() const;

    // telling.cpp: what goes out
    /// Null in the lobby, to which a tournament's players return soon after their game.
    const Sitting* shown_to(const Visitor& visitor, Instant now) const;
    Attendee attendee(int id, const Sitting* shown, Language in, bool for_host, Instant now) const;
    RoomStatus status_for(const Visitor& visitor, Instant now) const;
    void add_for_host(RoomStatus& status, Language in) const;
    Position position_of(const Visitor& visitor, Instant now) const;
    std::string line_for(const Visitor& visitor, const Position& position, Instant now) const;
    void send_status(Instant now);
    /// Of a tournament's boards that have ended since the last call.
    std::vector<std::string> take_results(Instant now);

    Party party_;
    std::map<Link, Visitor> visitors_{{host_link, {}}};
    std::map<int, Reaction> reactions_;
    Output output_;
    Instant last_order_at_;
    bool closing_ = false;
    /// Those who have answered the closing.
    std::set<int> parted_;
    bool not_kept_ = false;

    bool status_changed_ = false;
    Instant next_status_at_;
    /// The sittings whose results the host has been sent.
    std::set<int> reported_;
};

}  // namespace noripan::room
