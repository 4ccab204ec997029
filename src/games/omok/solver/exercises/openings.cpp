#include "games/omok/solver/exercises/openings.hpp"

#include <algorithm>

namespace noripan::omok {
namespace {

/// With one more stone of that side, it lies within four points that have a free one at each end,
/// so that the two can grow into an open four.
bool makes_open_two(const Marks& marks, Cell point, Side side, Cell direction) {
    constexpr int span = 6;
    for (int first = 2 - span; first < 0; ++first) {
        int own = 0;
        bool is_open = true;
        for (int step = 0; step < span && is_open; ++step) {
            const Cell cell = point + direction * (first + step);
            const bool is_end = step == 0 || step == span - 1;
            is_open =
                marks.size().contains(cell) && (!marks[cell] || (marks[cell] == side && !is_end));
            own += is_open && marks[cell] ? 1 : 0;
        }
        if (is_open && own == 1) {
            return true;
        }
    }
    return false;
}

}  // namespace

OpeningIdea opening_idea(const Position& position) {
    const std::size_t stones = position.played().size();
    return stones == 0 ? OpeningIdea::centre
                       : (stones == 1 ? OpeningIdea::touch : OpeningIdea::two_twos);
}

bool follows_opening_idea(const Position& position, Cell point) {
    const int middle = position.marks().size().width / 2;
    switch (opening_idea(position)) {
    case OpeningIdea::centre: return point == Cell{middle, middle};
    case OpeningIdea::touch: return steps_between(point, position.played().front()) == 1;
    case OpeningIdea::two_twos: break;
    }
    return std::ranges::count_if(directions, [&](Cell direction) {
               return makes_open_two(position.marks(), point, position.to_move(), direction);
           }) >= 2;
}

}  // namespace noripan::omok
