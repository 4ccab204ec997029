#pragma once

#include <array>

#include "games/omok/rules/move_tree.hpp"
#include "games/omok/rules/rule.hpp"

namespace noripan::omok {

inline constexpr int max_tree_moves = 2'000'000;
inline constexpr int max_tree_depth = 1000;
inline constexpr int max_records = 50'000;

/// Stones that were placed freely, before any move.
struct StartPosition {
    /// By side.
    std::array<std::vector<Cell>, 2> stones;
    Side to_move = black;
    bool operator==(const StartPosition&) const = default;

    /// Its stones come row by row.
    static StartPosition of(const Marks& marks, Side to_move);
    /// None if a stone is off the board, or on another.
    std::optional<Position> on_board(int size, Rule rule) const;
};

/// One game or problem, with all that is written down about it.
struct GameRecord {
    // The details that can be edited. All go by their names in SGF.
    static constexpr std::array<std::string_view, 2> player_keys{"PB", "PW"};
    static constexpr std::string_view result_key = "RE";

    Rule rule = Rule::freestyle;
    int size = 15;
    StartPosition start;
    MoveTree tree;
    std::map<std::string, std::string, std::less<>> details;
    bool operator==(const GameRecord&) const = default;

    std::string_view detail(std::string_view key) const;
    void set_detail(std::string_view key, std::string text);
    std::string_view player(Side side) const { return detail(player_keys[number_of(side)]); }
    /// As the record states it, since many games end without a five.
    Outcome result() const;
    void set_result(Outcome outcome);
    /// Text whose encoding nobody has named is kept as its bytes. This is the start of it.
    std::string undecoded_text() const;
    std::vector<Ply> main_line() const { return tree.plies(tree.line_through(MoveTree::root)); }
};

/// The games of one file. There is at least one.
struct RecordSet {
    std::vector<GameRecord> games;
    /// The file stopped where more was promised.
    bool may_be_incomplete = false;

    bool operator==(const RecordSet& other) const { return games == other.games; }
    std::string undecoded_text() const;
    /// Leaves alone what is UTF-8 already, and what does not fit the encoding.
    void decode_texts(const std::string& encoding);
};

}  // namespace noripan::omok
