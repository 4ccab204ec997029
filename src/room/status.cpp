#include "room/status.hpp"

#include "base/unicode.hpp"
#include "console/json.hpp"

namespace noripan::room {
namespace {

// These name each plain field once, for writing and for reading.

void each_field(auto& one, const auto& visit, const Attendee& /*kind*/) {
    visit("id", one.id);
    visit("name", one.name);
    visit("seat", one.seat);
    visit("place", one.place);
    visit("finished", one.finished);
    visit("percent", one.percent);
    visit("held_ms", one.held_ms);
    visit("figure", one.figure);
    visit("says", one.says);
    visit("asks_takeback", one.asks_takeback);
    visit("can_take_back", one.can_take_back);
    visit("wants_rematch", one.wants_rematch);
    visit("bot", one.is_bot);
    visit("shares_address", one.shares_address);
    visit("away", one.is_away);
    visit("left", one.has_left);
    visit("screen", one.has_screen);
    visit("rank", one.rank);
    visit("points", one.points);
}

void each_field(auto& board, const auto& visit, const Board& /*kind*/) {
    visit("bout", board.bout);
    visit("over", board.is_over);
    visit("thumbnail", board.thumbnail);
}

void each_field(auto& room, const auto& visit, const RoomStatus& /*kind*/) {
    visit("id", room.id);
    visit("title", room.title);
    visit("round", room.round);
    visit("setup", room.setup);
    visit("description", room.description);
    visit("practice", room.practice);
    visit("locked", room.locked);
    visit("left_ms", room.left_ms);
    visit("answer", room.answer);
    visit("tournament", room.tournament);
    visit("heading", room.heading);
    visit("token", room.token);
    visit("code", room.code);
    visit("host_plays", room.host_plays);
    visit("obstacle", room.obstacle);
    visit("not_kept", room.is_not_kept);
}

/// What is 0, false or empty is left out.
cli::Json plain_fields(const auto& record) {
    cli::Json json = cli::Json::object();
    each_field(
        record,
        [&]<class Value>(const char* name, const Value& value) {
            if (value != Value{}) {
                json[name] = value;
            }
        },
        record);
    return json;
}

void read_fields(const Fact& facts, auto& record) {
    each_field(
        record,
        [&]<class Value>(const char* name, Value& value) {
            value = facts.get<Value>(name).value_or(Value{});
            if constexpr (std::same_as<Value, std::string>) {
                value = excerpt(value, std::string_view(name) == "thumbnail" ? 500 : 200);
            }
        },
        record);
}

}  // namespace

const Attendee* RoomStatus::find(int person) const {
    const auto found = std::ranges::find(people, person, &Attendee::id);
    return found != people.end() ? &*found : nullptr;
}

const Attendee* RoomStatus::at_seat(int seat) const {
    const auto found = std::ranges::find(people, seat, &Attendee::seat);
    return found != people.end() ? &*found : nullptr;
}

const Board* RoomStatus::board_of(int bout) const {
    const auto found = std::ranges::find(boards, bout, &Board::bout);
    return found != boards.end() ? &*found : nullptr;
}

std::string write_status(const RoomStatus& status) {
    cli::Json room = plain_fields(status);
    room["phase"] = phase_names[status.phase];
    room["game"] = status.game->id;
    room["format"] = format_names[status.format];
    cli::Json& people = room["people"] = cli::Json::array();
    for (const Attendee& one : status.people) {
        people.push_back(plain_fields(one));
        people.back()["id"] = one.id;
        people.back()["face"] = static_cast<int>(one.face);
    }
    for (const Board& board : status.boards) {
        room["boards"].push_back(plain_fields(board));
    }
    return "{\"room\":" + cli::dump(room) + '}';
}

std::optional<RoomStatus> read_status(const Fact& room) {
    const auto phase = phase_names.find(room["phase"].text());
    const auto format = format_names.find(room["format"].text());
    const AnyGame* game = find_game(room["game"].text());
    const Facts& people = room["people"].parts;
    // Those who have left stay in the list until their game is over.
    if (!phase || !format || game == nullptr || game->room == nullptr ||
        std::ssize(people) > 2 * most_guests + 1) {
        return std::nullopt;
    }
    RoomStatus status{.phase = *phase, .game = game, .format = *format};
    read_fields(room, status);
    for (const Fact& facts : people) {
        Attendee& one = status.people.emplace_back();
        read_fields(facts, one);
        one.face = portrait_numbered(facts.get<int>("face").value_or(-1));
        one.percent = std::min(one.percent, 100);
    }
    for (const Fact& facts : room["boards"].parts) {
        read_fields(facts, status.boards.emplace_back());
    }
    return status;
}

}  // namespace noripan::room
