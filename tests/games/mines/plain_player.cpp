#include "games/mines/plain_player.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <iterator>

namespace noripan::test {
namespace {

/// So many of these cells are mines.
struct Sum {
    std::vector<int> cells;
    int mines = 0;
};

/// A bit for each number of mines.
using Counts = std::bitset<256>;

Counts added(const Counts& one, const Counts& other) {
    Counts sums;
    for (std::size_t count = 0; count < one.size(); ++count) {
        sums |= one[count] ? other << count : Counts();
    }
    return sums;
}

/// Cells that numbers tie together, with every way to fill them.
struct Tangle {
    std::vector<int> cells;
    Counts counts;
    /// By cell: the counts with which it is safe, and those with which it is a mine.
    std::vector<std::array<Counts, 2>> counts_if;
};

class PlainPlayer {
public:
    PlainPlayer(GridSize size, const std::vector<int>& mines)
        : size_(size),
          mined_(size.count()),
          settled_(size.count()),
          mines_left_(static_cast<int>(mines.size())),
          safe_left_(size.count() - mines_left_) {
        for (const int index : mines) {
            mined_[index] = true;
        }
    }

    bool clears(Cell start, int level) {
        settle({size_.index_of(start)}, false);
        for (int way = 1; way <= level && safe_left_ > 0 && !is_wrong_;) {
            const int before = safe_left_ + mines_left_;
            way <= 3 ? compare_sums(way) : try_every_filling(way == 5);
            way = safe_left_ + mines_left_ < before ? 1 : way + 1;
        }
        return safe_left_ == 0 && !is_wrong_;
    }

private:
    void settle(const std::vector<int>& cells, bool as_mines) {
        for (const int cell : cells) {
            is_wrong_ |= mined_[cell] != as_mines;
            (as_mines ? mines_left_ : safe_left_) -= settled_[cell] ? 0 : 1;
            settled_[cell] = true;
        }
    }

    std::vector<Sum> sums() const {
        std::vector<Sum> all;
        for (int index = 0; index < size_.count(); ++index) {
            Sum sum;
            for (const Cell near : Neighbours(size_, size_.cell_at(index))) {
                if (const int cell = size_.index_of(near);
                    settled_[index] && !mined_[index] && !settled_[cell]) {
                    sum.cells.push_back(cell);
                    sum.mines += mined_[cell] ? 1 : 0;
                }
            }
            if (!sum.cells.empty()) {
                all.push_back(std::move(sum));
            }
        }
        return all;
    }

    void compare(const Sum& more, const Sum& fewer, bool may_overlap) {
        std::array<std::vector<int>, 2> own;
        std::ranges::set_difference(more.cells, fewer.cells, std::back_inserter(own[0]));
        std::ranges::set_difference(fewer.cells, more.cells, std::back_inserter(own[1]));
        if (more.mines - fewer.mines == std::ssize(own[0]) &&
            (may_overlap || own[0].empty() || own[1].empty())) {
            settle(own[0], true);
            settle(own[1], false);
        }
    }

    void compare_sums(int way) {
        const std::vector<Sum> all = sums();
        for (const Sum& one : all) {
            compare(one, {}, false);
            compare({}, one, false);
            for (std::size_t other = 0; way > 1 && other < all.size(); ++other) {
                compare(one, all[other], way == 3);
            }
        }
    }

    /// `filling` has -1 for a cell that is still to be chosen.
    static void fill(Tangle& tangle, const std::vector<std::vector<const Sum*>>& sums_at,
                     std::vector<int>& filling, std::size_t next, int mines) {
        if (next == tangle.cells.size()) {
            tangle.counts.set(mines);
            for (std::size_t i = 0; i < next; ++i) {
                tangle.counts_if[i][filling[tangle.cells[i]]].set(mines);
            }
            return;
        }
        const int cell = tangle.cells[next];
        const auto can_hold = [&](const Sum* sum) {
            const auto count = [&](int value) {
                return std::ranges::count(sum->cells, value, [&](int at) { return filling[at]; });
            };
            return count(1) <= sum->mines && count(1) + count(-1) >= sum->mines;
        };
        for (const int value : {0, 1}) {
            filling[cell] = value;
            if (std::ranges::all_of(sums_at[cell], can_hold)) {
                fill(tangle, sums_at, filling, next + 1, mines + value);
            }
        }
        filling[cell] = -1;
    }

    /// A cell that no number touches is a tangle by itself.
    std::vector<Tangle> tangles() const {
        const std::vector<Sum> all = sums();
        std::vector<std::vector<const Sum*>> sums_at(size_.count());
        for (const Sum& sum : all) {
            for (const int cell : sum.cells) {
                sums_at[cell].push_back(&sum);
            }
        }
        std::vector<Tangle> found;
        std::vector<bool> taken = settled_;
        std::vector<int> filling(size_.count(), -1);
        for (int first = 0; first < size_.count(); ++first) {
            if (taken[first]) {
                continue;
            }
            Tangle& tangle = found.emplace_back(Tangle{{first}});
            taken[first] = true;
            for (std::size_t next = 0; next < tangle.cells.size(); ++next) {
                for (const Sum* sum : sums_at[tangle.cells[next]]) {
                    for (const int cell : sum->cells) {
                        if (!taken[cell]) {
                            taken[cell] = true;
                            tangle.cells.push_back(cell);
                        }
                    }
                }
            }
            tangle.counts_if.resize(tangle.cells.size());
            fill(tangle, sums_at, filling, 0, 0);
        }
        return found;
    }

    void try_every_filling(bool with_count) {
        const std::vector<Tangle> all = tangles();
        std::vector<Counts> after(all.size() + 1, Counts(1));
        for (std::size_t i = all.size(); with_count && i-- > 0;) {
            after[i] = added(all[i].counts, after[i + 1]);
        }
        const int mines = mines_left_;
        Counts before(1);
        for (std::size_t i = 0; i < all.size(); ++i) {
            const Counts others = with_count ? added(before, after[i + 1]) : Counts();
            for (std::size_t place = 0; place < all[i].cells.size(); ++place) {
                for (const int value : {0, 1}) {
                    const Counts& own = all[i].counts_if[place][value];
                    if (with_count ? !added(own, others)[mines] : own.none()) {
                        settle({all[i].cells[place]}, value == 0);
                    }
                }
            }
            before = with_count ? added(all[i].counts, before) : before;
        }
    }

    GridSize size_;
    std::vector<bool> mined_;
    std::vector<bool> settled_;
    int mines_left_;
    int safe_left_;
    bool is_wrong_ = false;
};

}  // namespace

bool clears_plainly(GridSize size, const std::vector<int>& mines, Cell start, int level) {
    return PlainPlayer(size, mines).clears(start, level);
}

}  // namespace noripan::test
