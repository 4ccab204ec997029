#include "games/mines/solver/guessing/coin_flips.hpp"

#include <map>

namespace noripan::mines {
namespace {

/// Flips that need more mines around them than this, or are rarer than this, change no decision.
constexpr int max_missing_mines = 3;
constexpr double min_share = 0.025;

/// Cells from a flip's top left corner.
struct Shape {
    /// Its two fillings.
    std::vector<Cell> one;
    std::vector<Cell> other;
    /// The cells whose numbers would tell them apart, and which must all be mines.
    std::vector<Cell> watchers;
};

const std::array<Shape, 3>& shapes() {
    static const std::array<Shape, 3> all{{
        {{{0, 0}}, {{1, 0}}, {{-1, -1}, {-1, 0}, {-1, 1}, {2, -1}, {2, 0}, {2, 1}}},
        {{{0, 0}}, {{0, 1}}, {{-1, -1}, {0, -1}, {1, -1}, {-1, 2}, {0, 2}, {1, 2}}},
        {{{0, 0}, {1, 1}}, {{1, 0}, {0, 1}}, {{-1, -1}, {2, -1}, {-1, 2}, {2, 2}}},
    }};
    return all;
}

struct Flip {
    SmallIntList one;
    SmallIntList other;
    /// The watchers that are not known to be mines.
    SmallIntList missing;
};

std::optional<Flip> flip_at(const Knowledge& known, Spot corner, const Shape& shape) {
    Flip flip;
    for (const Cell watcher : shape.watchers) {
        const Spot spot = corner + known.step(watcher);
        if (known.mark(spot) == Mark::open || flip.missing.size() > max_missing_mines) {
            return std::nullopt;
        }
        if (known.is_unknown(spot)) {
            flip.missing.add(spot);
        }
    }
    for (std::size_t i = 0; i < shape.one.size(); ++i) {
        flip.one.add(corner + known.step(shape.one[i]));
        flip.other.add(corner + known.step(shape.other[i]));
    }
    const auto unknown = [&](Spot spot) { return known.is_unknown(spot); };
    const bool possible = flip.missing.size() <= max_missing_mines &&
                          std::ranges::all_of(flip.one, unknown) &&
                          std::ranges::all_of(flip.other, unknown);
    return possible ? std::optional(flip) : std::nullopt;
}

/// No less than the flip's share of the layouts, give or take the cells' dependence on each other.
double rough_share(const Flip& flip, std::span<const double> risks) {
    constexpr double allowance = 4;
    double product = allowance * risks[*flip.one.begin()];
    for (const Spot spot : flip.missing) {
        product *= risks[spot];
    }
    return product;
}

/// The share of layouts that have the flip in its first filling.
double share_of(const Flip& flip, Knowledge trial, Wide layouts, Counter& counter, Budget& budget) {
    for (const SmallIntList& mines : {flip.one, flip.missing}) {
        for (const Spot spot : mines) {
            trial.settle(spot, Mark::mine);
        }
    }
    for (const Spot spot : flip.other) {
        trial.settle(spot, Mark::safe);
    }
    const bool possible = budget.spend(trial.spot_count()) &&
                          !trial.deduce(Knowledge::Reach::one_number) &&
                          counter.count_layouts(trial, budget) == Verdict::counted;
    return possible ? counter.layouts() / layouts : 0;
}

/// Every layout has the flip, or it is a pair of which one cell must be opened blind. That a cell
/// is a mine only within a flip is not enough: another cell of it may be as safe, and teach more.
bool is_unavoidable(const Flip& flip, double share, std::span<const double> risks) {
    const bool is_bare_pair = flip.one.size() == 1 && flip.missing.size() == 0;
    return share > (is_bare_pair ? risks[*flip.one.begin()] : 0.5) * (1 - 1e-9);
}

/// The cells that clues with two unknown neighbours link to `first`. Each is given a side, 1 or -1,
/// and the mines are on one side or on the other.
std::vector<Spot> chain_from(const Knowledge& known, Spot first, std::vector<int>& sides) {
    std::vector<Spot> chain{first};
    sides[first] = 1;
    for (std::size_t i = 0; i < chain.size(); ++i) {
        for (const Spot clue : known.around(chain[i])) {
            if (!known.is_clue(clue) || known.unknown_around(clue) != 2) {
                continue;
            }
            for (const Spot other : known.around(clue)) {
                if (known.is_unknown(other) && sides[other] == 0) {
                    sides[other] = -sides[chain[i]];
                    chain.push_back(other);
                }
            }
        }
    }
    return chain;
}

/// Whether the mine count, and every number outside the chain, is the same for both of its sides.
bool is_blind(const Knowledge& known, std::span<const Spot> chain, std::span<const int> sides) {
    int surplus = 0;
    std::map<Spot, int> surplus_around;
    for (const Spot spot : chain) {
        surplus += sides[spot];
        for (const Spot near : known.around(spot)) {
            if (known.is_unknown(near) || known.mark(near) == Mark::open) {
                surplus_around[near] += sides[spot];
            }
        }
    }
    return surplus == 0 && std::ranges::all_of(surplus_around, [&](const auto& seen) {
               return seen.second == 0 || std::ranges::count(chain, seen.first) > 0;
           });
}

std::optional<Spot> cell_of_blind_chain(const Knowledge& known) {
    std::vector<int> sides(known.spot_count());
    for (const Spot spot : known.unknown_spots()) {
        if (sides[spot] == 0) {
            const std::vector<Spot> chain = chain_from(known, spot, sides);
            if (chain.size() > 1 && is_blind(known, chain, sides)) {
                return chain[1];
            }
        }
    }
    return std::nullopt;
}

}  // namespace

CoinFlips find_coin_flips(const Knowledge& known, std::span<const double> risks, Wide layouts,
                          Counter& counter, Budget& budget) {
    CoinFlips flips{std::vector<double>(risks.size())};
    for (const Spot corner : known.unknown_spots()) {
        for (const Shape& shape : shapes()) {
            const auto flip = flip_at(known, corner, shape);
            if (!flip || rough_share(*flip, risks) < min_share || budget.used_up()) {
                continue;
            }
            const double share = share_of(*flip, known, layouts, counter, budget);
            if (share < min_share) {
                continue;
            }
            for (const SmallIntList& spots : {flip->one, flip->other, flip->missing}) {
                for (const Spot spot : spots) {
                    flips.lost_anyway[spot] =
                        std::min(flips.lost_anyway[spot] + share, risks[spot]);
                }
            }
            if (is_unavoidable(*flip, share, risks)) {
                flips.unavoidable = *flip->one.begin();
                return flips;
            }
        }
    }
    flips.unavoidable = cell_of_blind_chain(known);
    return flips;
}

double likely_squares(const Knowledge& known, std::span<const double> risks) {
    const Shape& square = shapes().back();
    double sum = 0;
    for (const Spot corner : known.unknown_spots()) {
        const auto all_mines = [&](const std::vector<Cell>& cells) {
            double chance = 1;
            for (const Cell cell : cells) {
                const Spot spot = corner + known.step(cell);
                chance *= known.mark(spot) == Mark::border ? 1 : risks[spot];
            }
            return chance;
        };
        const auto unknown = [&](Cell cell) { return known.is_unknown(corner + known.step(cell)); };
        if (std::ranges::all_of(square.one, unknown) &&
            std::ranges::all_of(square.other, unknown)) {
            sum += all_mines(square.watchers) *
                   std::sqrt(all_mines(square.one) * all_mines(square.other));
        }
    }
    return sum;
}

}  // namespace noripan::mines
