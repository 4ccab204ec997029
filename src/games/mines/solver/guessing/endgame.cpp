#include "games/mines/solver/guessing/endgame.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>
#include <unordered_map>

namespace noripan::mines {
namespace {

/// A bit for each unknown cell.
using Cells = std::uint64_t;
constexpr int max_cells = 64;

Cells bit(int cell) {
    return Cells{1} << cell;
}

Cells neighbours_among(const std::vector<Spot>& spots, const Knowledge& known, Spot centre) {
    Cells cells = 0;
    for (const Spot near : known.around(centre)) {
        if (known.is_unknown(near)) {
            cells |= bit(static_cast<int>(std::ranges::find(spots, near) - spots.begin()));
        }
    }
    return cells;
}

/// Lists the layouts by backtracking.
class LayoutLister {
public:
    LayoutLister(const Knowledge& known, const std::vector<Spot>& spots, Budget& budget)
        : budget_(budget), rules_of_(spots.size()) {
        for (std::size_t cell = 0; cell < spots.size(); ++cell) {
            for (const Spot near : known.around(spots[cell])) {
                if (known.is_clue(near)) {
                    rules_of_[cell].push_back(
                        {neighbours_among(spots, known, near), known.need(near)});
                }
            }
        }
        extend(0, 0, known.mines_left());
    }

    std::vector<Cells> layouts;

private:
    struct Rule {
        Cells cells = 0;
        int mines = 0;
    };

    void extend(int cell, Cells mines, int left) {
        const int cells_left = static_cast<int>(rules_of_.size()) - cell;
        if (left < 0 || left > cells_left || !budget_.spend(10)) {
            return;
        }
        if (cells_left == 0) {
            layouts.push_back(mines);
            return;
        }
        const Cells later = ~(bit(cell) | (bit(cell) - 1));
        for (const Cells tried : {mines, mines | bit(cell)}) {
            if (std::ranges::all_of(rules_of_[cell], [&](const Rule& rule) {
                    return std::popcount(tried & rule.cells) <= rule.mines &&
                           std::popcount((tried | later) & rule.cells) >= rule.mines;
                })) {
                extend(cell + 1, tried, left - (tried == mines ? 0 : 1));
            }
        }
    }

    Budget& budget_;
    std::vector<std::vector<Rule>> rules_of_;
};

/// A position is the group of layouts that are still possible, and its worth is how many of them
/// perfect play wins.
class Search {
public:
    Search(const std::vector<Cells>& layouts, const std::vector<Cells>& neighbours, Budget& budget)
        : budget_(budget), cell_count_(static_cast<int>(neighbours.size())) {
        for (const Cells mines : layouts) {
            Layout& layout = layouts_.emplace_back(Layout{.mines = mines, .key = scrambled(mines)});
            for (int cell = 0; cell < cell_count_; ++cell) {
                const int number =
                    (mines & bit(cell)) != 0 ? mine : std::popcount(mines & neighbours[cell]);
                layout.shows[cell] = static_cast<std::uint8_t>(number);
                for (std::size_t digit = 0; digit < layout.digits.size(); ++digit) {
                    layout.digits[digit] |=
                        (number >> digit & 1) != 0 && number != mine ? bit(cell) : 0;
                }
            }
        }
    }

    struct Choice {
        int cell = -1;
        int wins = 0;
    };

    Choice best_of_all() {
        // Each level of the search copies its group, and opens at least one cell.
        stack_.resize(layouts_.size() * (cell_count_ + 2));
        std::ranges::transform(layouts_, stack_.begin(), [](const Layout& one) { return &one; });
        top_ = layouts_.size();
        const Group all = Group(stack_).first(top_);
        return best_guess(all, survey(all).telling, 0);
    }

private:
    static constexpr int mine = 9;

    struct Layout {
        Cells mines = 0;
        /// The binary digits of what each safe cell shows.
        std::array<Cells, 4> digits{};
        std::uint64_t key = 0;
        std::array<std::uint8_t, max_cells> shows{};
    };
    using Group = std::span<const Layout*>;

    struct Survey {
        /// The cells that can show more than one number. Any other can teach nothing.
        Cells telling = 0;
        Cells ever_mined = 0;
        std::uint64_t key = 0;
    };

    struct Known {
        int wins = 0;
        /// Otherwise `wins` is only an upper bound.
        bool exact = false;
    };

    static std::uint64_t scrambled(std::uint64_t bits) {
        for (int round = 0; round < 3; ++round) {
            bits = (bits ^ bits >> 31) * 0x9E3779B97F4A7C15 + 1;
        }
        return bits;
    }

    static Survey survey(Group group) {
        std::array<Cells, 4> ones{};
        std::array<Cells, 4> zeros{};
        Survey found;
        for (const Layout* layout : group) {
            found.ever_mined |= layout->mines;
            found.key += layout->key;
            for (std::size_t digit = 0; digit < ones.size(); ++digit) {
                ones[digit] |= layout->digits[digit];
                zeros[digit] |= ~(layout->digits[digit] | layout->mines);
            }
        }
        for (std::size_t digit = 0; digit < ones.size(); ++digit) {
            found.telling |= ones[digit] & zeros[digit];
        }
        return found;
    }

    /// Exact if it is above `floor`; otherwise no less than the truth. So are the next two.
    int worth(Group group, int floor) {
        const auto size = static_cast<int>(group.size());
        if (size == 1 || size <= floor || !budget_.spend(4 * size + 20)) {
            return size;
        }
        const Survey found = survey(group);
        if (const Cells free = found.telling & ~found.ever_mined; free != 0) {
            return worth_of_opening(group, std::countr_zero(free), floor);
        }
        if (found.telling == 0) {
            return 1;
        }
        if (const auto seen = known_.find(found.key);
            seen != known_.end() && (seen->second.exact || seen->second.wins <= floor)) {
            return seen->second.wins;
        }
        const int wins = best_guess(group, found.telling, floor).wins;
        known_[found.key] = {wins, wins > floor};
        return wins;
    }

    Choice best_guess(Group group, Cells candidates, int floor) {
        budget_.spend(8 * std::ssize(group) + 100);
        std::array<int, max_cells> deaths{};
        for (const Layout* layout : group) {
            for (Cells mines = layout->mines & candidates; mines != 0; mines &= mines - 1) {
                ++deaths[std::countr_zero(mines)];
            }
        }
        Choice best{.wins = floor};
        while (candidates != 0) {
            int safest = std::countr_zero(candidates);
            for (Cells others = candidates; others != 0; others &= others - 1) {
                const int cell = std::countr_zero(others);
                safest = deaths[cell] < deaths[safest] ? cell : safest;
            }
            if (std::ssize(group) - deaths[safest] <= best.wins) {
                break;
            }
            candidates &= ~bit(safest);
            if (const int wins = worth_of_opening(group, safest, best.wins); wins > best.wins) {
                best = {safest, wins};
            }
        }
        return best;
    }

    int worth_of_opening(Group group, int cell, int floor) {
        budget_.spend(2 * std::ssize(group) + 20);
        // A counting sort by the number that the cell shows.
        std::array<int, mine + 2> starts{};
        for (const Layout* layout : group) {
            ++starts[layout->shows[cell] + 1];
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        const Group sorted = Group(stack_).subspan(top_, group.size());
        auto places = starts;
        for (const Layout* layout : group) {
            sorted[places[layout->shows[cell]]++] = layout;
        }

        top_ += group.size();
        int hope = starts[mine];
        for (int number = 0; number < mine && hope > floor; ++number) {
            if (const int size = starts[number + 1] - starts[number]; size > 1) {
                hope -= size;
                hope += worth(sorted.subspan(starts[number], size), std::max(floor - hope, 0));
            }
        }
        top_ -= group.size();
        return hope;
    }

    Budget& budget_;
    int cell_count_;
    std::vector<Layout> layouts_;
    std::vector<const Layout*> stack_;
    std::size_t top_ = 0;
    /// By the sum of a group's keys.
    std::unordered_map<std::uint64_t, Known> known_;
};

}  // namespace

std::optional<BestEnding> search_ending(const Knowledge& known, Budget& budget) {
    if (known.unknown_count() > max_cells) {
        return std::nullopt;
    }
    // Cells beside clues come first, so that listing meets its dead ends early.
    std::vector<Spot> spots = known.unknown_spots();
    std::ranges::stable_partition(spots, [&](Spot spot) { return known.touches_clue(spot); });
    const std::vector<Cells> layouts = LayoutLister(known, spots, budget).layouts;
    std::vector<Cells> neighbours;
    for (const Spot spot : spots) {
        neighbours.push_back(neighbours_among(spots, known, spot));
    }
    const auto [cell, wins] = Search(layouts, neighbours, budget).best_of_all();
    if (budget.used_up()) {
        return std::nullopt;
    }
    // Where no cell can teach anything, any one layout is as good a bet as another.
    return BestEnding{spots[cell >= 0 ? cell : std::countr_one(layouts.front())],
                      std::max(wins, 1) / static_cast<double>(layouts.size())};
}

}  // namespace noripan::mines
