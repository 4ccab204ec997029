#include "games/ladder/rules/ladder.hpp"

#include <optional>

namespace noripan::ladder {
namespace {

/// The far end of the rung that touches a joint, if one does.
std::optional<Joint> across(const Ladder& ladder, Joint joint) {
    const int row = joint.depth / points_per_row;
    for (const Cell gap : {Cell{joint.rail - 1, row}, Cell{joint.rail, row}}) {
        if (const auto ends = ends_at(ladder, gap);
            ends && (joint == ends->left || joint == ends->right)) {
            return joint == ends->left ? ends->right : ends->left;
        }
    }
    return std::nullopt;
}

}  // namespace

RungEnds ends_of(Rung rung, Cell gap) {
    const int middle = gap.y * points_per_row + 1;
    const int fall = (rung == Rung::falls_right ? 1 : 0) - (rung == Rung::falls_left ? 1 : 0);
    return {{gap.x, middle - fall}, {gap.x + 1, middle + fall}};
}

std::optional<RungEnds> ends_at(const Ladder& ladder, Cell gap) {
    const bool has_rung = ladder.size().contains(gap) && ladder[gap] != Rung::none;
    return has_rung ? std::optional(ends_of(ladder[gap], gap)) : std::nullopt;
}

bool fits(const Ladder& ladder, Cell gap, Rung rung) {
    const auto [left, right] = ends_of(rung, gap);
    const auto before = ends_at(ladder, gap + Cell{-1, 0});
    const auto after = ends_at(ladder, gap + Cell{1, 0});
    return rung == Rung::none ||
           ((!before || before->right != left) && (!after || after->left != right));
}

std::vector<Cell> find_clashes(const Ladder& ladder, Watcher<RuleStep> watch) {
    std::vector<Cell> clashes;
    for (const Cell gap : ladder.cells()) {
        const auto own = ends_at(ladder, gap);
        const auto next = ends_at(ladder, gap + Cell{1, 0});
        if (!own || !next) {
            continue;
        }
        if (own->right == next->left) {
            clashes.push_back(gap);
        }
        watch({RuleStep::Kind::compare, gap, clashes});
    }
    watch({.kind = RuleStep::Kind::verdict, .clashes = clashes});
    return clashes;
}

std::vector<Joint> trace(const Ladder& ladder, int start_rail, Watcher<RuleStep> watch) {
    const int bottom = ladder.size().height * points_per_row;
    std::vector<Joint> corners{{start_rail, -1}};
    Joint at{start_rail, 0};
    watch({.kind = RuleStep::Kind::set_off, .corners = corners, .at = corners.front()});
    for (; at.depth < bottom; ++at.depth) {
        if (const auto far_end = across(ladder, at)) {
            watch({.kind = RuleStep::Kind::descend, .corners = corners, .at = at});
            corners.push_back(at);
            corners.push_back(*far_end);
            at = *far_end;
            watch({.kind = RuleStep::Kind::cross, .corners = corners, .at = at});
        }
    }
    corners.push_back(at);
    watch({.kind = RuleStep::Kind::arrive, .corners = corners, .at = at});
    return corners;
}

std::vector<int> arrivals(const Ladder& ladder) {
    std::vector<int> ends(rail_count(ladder));
    for (int rail = 0; rail < rail_count(ladder); ++rail) {
        ends[rail] = trace(ladder, rail).back().rail;
    }
    return ends;
}

Ladder random_fill(GridSize size, Random& random) {
    constexpr std::array kinds{Rung::level, Rung::falls_right, Rung::falls_left};
    Ladder ladder(size);
    for (const Cell gap : ladder.cells()) {
        ladder[gap] = random.below(2) == 0 ? Rung::none : random.pick(kinds);
    }
    return ladder;
}

}  // namespace noripan::ladder
