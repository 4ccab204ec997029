// tournament: who meets whom, and how they stand. It does not know where a game is played.
// docs/tournaments.md has the rules.
#pragma once

#include <variant>
#include <vector>

#include "base/date.hpp"
#include "base/parse.hpp"
#include "table/any_game.hpp"

namespace noripan::tournament {

enum class System { league, knockout, swiss };
inline constexpr Names<System, 3> system_names{{"league", "knockout", "swiss"}};

/// Whoever is absent sits out until they are back. Whoever has withdrawn is not waited for.
enum class Presence { here, absent, withdrawn };
inline constexpr Names<Presence, 3> presence_names{{"here", "absent", "withdrawn"}};

/// Which player of a pairing has won. With `neither`, both were away.
enum class Verdict { open, first, second, draw, neither };
inline constexpr Names<Verdict, 5> verdict_names{{"open", "first", "second", "draw", "neither"}};

inline constexpr int most_players = 100;
/// A league of more has over 500 games.
inline constexpr int most_in_league = 32;
inline constexpr int most_swiss_rounds = 15;
/// In characters, of a name or a title.
inline constexpr std::size_t longest_name = 60;

/// In place of a player's number.
inline constexpr int nobody = -1;

struct Entrant {
    std::string name;
    Portrait face = Portrait::guest;
    Presence presence = Presence::here;

    bool operator==(const Entrant&) const = default;
};

/// One game between the two of a pairing.
struct Bout {
    /// From 1. A game that is begun anew has a new one.
    int id = 0;
    Verdict verdict = Verdict::open;
    /// Someone was away, so it was not played.
    bool by_default = false;
    bool at_this_screen = false;
    /// If it is or was played in Noripan: its game file, and when.
    std::string file;
    std::optional<Day> day;

    bool operator==(const Bout&) const = default;
};

struct Pairing {
    int first = nobody;
    /// Nobody, for a bye.
    int second = nobody;
    /// None for a bye. A drawn knockout game is followed by one with the sides swapped.
    std::vector<Bout> bouts;

    bool operator==(const Pairing&) const = default;
    bool has(int player) const { return first == player || second == player; }
    bool is_bye() const { return second == nobody; }
    bool is_open() const { return !is_bye() && bouts.back().verdict == Verdict::open; }
    /// A result has come from a board, and not only by default.
    bool was_played() const {
        return !is_bye() && bouts.front().verdict != Verdict::open && !bouts.front().by_default;
    }
    /// The players in the order in which they move.
    std::array<int, 2> sides(std::size_t bout) const {
        return bout % 2 == 0 ? std::array{first, second} : std::array{second, first};
    }
};

using Round = std::vector<Pairing>;

/// Where a game is among the rounds.
struct Spot {
    std::size_t round = 0;
    std::size_t pairing = 0;
    std::size_t bout = 0;
};

struct Tournament {
    std::string id;
    /// Counts its changes.
    int revision = 0;
    std::string title;
    const AnyGame* game = nullptr;
    std::string setup;
    System system = System::swiss;
    /// As many as were asked for.
    int swiss_rounds = 0;
    /// In the order that the ladder drew, and then the latecomers. No two have one name.
    std::vector<Entrant> players;
    /// That draw, as a game file.
    std::string ladder;
    std::vector<Round> rounds;
    int last_bout = 0;
    /// When someone last came or went while the last round was on.
    std::optional<Day> attendance_day;
    /// It was ended before its time.
    bool is_closed = false;

    bool operator==(const Tournament&) const = default;

    std::optional<Spot> find(int bout) const;
    const Pairing& at(Spot spot) const { return rounds[spot.round][spot.pairing]; }
    /// In the order in which they move.
    std::array<std::string, 2> names_at(Spot spot) const;
    /// Nobody while it is open, after a draw, and for a league's bye. In a knockout, who goes on.
    int winner_of(const Pairing& pairing) const;
    bool have_met(int one, int other) const;
    /// Those of the last round that have no result yet.
    int open_games() const;
    /// Of a Swiss: as many of those asked for as its players can play.
    int planned_rounds() const;
    bool is_over() const;
    /// Nobody, if there is none. Case, spaces and look-alike letters make no other name.
    int player_named(std::string_view name) const;
};

/// A name as it is compared.
std::string name_key(std::string_view name);

/// Enough to find one winner, and at least three.
int usual_swiss_rounds(int players);
/// In more, someone would have to meet a player again.
int possible_swiss_rounds(int players);
int most_players_in(System system);

}  // namespace noripan::tournament
