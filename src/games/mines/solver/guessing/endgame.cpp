#include "games/mines/solver/guessing/endgame.hpp"

#include <bit>
#include <numeric>
#include <span>
#include <unordered_map>

#include "games/mines/solver/guessing/layouts.hpp"

namespace noripan::mines {
namespace {

/// The layouts that are still possible in some position, in any order.
using Group = std::span<const SmallLayout*>;

struct Summary {
    /// The cells that can show more than one number. Any other can teach nothing.
    CellSet telling = 0;
    CellSet ever_mined = 0;
    std::uint64_t key = 0;
};

Summary summary_of(Group group) {
    std::array<CellSet, 4> ones{};
    std::array<CellSet, 4> zeros{};
    Summary found;
    for (const SmallLayout* layout : group) {
        found.ever_mined |= layout->mines;
        found.key += layout->key;
        for (std::size_t digit = 0; digit < ones.size(); ++digit) {
            ones[digit] |= layout->digits[digit] & ~layout->mines;
            zeros[digit] |= ~(layout->digits[digit] | layout->mines);
        }
    }
    for (std::size_t digit = 0; digit < ones.size(); ++digit) {
        found.telling |= ones[digit] & zeros[digit];
    }
    return found;
}

/// The layouts in which a cell's number makes another of the `telling` cells safe.
int progress_of(Group group, int cell, CellSet telling) {
    std::array<CellSet, shown_mine + 1> ever_mined{};
    std::array<int, shown_mine + 1> sizes{};
    for (const SmallLayout* layout : group) {
        const int number = layout->shown_at(cell);
        ever_mined[number] |= layout->mines;
        ++sizes[number];
    }
    int layouts = 0;
    for (int number = 0; number < shown_mine; ++number) {
        layouts += (telling & ~only(cell) & ~ever_mined[number]) != 0 ? sizes[number] : 0;
    }
    return layouts;
}

/// A group's worth is how many of its layouts the best play wins.
class EndingSearch {
public:
    EndingSearch(const Knowledge& known, LaterGuesses later, Budget& budget)
        : budget_(budget), later_(later), spots_(known.unknown_spots()) {
        // Cells beside clues come first, so that listing meets its dead ends early.
        std::ranges::stable_partition(spots_, [&](Spot spot) { return known.touches_clue(spot); });
        layouts_ = list_layouts(known, spots_, budget);
        for (const SmallLayout& layout : layouts_) {
            all_.push_back(&layout);
        }
        spare_.resize(all_.size());
    }

    BestEnding best_ending() {
        Options room;
        const auto [cell, wins] =
            best_of(all_, options(all_, summary_of(all_).telling, 0, room), 0);
        // Where no cell can teach anything, any one layout is as good a bet as another.
        return {spots_[cell >= 0 ? cell : std::countr_one(layouts_.front().mines)],
                std::max(wins, 1) / static_cast<double>(layouts_.size())};
    }

private:
    struct Cached {
        int wins = 0;
        /// Otherwise `wins` is only an upper bound.
        bool exact = false;
    };

    struct Option {
        int cell;
        int survivors;
    };
    using Options = std::array<Option, max_cells_in_a_set>;

    struct Pick {
        int cell = -1;
        int wins = 0;
    };

    /// A worth above `floor` is that of the play that was tried. Any other only says that no play
    /// that was tried beats `floor`. The same goes for `best_of` and `worth_of_opening`.
    int worth(Group group, int floor) {
        const auto size = static_cast<int>(group.size());
        if (size <= floor || !budget_.spend(4 * size + 20)) {
            return size;
        }
        const Summary found = summary_of(group);
        if (found.telling == 0) {
            return 1;
        }
        if (const CellSet free = found.telling & ~found.ever_mined; free != 0) {
            return size == 2 ? 2 : worth_of_opening(group, std::countr_zero(free), floor);
        }
        if (size == 3) {
            // A telling cell is safe in two, and tells them apart.
            return 2;
        }
        if (const auto seen = cache_.find(found.key);
            seen != cache_.end() && (seen->second.exact || seen->second.wins <= floor)) {
            return seen->second.wins;
        }
        Options room;
        std::span<const Option> tried = options(group, found.telling, floor, room);
        if (later_ == LaterGuesses::likeliest) {
            tried = likeliest(group, found.telling, tried);
        }
        const int wins = best_of(group, tried, floor).wins;
        cache_[found.key] = {wins, wins > floor};
        return wins;
    }

    /// The telling cells that could win more than `floor`, safest first.
    std::span<const Option> options(Group group, CellSet telling, int floor, Options& room) {
        budget_.spend(8 * std::ssize(group) + 100);
        std::array<int, max_cells_in_a_set> deaths{};
        for (const SmallLayout* layout : group) {
            for (CellSet mines = layout->mines & telling; mines != 0; mines &= mines - 1) {
                ++deaths[std::countr_zero(mines)];
            }
        }
        std::size_t count = 0;
        for (CellSet cells = telling; cells != 0; cells &= cells - 1) {
            const int cell = std::countr_zero(cells);
            room[count] = {cell, static_cast<int>(group.size()) - deaths[cell]};
            count += room[count].survivors > floor ? 1 : 0;
        }
        const std::span<Option> found = std::span(room).first(count);
        std::ranges::sort(found, {},
                          [](Option one) { return std::pair(-one.survivors, one.cell); });
        return found;
    }

    /// One of the safest few, with a bonus for making other cells safe. None if there is none.
    std::span<const Option> likeliest(Group group, CellSet telling, std::span<const Option> all) {
        constexpr std::size_t most_weighed = 6;
        constexpr std::size_t least_layouts_to_weigh = 13;
        constexpr double progress_bonus = 0.15;
        const std::size_t count =
            std::min(all.size(), group.size() < least_layouts_to_weigh ? 1 : most_weighed);
        if (count <= 1) {
            return all.first(count);
        }
        budget_.spend(2 * std::ssize(group) * static_cast<int>(count));
        std::array<double, most_weighed> promise{};
        for (std::size_t i = 0; i < count; ++i) {
            promise[i] =
                all[i].survivors + progress_bonus * progress_of(group, all[i].cell, telling);
        }
        return all.subspan(std::ranges::max_element(promise) - promise.begin(), 1);
    }

    Pick best_of(Group group, std::span<const Option> tried, int floor) {
        Pick best{.wins = floor};
        for (const Option& option : tried) {
            if (option.survivors > best.wins) {
                if (const int wins = worth_of_opening(group, option.cell, best.wins);
                    wins > best.wins) {
                    best = {option.cell, wins};
                }
            }
        }
        return best;
    }

    int worth_of_opening(Group group, int cell, int floor) {
        budget_.spend(2 * std::ssize(group) + 20);
        // A counting sort by the number that the cell shows.
        std::array<int, shown_mine + 2> starts{};
        for (std::size_t i = 0; i < group.size(); ++i) {
            const int number = group[i]->shown_at(cell);
            spare_[i] = {group[i], number};
            ++starts[number + 1];
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        auto places = starts;
        for (const auto& [layout, number] : std::span(spare_).first(group.size())) {
            group[places[number]++] = layout;
        }

        int hope = starts[shown_mine];
        for (int number = 0; number < shown_mine && hope > floor; ++number) {
            if (const int size = starts[number + 1] - starts[number]; size > 1) {
                hope -= size;
                hope += worth(group.subspan(starts[number], size), std::max(floor - hope, 0));
            }
        }
        return hope;
    }

    Budget& budget_;
    LaterGuesses later_;
    std::vector<Spot> spots_;
    std::vector<SmallLayout> layouts_;
    std::vector<const SmallLayout*> all_;
    std::vector<std::pair<const SmallLayout*, int>> spare_;
    /// By the sum of a group's keys.
    std::unordered_map<std::uint64_t, Cached> cache_;
};

}  // namespace

std::optional<BestEnding> search_ending(const Knowledge& known, LaterGuesses later,
                                        Budget& budget) {
    if (known.unknown_count() > max_cells_in_a_set) {
        return std::nullopt;
    }
    EndingSearch search(known, later, budget);
    const auto best = budget.used_up() ? std::nullopt : std::optional(search.best_ending());
    return budget.used_up() ? std::nullopt : best;
}

}  // namespace noripan::mines
