#include "games/omok/rules/markers.hpp"

#include <algorithm>

namespace noripan::omok {
namespace {

constexpr Names<Marker::Shape, 6> marker_properties{{"", "LB", "TR", "SQ", "CR", "MA"}};

/// None for a property of another kind, or one that names no point of the board.
std::vector<Marker> markers_in(MoveTree::Property property, int size) {
    const Marker::Shape shape = marker_properties.find(property.name).value_or(Marker::Shape::none);
    const bool is_label = shape == Marker::Shape::label;
    // After a colon comes a label's text, or the far corner of a rectangle of shapes.
    std::string_view rest = property.value;
    const auto from = sgf_cell(trim(take_until(rest, ':')), size);
    const auto to = is_label || rest.empty() ? from : sgf_cell(trim(rest), size);
    std::vector<Marker> markers;
    if (shape == Marker::Shape::none || !from || !to || to->x < from->x || to->y < from->y ||
        (is_label && trim(rest).empty())) {
        return markers;
    }
    for (const Cell step : AllCells({to->x - from->x + 1, to->y - from->y + 1})) {
        markers.push_back(
            {counted_from_top(*from + step, size), shape, std::string(is_label ? rest : "")});
    }
    return markers;
}

/// Keeps the other properties as they are.
void erase_markers(GameRecord& record, MoveTree::Node node, std::optional<Cell> only_at) {
    std::vector<Marker> neighbours;
    record.tree.erase_properties(node, [&](MoveTree::Property property) {
        std::vector<Marker> markers = markers_in(property, record.size);
        if (std::erase_if(markers, [&](const Marker& one) {
                return one.point == only_at.value_or(one.point);
            }) == 0) {
            return false;
        }
        neighbours.insert(neighbours.end(), markers.begin(), markers.end());
        return true;
    });
    for (const Marker& marker : neighbours) {
        add_marker(record, node, marker);
    }
}

}  // namespace

std::vector<Marker> markers_at(const GameRecord& record, MoveTree::Node node) {
    std::map<int, Marker> by_point;
    for (const MoveTree::Property property : record.tree.properties(node)) {
        for (const Marker& marker : markers_in(property, record.size)) {
            // A label says more than a shape.
            Marker& shown = by_point[GridSize{record.size, record.size}.index_of(marker.point)];
            shown = shown.shape == Marker::Shape::label ? shown : marker;
        }
    }
    std::vector<Marker> markers;
    for (auto& [index, marker] : by_point) {
        markers.push_back(std::move(marker));
    }
    return markers;
}

void add_marker(GameRecord& record, MoveTree::Node node, const Marker& marker) {
    if (marker.shape != Marker::Shape::none) {
        const std::string text = marker.shape == Marker::Shape::label ? ':' + marker.text : "";
        record.tree.add_property(
            node, {marker_properties[marker.shape], sgf_name(marker.point, record.size) + text});
    }
}

void set_marker(GameRecord& record, MoveTree::Node node, const Marker& marker) {
    erase_markers(record, node, marker.point);
    add_marker(record, node, marker);
}

void clear_markers(GameRecord& record, MoveTree::Node node) {
    erase_markers(record, node, std::nullopt);
}

}  // namespace noripan::omok
