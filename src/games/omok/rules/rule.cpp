#include "games/omok/rules/rule.hpp"

#include <algorithm>

namespace noripan::omok {
namespace {

/// Tries one side's stones on its own copy of the board. Wherever there are bans, only exactly
/// five wins.
class Referee {
public:
    Referee(Marks marks, Side side, Rule rule)
        : marks_(std::move(marks)), side_(side), rule_(rule) {}

    std::optional<Foul> judge(Cell point) {
        if (makes_five(point)) {
            return std::nullopt;
        }
        marks_[point] = side_;
        int fours = 0;
        int threes = 0;
        bool overline = false;
        for (const Cell direction : directions) {
            overline |= row(point, direction).length() > 5;
            fours += fours_through(point, direction);
            threes += has_real_three(point, direction) ? 1 : 0;
        }
        marks_[point].reset();

        if (rule_ == Rule::renju && overline) {
            return Foul::overline;
        }
        if (rule_ == Rule::renju && fours >= 2) {
            return Foul::double_four;
        }
        return threes >= 2 ? std::optional(Foul::double_three) : std::nullopt;
    }

private:
    Line row(Cell point, Cell direction) const {
        return row_through(marks_, point, side_, direction);
    }

    bool is_free(Cell point) const { return marks_.size().contains(point) && !marks_[point]; }

    bool makes_five(Cell point) const {
        return std::ranges::any_of(
            directions, [&](Cell direction) { return row(point, direction).length() == 5; });
    }

    /// The two points at which a stone would lengthen the row through a point.
    std::array<Cell, 2> ends_of(Cell point, Cell direction) const {
        const Line line = row(point, direction);
        return {line.from + direction * -1, line.to + direction};
    }

    int completions(Cell point, Cell direction) const {
        return static_cast<int>(std::ranges::count_if(ends_of(point, direction), [&](Cell end) {
            return is_free(end) && row(end, direction).length() == 5;
        }));
    }

    bool is_straight_four(Cell point, Cell direction) const {
        return row(point, direction).length() == 4 && completions(point, direction) == 2;
    }

    int fours_through(Cell point, Cell direction) const {
        return is_straight_four(point, direction) ? 1 : completions(point, direction);
    }

    bool has_real_three(Cell point, Cell direction) {
        for (const Cell extension : ends_of(point, direction)) {
            if (!is_free(extension)) {
                continue;
            }
            marks_[extension] = side_;
            const bool straight = is_straight_four(point, direction);
            marks_[extension].reset();
            if (straight && !makes_five(extension) && !judge(extension)) {
                return true;
            }
        }
        return false;
    }

    Marks marks_;
    Side side_;
    Rule rule_;
};

}  // namespace

std::optional<Foul> foul_at(const Marks& marks, Cell point, Side side, Rule rule) {
    return has_bans(rule, side) ? Referee(marks, side, rule).judge(point) : std::nullopt;
}

std::vector<Ban> bans_of(const Marks& marks, Side side, Rule rule) {
    std::vector<Ban> bans;
    if (!has_bans(rule, side)) {
        return bans;
    }
    Referee referee(marks, side, rule);
    for (const Cell point : marks.cells()) {
        if (const auto foul = marks[point] ? std::nullopt : referee.judge(point)) {
            bans.push_back({point, *foul});
        }
    }
    return bans;
}

}  // namespace noripan::omok
