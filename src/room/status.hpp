#pragma once

#include "room/limits.hpp"
#include "room/round.hpp"

namespace noripan::room {

enum class Phase { lobby, countdown, playing, ended };
inline constexpr Names<Phase, 4> phase_names{{"lobby", "countdown", "playing", "ended"}};

/// Someone in a room, as the others see them.
struct Attendee {
    int id = 0;
    std::string name;
    Portrait face = Portrait::guest;
    bool is_away = false;
    /// From 1: their place among the players of this game or, in the lobby, of the next. 0 watches.
    int seat = 0;

    int place = 0;
    bool finished = false;
    int percent = 0;
    int held_ms = 0;
    std::string figure;

    /// Their reaction, for a few seconds.
    std::string says;
    bool asks_takeback = false;
    bool can_take_back = false;
    bool wants_rematch = false;

    /// In a tournament: their place, from 1, and their points.
    int rank = 0;
    std::string points;

    // Only the host is told these.
    bool has_left = false;
    /// They are at a window or a page.
    bool has_screen = false;
    bool is_bot = false;
    bool shares_address = false;
};

/// One of a tournament's games.
struct Board {
    int bout = 0;
    bool is_over = false;
    std::string thumbnail;
};

/// All that is known of a room apart from its tables.
struct RoomStatus {
    /// Tells it from other rooms, and opens no door.
    std::string id;
    std::string title;
    Phase phase = Phase::lobby;
    /// Counts its games from 1.
    int round = 0;
    const AnyGame* game = nullptr;
    Format format = Format::duel;
    std::string setup;
    std::string description;
    bool practice = false;
    bool locked = false;
    /// Of the countdown, or of the time limit.
    int left_ms = 0;
    /// The secret, once the game has ended.
    std::string answer;
    /// The id of the one that is being played, and a line on how far it is. Each guest is then told
    /// of their own game as if it were the only one.
    std::string tournament;
    std::string heading;
    /// In the lobby by when they came, and otherwise by how they stand.
    std::vector<Attendee> people;

    // Only the host is told these.
    std::string token;
    std::string code;
    bool host_plays = false;
    /// Why the game cannot start yet.
    std::string obstacle;
    /// Its journal cannot be written.
    bool is_not_kept = false;
    std::vector<Board> boards;

    const Attendee* find(int person) const;
    const Attendee* at_seat(int seat) const;
    const Board* board_of(int bout) const;
    /// Whether anyone's game is on, and not only this visitor's.
    bool has_game_on() const {
        return is_under_way() || std::ranges::count(boards, false, &Board::is_over) > 0;
    }
    /// All but the host.
    int guests() const {
        return static_cast<int>(people.size()) - (find(host_id) != nullptr ? 1 : 0);
    }
    bool is_under_way() const { return phase == Phase::countdown || phase == Phase::playing; }
};

/// The message `{"room": ...}`.
std::string write_status(const RoomStatus& status);
/// From that message's `room`. It trusts nothing in it.
std::optional<RoomStatus> read_status(const Fact& room);

}  // namespace noripan::room
