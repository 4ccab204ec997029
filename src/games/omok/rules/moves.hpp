#pragma once

#include <memory>
#include <variant>

#include "games/omok/rules/markers.hpp"

// What a player can do, and why it may be refused.
namespace noripan::omok {

enum class Act {
    pass,
    resign,
    offer_draw,
    accept_draw,
    decline_draw,
    run_out_of_time,
    take_black,
    take_white,
    extend_opening,
    // On the analysis board, to the move that is shown
    remove,
    promote,
    clear_markers,
};

/// A second time, it withdraws the offer.
struct OfferFifth {
    Cell point;
    bool operator==(const OfferFifth&) const = default;
};

/// A stone on a banned point, which loses. A click there is refused, but a record may end so.
struct Forfeit {
    Cell point;
    bool operator==(const Forfeit&) const = default;
};

// The rest are for the analysis board.

struct OpenRecords {
    std::shared_ptr<RecordSet> records;
    bool operator==(const OpenRecords& other) const {
        return records == other.records || *records == *other.records;
    }
};

struct ChooseRecord {
    int index = 0;
    bool operator==(const ChooseRecord&) const = default;
};

struct GoTo {
    std::vector<Ply> path;
    bool operator==(const GoTo&) const = default;
};

struct SetText {
    /// One of a record's details, or empty for the comment on the move that is shown.
    std::string key;
    std::string text;
    bool operator==(const SetText&) const = default;
};

struct DecodeTexts {
    std::string encoding;
    bool operator==(const DecodeTexts&) const = default;
};

/// A Cell puts a stone there, and a Rule becomes that of the record on the analysis board.
/// A Marker goes on the move that is shown there.
using Move = std::variant<Cell, Act, OfferFifth, Forfeit, StartPosition, OpenRecords, ChooseRecord,
                          GoTo, SetText, DecodeTexts, Rule, Marker>;

inline Move move_of(Ply ply) {
    return ply ? Move(*ply) : Move(Act::pass);
}

enum class Refusal {
    bad_size,
    renju_size,
    bad_opening,
    bad_clock,
    game_over,
    line_over,
    outside,
    taken,
    double_three,
    double_four,
    overline,
    not_now,
    no_passing,
    outside_opening,
    not_offered,
    repeated_offer,
    choose_colour,
    draw_offered,
    no_such_move,
    tree_full,
};

Refusal refusal_for(Foul foul);

/// Why the side to move may not put a stone there, if it may not.
std::optional<Refusal> refusal_of_stone(const Position& position, Cell point, Rule rule);

/// Whether it is a free point of the board, and banned for the side to move.
bool is_banned(const Position& position, Cell point, Rule rule);

}  // namespace noripan::omok
