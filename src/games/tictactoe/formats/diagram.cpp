#include "games/tictactoe/formats/diagram.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "games/tictactoe/rules/game.hpp"

namespace noripan::tictactoe {
namespace {

using Reason = DiagramError::Reason;

/// Looks for an order of play that ends in the wanted marks.
std::optional<Position> reach(const Marks& wanted, const Position& position) {
    if (position.marks() == wanted) {
        return position;
    }
    if (position.over()) {
        return std::nullopt;
    }
    for (const Cell cell : position.free_cells()) {
        if (wanted[cell] == position.to_move()) {
            Position next = position;
            next.place(cell);
            if (auto reached = reach(wanted, next)) {
                return reached;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

Result<Position, DiagramError> read_diagram(std::string_view diagram) {
    std::u32string signs = to_code_points(without_spaces(fold_look_alikes(diagram)));
    std::erase(signs, U'/');
    if (const auto bad = signs.find_first_not_of(U"OoXx."); bad != std::u32string::npos) {
        return unexpected(
            DiagramError{Reason::unknown_sign, excerpt(to_utf8(signs.substr(bad, 1)))});
    }
    const Position empty = Game::State{}.position;
    Marks marks = empty.marks();
    if (std::ssize(signs) != marks.size().count()) {
        return unexpected(
            DiagramError{.reason = Reason::wrong_length, .cells = static_cast<int>(signs.size())});
    }
    for (const Cell cell : marks.cells()) {
        if (const char32_t sign = signs[marks.size().index_of(cell)]; sign != U'.') {
            marks[cell] = sign == U'O' || sign == U'o' ? Side::first : Side::second;
        }
    }
    const auto count = [&](Side side) {
        return static_cast<int>(std::ranges::count(marks.values(), std::optional(side)));
    };
    if (const int lead = count(Side::first) - count(Side::second); lead != 0 && lead != 1) {
        return unexpected(DiagramError{.reason = Reason::mark_counts,
                                       .first_marks = count(Side::first),
                                       .second_marks = count(Side::second)});
    }
    if (auto position = reach(marks, empty)) {
        return std::move(*position);
    }
    return unexpected(DiagramError{Reason::played_after_win});
}

}  // namespace noripan::tictactoe
