#include "base/unicode.hpp"
#include "cli/rooms.hpp"
#include "console/json.hpp"
#include "console/words.hpp"
#include "net/client.hpp"
#include "room/visit.hpp"

namespace noripan::cli {
namespace {

using namespace std::chrono_literals;

/// How long a bot's seat waits for a room that has gone silent.
constexpr auto longest_cut = 2min;

/// Stands between a room and a program that knows only the referee.
class Relay {
public:
    Relay(room::Visit& visit, const Console& console) : visit_(visit), console_(console) {}

    Exit run() {
        while (!exit_) {
            for (const room::News& news : visit_.take({}, 1s)) {
                std::visit([this](const auto& one) { hear(one); }, news);
            }
            if (!exit_ && cut_since_ && Instant::clock::now() - *cut_since_ > longest_cut) {
                exit_ = console_.fail(Exit::bad_input, text::room_is_lost(console_.language));
            }
            if (!exit_ && owes_move_) {
                take_move();
            }
        }
        if (has_seat_) {
            console_.say(dump({{"games", games_}, {"wins", wins_}}));
        }
        return *exit_;
    }

private:
    void take_move() {
        const auto line =
            console_.next_line([&](const std::string& why) { say_error(console_, why); });
        if (line) {
            visit_.ask({room::Order::Kind::move, 0, std::string(trim(*line))});
        } else {
            visit_.ask({room::Order::Kind::leave, 1});
            exit_ = Exit::success;
        }
        owes_move_ = false;
    }

    void hear(const room::Seated& /*seated*/) {
        has_seat_ = true;
        cut_since_.reset();
    }

    void hear(const room::Sighting& seen) {
        if (seen.is_last && seen.plays && std::exchange(last_ended_, seen.round) != seen.round) {
            console_.say(seen.line);
            ++games_;
            wins_ += seen.status == "won" ? 1 : 0;
        }
        has_turn_ = seen.status == "playing";
        if (has_turn_ && !std::exchange(owes_move_, true)) {
            console_.say(seen.line);
        }
    }

    void hear(const room::Refused& refused) {
        if (refused.was_move && has_turn_ && !std::exchange(owes_move_, true)) {
            say_error(console_, refused.why);
        }
    }

    void hear(room::Interrupted /*cut*/) {
        cut_since_ = cut_since_.value_or(Instant::clock::now());
    }

    void hear(const room::Parted& parted) {
        exit_ = parted.room_closed ? Exit::success
                                   : console_.fail(Exit::bad_input, parted.why(console_.language));
    }

    void hear(const room::RoomStatus& /*status*/) {}
    void hear(const room::Finished& /*finished*/) {}
    void hear(const tournament::EnterGame& /*for_the_host*/) {}

    room::Visit& visit_;
    const Console& console_;
    std::optional<Exit> exit_;
    std::optional<Instant> cut_since_;
    bool has_seat_ = false;
    bool has_turn_ = false;
    /// The program has been sent a line that it will answer.
    bool owes_move_ = false;
    int last_ended_ = 0;
    int games_ = 0;
    int wins_ = 0;
};

}  // namespace

Exit join_as_bot(const Arguments& arguments, const Console& console) {
    const auto url = room::read_room_url(arguments["URL"]);
    if (!url || url->fragment.empty()) {
        return console.fail(Exit::bad_usage, url ? text::needs_token(console.language)
                                                 : url.error()(console.language));
    }
    room::Hello hello{.name = arguments.find("--name").value_or(text::bot(console.language)),
                      .language = console.language,
                      .is_bot = true};
    hello.use_key(url->fragment);
    const auto channel = net::connect(*url, {});
    room::Visit visit(*channel, hello, url->authority());
    return Relay(visit, console).run();
}

Command join_command() {
    return {"join",
            text::join_summary,
            {{"URL", "", text::url_option},
             {"--name", "NAME", text::name_option},
             {"--stdio", "", text::stdio_option}}};
}

}  // namespace noripan::cli
