#pragma once

#include "base/parse.hpp"
#include "games/omok/rules/record.hpp"

// The letters and shapes that a record puts on the board. They are kept among a move's properties,
// as SGF writes them.
namespace noripan::omok {

struct Marker {
    enum class Shape { none, label, triangle, square, circle, cross };

    Cell point;
    Shape shape = Shape::none;
    /// Of a label.
    std::string text;
    bool operator==(const Marker&) const = default;
};

inline constexpr Names<Marker::Shape, 6> marker_names{
    {"none", "label", "triangle", "square", "circle", "cross"}};

/// Those that are shown after a move, row by row. A point has one at most.
std::vector<Marker> markers_at(const GameRecord& record, MoveTree::Node node);

/// For a reader, which need not look at what is there already.
void add_marker(GameRecord& record, MoveTree::Node node, const Marker& marker);

/// It replaces whatever its point had, so one without a shape clears the point.
void set_marker(GameRecord& record, MoveTree::Node node, const Marker& marker);

void clear_markers(GameRecord& record, MoveTree::Node node);

}  // namespace noripan::omok
