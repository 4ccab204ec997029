#include "games/mines/rules/hand.hpp"

#include <algorithm>

namespace noripan::mines {
namespace {

// Together these keep the path of the longest game to a fraction of what a game file may hold.
constexpr Millis path_interval{20};
constexpr std::chrono::hours longest_path{1};

}  // namespace

std::optional<Touch> Hand::follow(const PointerEvent& event, std::optional<Face> face) {
    note(event);
    const auto kind = mouse.feed(event.what, face, gesture_.clicks);
    return kind ? std::optional(Touch{*kind, event.cell()}) : std::nullopt;
}

void Hand::count_key(Touch::Kind kind) {
    const Clicks click = one_click(kind);
    gesture_.clicks.left += click.left;
    gesture_.clicks.right += click.right;
    gesture_.clicks.chord += click.chord;
}

void Hand::note(const PointerEvent& event) {
    std::vector<PointerEvent>& events = gesture_.events;
    if (event.what == MouseEvent::moved) {
        if (event.time > longest_path || (!events.empty() && events.back().dot == event.dot)) {
            return;
        }
        // The newer point replaces the older, so that the place where the pointer rests is kept.
        if (events.size() > 1 && events.back().what == MouseEvent::moved &&
            events.back().time - events[events.size() - 2].time < path_interval &&
            event.time - events.back().time < path_interval) {
            events.pop_back();
        }
    }
    events.push_back(event);
}

Cell near_board(Cell dot, GridSize board) {
    return {std::clamp(dot.x, -dots_per_cell, (board.width + 1) * dots_per_cell),
            std::clamp(dot.y, -dots_per_cell, (board.height + 1) * dots_per_cell)};
}

}  // namespace noripan::mines
