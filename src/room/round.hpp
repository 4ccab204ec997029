// room: play between devices. A Room keeps the tables, the secrets and the clocks on a thread of
// its own, and every window, page and bot pays it a Visit, the host's too. docs/rooms.md has the
// protocol.
#pragma once

#include <memory>
#include <vector>

#include "table/driver.hpp"

namespace noripan::room {

/// A duel has two players at one table, and a race a table for each. In a draw nobody competes.
enum class Format { duel, race, draw };
inline constexpr Names<Format, 3> format_names{{"duel", "race", "draw"}};

/// How a player stands. Everyone in the room may know it.
struct Placing {
    /// From 1, or 0 while it is open.
    int place = 0;
    bool finished = false;
    int percent = 0;
    /// Such as a time or a result.
    Sentence figure;
};

/// A place among a round's players, or none for a spectator.
using Player = std::optional<int>;

/// One game that a room plays. The same calls always lead to the same game, since that is how a
/// room is reopened.
class Round {
public:
    Round() = default;
    Round(const Round&) = delete;
    Round& operator=(const Round&) = delete;
    virtual ~Round() = default;

    /// Null if there is none that they may see.
    virtual const Table* table_of(Player player) const = 0;
    virtual Viewer viewer_of(Player /*player*/) const { return {}; }
    virtual Placing placing(int player) const = 0;
    virtual bool has_turn(int player, Instant now) const = 0;
    /// Until then they may not move.
    virtual Instant held_until(int /*player*/) const { return {}; }
    /// For when it is over: its secret, or why it has stopped.
    virtual Sentence answer() const { return {}; }

    /// For a player who has the turn. The answer is why it is refused, or empty.
    virtual Sentence play(int player, const AnyMove& move, Instant now) = 0;
    virtual bool can_take_back(int /*player*/) const { return false; }
    virtual void take_back(int /*player*/, Instant /*now*/) {}
    /// They have given up, or left the room.
    virtual void withdraw(int player, Instant now) = 0;

    virtual std::optional<Instant> deadline() const = 0;
    virtual void run_out_of_time(Instant now) { end(now); }
    virtual void end(Instant now) = 0;
    bool is_over() const { return over_; }

protected:
    void set_over() { over_ = true; }

private:
    bool over_ = false;
};

/// What the host has chosen to play.
struct Plan {
    const AnyGame* game = nullptr;
    Format format = Format::duel;
    /// The game's `plan` gives the same plan for it again.
    std::string setup;
    Sentence description;
};

/// What a round starts from.
struct Lineup {
    Plan plan;
    std::vector<std::string> names;
    /// A secret unless the host has chosen it.
    std::string seed;
    bool seed_is_chosen = false;
    bool practice = false;
    /// Of words that are part of the game, such as a draw's results.
    Language language = Language::english;
    /// Of these two, from their duels just before.
    Tally tally;
    Instant begins;
};

using RoundResult = Result<std::unique_ptr<Round>, Sentence>;

/// One of the few setups that the lobby offers at a click.
struct Variant {
    std::string_view setup;
    Label name;
};

/// How a game is played in a room. Its `room` folder has one.
struct RoomGame {
    /// A few words under its name in the lobby.
    Label note;
    std::span<const Variant> variants;
    /// Takes a variant, a preset or a setup, and makes of it what a room can play.
    Result<Plan, Sentence> (*plan)(std::string_view setup) = nullptr;
    RoundResult (*start)(const Lineup&) = nullptr;
    /// What the guests' page draws, which knows no rules. Only for a viewer's eyes, like a view.
    Facts (*page_board)(Language, const Table&, Viewer, Millis clock) = nullptr;
    /// For a duel: what a spectator sees, in one short line, and its picture for a projector that
    /// shows many. The line may have come from anywhere.
    std::string (*thumbnail)(const Table&) = nullptr;
    void (*draw_thumbnail)(ui::Ui&, std::string_view thumbnail, Rect) = nullptr;
};

/// From a preset's name or a setup's notation.
Result<AnySetup, Sentence> read_setup(const AnyGame* game, std::string_view text);

/// A table for guests' seats, with its first moves made and its deal done.
Result<Table, Sentence> lay_table(const Lineup& lineup, Cloned<AnyMatch> match,
                                  const std::vector<AnyMove>& first_moves = {});

/// A button of the page that makes a move. It asks first if the move `concedes`.
inline Facts page_button(std::string label, std::string move, bool concedes = false) {
    return {{"label", std::move(label)}, {"move", std::move(move)}, {"concedes", concedes}};
}

}  // namespace noripan::room
