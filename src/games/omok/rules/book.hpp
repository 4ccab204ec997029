#pragma once

#include "games/omok/rules/record.hpp"

// The games that the opening explorer counts. A look-up reads them all, but leaves nearly every one
// after a few moves, so it needs no index.
namespace noripan::omok {

/// A line for each game, in sorted order. The database holds these lines. One is the initial of the
/// rule, the letter of the last column, the result (`B`, `W`, `=` or `?`), and then two letters for
/// each stone: "roBhhhi" is h8 h9 under Renju on 15x15, won by Black.
using Book = std::vector<std::string>;

/// Of the main line, up to any pass. None for a record that is no game from the empty board: one
/// with set-up stones or without a stone, or one with variations and no result.
std::optional<std::string> book_line(const GameRecord& record);

/// A game counts as often as it does in the book that has it most, so overlapping files are safe.
Book joined(Book one, const Book& other);

struct Results {
    /// With those whose result is not known.
    int games = 0;
    /// By side.
    std::array<int, 2> wins{};
    int draws = 0;
    bool operator==(const Results&) const = default;
};

struct BookMove {
    /// Several where the position is symmetrical. The first is the one to show.
    std::vector<Cell> points;
    Results results;
};

struct BookPage {
    /// Of the games that came to the position, by rule.
    std::array<int, every_rule.size()> games{};
    /// Under the rule that was asked for, the most played first.
    std::vector<BookMove> moves;
};

/// The games may have come there in any order of moves, and turned or mirrored in any way.
BookPage look_up(std::span<const Book* const> books, const Position& position, Rule rule);

}  // namespace noripan::omok
