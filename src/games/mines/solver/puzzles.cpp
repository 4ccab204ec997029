#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>

#include "games/mines/solver/advice.hpp"
#include "games/mines/solver/exercises.hpp"
#include "games/mines/solver/patterns.hpp"

namespace noripan::mines {
namespace {

/// A bit for each cell of a puzzle's board.
using CellBits = std::uint64_t;

struct Demand {
    CellBits cells = 0;
    int mines = 0;
};

/// Applies the rules for one number or two until they give no more.
class ShortDeductions {
public:
    explicit ShortDeductions(const State& state) {
        for (const Cell cell : state.covers.cells()) {
            Demand demand{.mines = state.ground[cell].mines_around};
            for (const Cell near : state.covers.around(cell)) {
                if (state.covers[near] != Cover::open) {
                    demand.cells |= CellBits{1} << state.covers.size().index_of(near);
                }
            }
            if (state.covers[cell] == Cover::open && demand.cells != 0) {
                demands_.push_back(demand);
            }
        }
    }

    int count_safe(Reasoning reach) {
        for (CellBits known = ~CellBits{0}; known != (safe_ | mines_);) {
            known = safe_ | mines_;
            for (const Demand one : demands_) {
                compare({}, one, true);
                compare(one, {}, true);
                for (const Demand other :
                     reach > Reasoning::one_number ? std::span(demands_) : std::span<Demand>()) {
                    compare(one, other, reach == Reasoning::overlapping_pair);
                }
            }
        }
        return std::popcount(safe_);
    }

    bool is_mine(int index) const { return (mines_ >> index & 1U) != 0; }

private:
    Demand unsettled(Demand demand) const {
        return {demand.cells & ~(safe_ | mines_),
                demand.mines - std::popcount(demand.cells & mines_)};
    }

    /// If one number's own cells only just make up for what it needs beyond the other, they are all
    /// mines, and the other's own cells are safe.
    void compare(Demand fewer, Demand more, bool may_overlap) {
        fewer = unsettled(fewer);
        more = unsettled(more);
        const CellBits only_fewer = fewer.cells & ~more.cells;
        const CellBits only_more = more.cells & ~fewer.cells;
        if (more.mines - fewer.mines == std::popcount(only_more) &&
            (may_overlap || only_fewer == 0 || only_more == 0)) {
            mines_ |= only_more;
            safe_ |= only_fewer;
        }
    }

    std::vector<Demand> demands_;
    CellBits safe_ = 0;
    CellBits mines_ = 0;
};

Reasoning reasoning_for(const Exercise<Game>& puzzle) {
    const auto safe = std::ssize(puzzle.task.targets);
    ShortDeductions deductions(puzzle.state);
    for (const Reasoning reach :
         {Reasoning::one_number, Reasoning::nested_pair, Reasoning::overlapping_pair}) {
        if (deductions.count_safe(reach) == safe) {
            return reach;
        }
    }
    return std::ssize(safe_by_numbers_alone(Game::observe(puzzle.state, {}))) == safe
               ? Reasoning::many_numbers
               : Reasoning::mine_count;
}

/// A board that has been opened outwards from one cell, as in a game.
State half_played(Reasoning wanted, Random& random) {
    const GridSize size = wanted < Reasoning::overlapping_pair ? GridSize{6, 5} : GridSize{7, 6};
    std::vector<int> indexes(size.count());
    std::iota(indexes.begin(), indexes.end(), 0);
    random.shuffle(indexes);
    const int mines = size.count() / 5 + random.below(3);
    State state = covered_board(size, {indexes.begin(), indexes.begin() + mines});

    // The count tells something only when little is left.
    const int to_leave = size.count() * (wanted == Reasoning::mine_count ? 2 : 3) / 8;
    std::vector<Cell> reached{size.cell_at(indexes.back())};
    while (state.safe_cells_left > to_leave && !reached.empty()) {
        Game::apply(state, Touch{Touch::Kind::open, random.pick(reached)});
        for (const Cell opened : state.last_opened) {
            std::ranges::copy(state.covers.around(opened), std::back_inserter(reached));
        }
        std::erase_if(reached, [&](Cell cell) {
            return state.ground[cell].mine || state.covers[cell] == Cover::open;
        });
    }
    return state;
}

/// The pattern is the simplest way on. The mines that one number shows have their flags.
Exercise<Game> drill_of(std::string_view pattern, Random random) {
    while (true) {
        State state = half_played(
            pattern == "counting" ? Reasoning::mine_count : Reasoning::many_numbers, random);
        if (Game::outcome(state).over()) {
            continue;
        }
        ShortDeductions deductions(state);
        // A 1-1 elsewhere would do instead of any pattern that begins with 1-2.
        if (deductions.count_safe(Reasoning::one_number) > 0 ||
            (pattern.starts_with("1-2") &&
             ShortDeductions(state).count_safe(Reasoning::nested_pair) > 0)) {
            continue;
        }
        for (const Cell cell : state.covers.cells()) {
            if (deductions.is_mine(state.covers.size().index_of(cell))) {
                Game::apply(state, Touch{Touch::Kind::flag, cell});
            }
        }
        auto drill = exercise_on(state, Task::Goal::find_one);
        const Visible seen = Game::observe(state, {});
        if (const Hint hint = Game::hint(seen, {}); drill && hint.needs[0] <= 1 &&
                                                    hint.needs[1] <= 2 &&
                                                    lesson_for(hint, seen) == pattern) {
            return std::move(*drill);
        }
    }
}

}  // namespace

Exercise<Game> Game::puzzle(const PuzzleId& which) {
    if (!which.pattern.empty()) {
        return drill_of(which.pattern, which.random());
    }
    constexpr int fewest_safe = 2;
    constexpr int most_safe = 7;
    const auto wanted = static_cast<Reasoning>(which.level);
    for (Random random = which.random();;) {
        const State state = half_played(wanted, random);
        auto puzzle = outcome(state).over() ? std::nullopt : exercise_on(state, Task::Goal::find);
        const auto safe = puzzle ? std::ssize(puzzle->task.targets) : 0;
        if (safe >= fewest_safe && safe <= most_safe && reasoning_for(*puzzle) == wanted) {
            return std::move(*puzzle);
        }
    }
}

Facts Game::puzzle_facts(const Exercise<Game>& puzzle) {
    Facts facts = view_for_bot(observe(puzzle.state, {}));
    Fact& safe = facts.emplace_back(Fact{"safe", Fact::Branch::list});
    for (const Cell cell : puzzle.task.targets) {
        safe.parts.push_back(Fact::list(std::to_string(safe.parts.size()),
                                        std::array{cell.x, cell.y}, std::identity{}));
    }
    return facts;
}

}  // namespace noripan::mines
