#include "games/omok/rules/points.hpp"

#include <fmt/core.h>

#include "base/parse.hpp"

namespace noripan::omok {

std::string point_name(Cell point) {
    return fmt::format("{}{}", static_cast<char>('a' + point.x), point.y + 1);
}

std::string ply_name(Ply ply) {
    return ply ? point_name(*ply) : std::string(pass_name);
}

std::optional<Cell> parse_point(std::string_view name) {
    const std::string lower = ascii_lower(name);
    if (lower.empty() || lower[0] < 'a' || lower[0] > 'z') {
        return std::nullopt;
    }
    const auto row = parse_count(name.substr(1));
    return row ? std::optional(Cell{lower[0] - 'a', *row - 1}) : std::nullopt;
}

std::optional<Ply> parse_ply(std::string_view name) {
    const Ply point = parse_point(name);
    if (point || ascii_lower(name) == pass_name) {
        return std::make_optional<Ply>(point);
    }
    return std::nullopt;
}

std::string sgf_name(Cell point, int size) {
    const Cell cell = counted_from_top(point, size);
    return {static_cast<char>('a' + cell.x), static_cast<char>('a' + cell.y)};
}

std::string move_list(std::span<const Cell> points) {
    std::string list;
    for (const Cell point : points) {
        list += point_name(point);
    }
    return list;
}

std::string move_list(std::span<const Ply> plies) {
    std::string list;
    for (const Ply ply : plies) {
        list += ply_name(ply);
    }
    return list;
}

std::string_view take_listed_move(std::string_view& list) {
    constexpr std::string_view separators = " \t\n,";
    list.remove_prefix(std::min(list.find_first_not_of(separators), list.size()));
    std::size_t end = list.find_first_not_of("0123456789", 1);
    if (ascii_lower(list.substr(0, pass_name.size())) == pass_name) {
        end = pass_name.size();
    } else if (end == 1) {
        end = list.find_first_of(separators);
    }
    const std::string_view move = list.substr(0, end);
    list.remove_prefix(move.size());
    // A dash between two points only parts them. Elsewhere it belongs to a result or a swap.
    if (std::string_view rest = trim(list); parse_point(move) && rest.starts_with('-')) {
        rest = trim(rest.substr(1));
        list = parse_point(rest.substr(0, 2)) ? rest : list;
    }
    return move;
}

}  // namespace noripan::omok
