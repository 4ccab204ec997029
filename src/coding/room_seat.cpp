#include "coding/room_seat.hpp"

#include "coding/bot.hpp"
#include "net/client.hpp"
#include "os/files.hpp"
#include "room/director.hpp"
#include "room/visit.hpp"

namespace noripan::coding {
namespace {

class RoomSeat {
public:
    RoomSeat(const AnyGame* game, Bot& bot, room::Visit& visit)
        : game_(game), bot_(bot), visit_(visit) {}

    void hear(const room::RoomStatus& status) { is_own_game_ = status.game == game_; }

    void hear(const room::Sighting& seen) {
        if (is_own_game_ && seen.is_last && seen.plays) {
            bot_.hear_end(seen.line);
        } else if (is_own_game_ && seen.status == "playing") {
            send(bot_.answer(seen.line));
        } else if (seen.status == "playing") {
            visit_.ask({room::Order::Kind::resign, 1});
        }
    }

    void hear(const room::Refused& refused) {
        if (refused.was_move) {
            send(bot_.answer_refusal(last_, Phrase<std::string>{"{}", "{}"}.with(refused.why)));
        }
    }

    void hear(const room::Parted& parted) { end = parted.room_closed ? Sentence() : parted.why; }
    void hear(const auto& /*other*/) {}

    std::optional<Sentence> end;

private:
    void send(const Result<Reply, Fault>& reply) {
        if (reply) {
            last_ = *reply;
            visit_.ask({room::Order::Kind::move, 0, last_.move});
        } else {
            end = reply.error();
        }
    }

    const AnyGame* game_;
    Bot& bot_;
    room::Visit& visit_;
    bool is_own_game_ = false;
    Reply last_;
};

}  // namespace

Sentence sit_in_room(const AnyGame* game, const std::string& path, const net::Url& link,
                     const std::stop_token& stop) {
    auto bot = Bot::start(game, path, stop);
    if (!bot) {
        return bot.error();
    }
    room::Hello hello{.name = room::name_in_a_room(file_name_of(path)), .is_bot = true};
    hello.use_key(link.fragment);
    const auto channel = net::connect(link, {});
    room::Visit visit(*channel, hello, link.authority());
    RoomSeat seat(game, *bot, visit);
    while (!seat.end && !stop.stop_requested()) {
        for (const room::News& news : visit.take({}, Millis(50))) {
            std::visit([&](const auto& one) { seat.hear(one); }, news);
        }
    }
    visit.ask({room::Order::Kind::leave, 1});
    return stop.stop_requested() ? Sentence() : seat.end.value();
}

}  // namespace noripan::coding
