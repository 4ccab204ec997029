// coding: people's own programs. It runs them as bots, measures them, and holds their functions
// against the rules. docs/coding.md is the manual.
#pragma once

#include "base/geometry.hpp"
#include "console/json.hpp"
#include "table/table.hpp"

namespace noripan::coding {

using Json = cli::JsonRequest;

/// A case of an exercise with one answer to it, as a small board.
struct Sketch {
    enum class Tone { covered, open, marked, wrong };
    struct Tile {
        Cell cell;
        std::string text;
        Tone tone = Tone::covered;
    };
    /// In cells, from the top left corner.
    struct Stroke {
        Point from;
        Point to;
        Tone tone = Tone::covered;
    };

    GridSize size;
    std::vector<Tile> tiles;
    std::vector<Stroke> strokes;
};

/// One function to write, which is held against the real rules. A case is the list of its
/// arguments.
struct RuleExercise {
    /// Also the name of the listing that solves it.
    std::string_view id;
    Label title;
    Label task;
    /// In JavaScript's spelling, from which Python's follows: "countMines(rows)".
    std::string_view signature;

    /// They grow with their number.
    Json (*make_case)(int number, Random&) = nullptr;
    /// By the real rules. Where chance decides, it is one of many.
    Json (*answer)(const Json& arguments) = nullptr;
    /// What is wrong with an answer, or empty. Null where only `answer` is right.
    Sentence (*fault_in)(const Json& arguments, const Json& got) = nullptr;
    /// What chance should have brought and never did, among pairs of a case and its right answer.
    /// May be null.
    Sentence (*fault_in_all)(const std::vector<std::pair<Json, Json>>& all) = nullptr;
    /// Cases that are a little simpler. May be null.
    std::vector<Json> (*simpler)(const Json& arguments) = nullptr;
    /// `got` may be anything at all.
    Sketch (*sketch)(const Json& arguments, const Json& got) = nullptr;
    /// A game whose last move goes through this rule on this case.
    AnyTranscript (*steps)(const Json& arguments) = nullptr;
};

/// The move that lost a game, by the steps before it.
struct Slip {
    std::size_t steps = 0;
    Sentence why;
};

/// Speaks for an engine that has a protocol of its own.
struct Dialect {
    /// How the names of such engines' files begin.
    std::string_view prefix;
    /// None for a game that it cannot play.
    std::optional<std::string> (*ask)(const Json& view, bool is_first) = nullptr;
    /// None for a line that is no answer.
    std::optional<std::string> (*move_in)(std::string_view line) = nullptr;
};

/// What a game offers to those who program. Its `code` folder has one, and the starter `bot`.
struct Kit {
    /// The share of games won, the mean number of tries, or the highest level that was beaten.
    enum class Figure { wins, tries, level };

    std::span<const RuleExercise> exercises;

    // The rest is for a game that a bot can play.
    Figure figure = Figure::wins;
    /// Of the nth game by which a bot is measured, from 0.
    AnySetup (*setup_of)(int number) = nullptr;
    /// A game that takes a bot more moves is stopped.
    int most_moves = 0;
    /// What Noripan would play. Null where its strength is the measure itself.
    AnyMove (*best_move)(const AnyMatch&) = nullptr;
    /// Null where only a review can tell.
    std::optional<Slip> (*slip_in)(const AnyMatch& lost) = nullptr;
    /// The cells that a bot can mark.
    GridSize markable;
    const Dialect* dialect = nullptr;
    /// The move that is made for a starter or an engine when a view asks it no question of play.
    /// May be null.
    std::optional<std::string> (*formality)(const Json& view) = nullptr;

    bool has_bots() const { return setup_of != nullptr; }
};

/// None unless it is a list of pairs of whole numbers.
std::optional<std::vector<Cell>> cells_in(const Json& json);
Json json_of(const std::vector<Cell>& cells);
/// Each way to put `plain` in place of one of `signs`, in the rows that are a case's first
/// argument.
std::vector<Json> with_one_sign_less(const Json& arguments, std::string_view signs, char plain);

}  // namespace noripan::coding
