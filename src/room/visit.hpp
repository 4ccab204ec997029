#pragma once

#include <deque>

#include "net/address.hpp"
#include "net/channel.hpp"
#include "room/news.hpp"
#include "room/order.hpp"

namespace noripan::room {

/// A guest's side of the protocol, and the host's window's. It takes its seat back after each cut,
/// and sends again the moves that were not confirmed. It trusts the host no more than a file.
class Visit {
public:
    /// `place` names the room in what it says of a failure.
    Visit(net::Channel& channel, Hello hello, std::string place)
        : channel_(channel), hello_(std::move(hello)), place_(std::move(place)) {}

    std::vector<News> take(Instant now, Millis patience = {});
    /// Anything but a move is dropped while the connection is down.
    void ask(const Order& order);

private:
    struct SentMove {
        int round = 0;
        int number = 0;
        std::string text;
    };

    void greet();
    void send(const SentMove& move);
    std::optional<News> take(const net::Event& event, Instant now);
    std::optional<News> read(std::string_view text, Instant now);
    std::optional<News> read_line(const Fact& message, Instant now);

    net::Channel& channel_;
    Hello hello_;
    std::string place_;
    bool has_seat_ = false;
    bool has_parted_ = false;
    bool is_race_ = false;
    /// Before it has had a seat.
    int failures_ = 0;
    int round_ = 0;
    Facts last_shown_;
    Revision revision_ = 0;
    int next_move_ = 0;
    std::deque<SentMove> unconfirmed_;
};

/// The address that someone has typed or pasted, if the window can go there.
Result<net::Url, Sentence> read_room_url(std::string_view text);

}  // namespace noripan::room
