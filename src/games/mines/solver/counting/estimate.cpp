#include "games/mines/solver/counting/estimate.hpp"

namespace noripan::mines {
namespace {

constexpr int patch_side = 4;
constexpr int widest_margin = 3;
/// The risk of a cell that no patch has weighed.
constexpr double not_weighed = -1;
/// Keeps estimates away from certainty, and the counter's weights within a double.
constexpr double min_density = 0.02;
constexpr std::int64_t steps_for_all_patches = 200'000'000;

double plausible(double density) {
    return std::clamp(density, min_density, 1 - min_density);
}

/// Weighs the clues around a patch, with as wide a margin as the steps allow.
Verdict weigh_patch(const Knowledge& known, Cell corner, double density, Counter& counter,
                    const Budget& allowance) {
    Verdict verdict = Verdict::too_hard;
    for (int margin = widest_margin; margin > 0 && verdict == Verdict::too_hard; --margin) {
        Budget budget = allowance;
        const int reach = patch_side - 1 + margin;
        verdict = counter.weigh(
            known,
            clues_between(known, corner + Cell{-margin, -margin}, corner + Cell{reach, reach}),
            budget, density);
    }
    return verdict;
}

/// A patch too tangled even for that takes each cell's nearest clues alone.
Verdict weigh_cells(const Knowledge& known, Cell corner, double density, Counter& counter,
                    std::vector<double>& risks) {
    for (const Cell offset : AllCells({patch_side, patch_side})) {
        const Cell cell = corner + offset;
        if (!known.size().contains(cell) || !known.is_unknown(known.spot_of(cell))) {
            continue;
        }
        Budget budget;
        if (counter.weigh(known, known.around(known.spot_of(cell)), budget, density) ==
            Verdict::impossible) {
            return Verdict::impossible;
        }
        counter.for_each_frontier_cell([&](Spot spot, double risk) {
            risks[spot] = spot == known.spot_of(cell) ? risk : risks[spot];
        });
    }
    return Verdict::counted;
}

/// The cells that touch no clue share the mines that are left over.
void fill_in_the_rest(const Knowledge& known, std::vector<double>& risks) {
    double mines = known.mines_left();
    int outside = 0;
    for (const Spot spot : known.unknown_spots()) {
        mines -= std::max(risks[spot], 0.0);
        outside += risks[spot] == not_weighed ? 1 : 0;
    }
    for (Spot spot = 0; spot < known.spot_count(); ++spot) {
        if (!known.is_unknown(spot)) {
            risks[spot] = known.mark(spot) == Mark::mine ? 1 : 0;
        } else if (risks[spot] == not_weighed) {
            risks[spot] = plausible(mines / outside);
        }
    }
}

}  // namespace

bool count_can_fit(const Knowledge& known) {
    std::vector<bool> taken(known.spot_count());
    int fewest = 0;
    int most = known.unknown_count();
    for (const Spot clue : known.clue_list()) {
        if (std::ranges::none_of(known.around(clue), [&](Spot near) { return taken[near]; })) {
            fewest += known.need(clue);
            most -= known.unknown_around(clue) - known.need(clue);
            for (const Spot near : known.around(clue)) {
                taken[near] = known.is_unknown(near);
            }
        }
    }
    return fewest <= known.mines_left() && known.mines_left() <= most;
}

std::vector<Spot> clues_between(const Knowledge& known, Cell first, Cell last) {
    std::vector<Spot> clues;
    for (int y = std::max(first.y, 0); y <= std::min(last.y, known.size().height - 1); ++y) {
        for (int x = std::max(first.x, 0); x <= std::min(last.x, known.size().width - 1); ++x) {
            if (known.is_clue(known.spot_of({x, y}))) {
                clues.push_back(known.spot_of({x, y}));
            }
        }
    }
    return clues;
}

std::optional<std::vector<double>> estimate_risks(const Knowledge& known, Counter& counter,
                                                  const Budget& budget) {
    const GridSize patches{(known.size().width + patch_side - 1) / patch_side,
                           (known.size().height + patch_side - 1) / patch_side};
    const Budget allowance =
        budget.with_steps(steps_for_all_patches / widest_margin / patches.count());
    const double density =
        plausible(static_cast<double>(known.mines_left()) / std::max(known.unknown_count(), 1));

    std::vector<double> risks(known.spot_count(), not_weighed);
    for (const Cell patch : AllCells(patches)) {
        const Cell corner{patch.x * patch_side, patch.y * patch_side};
        Verdict verdict = weigh_patch(known, corner, density, counter, allowance);
        if (verdict == Verdict::counted) {
            counter.for_each_frontier_cell([&](Spot spot, double risk) {
                const Cell cell = known.cell_of(spot);
                if (Cell{cell.x / patch_side, cell.y / patch_side} == patch) {
                    risks[spot] = risk;
                }
            });
        } else if (verdict == Verdict::too_hard) {
            verdict = weigh_cells(known, corner, density, counter, risks);
        }
        if (verdict == Verdict::impossible) {
            return std::nullopt;
        }
    }
    fill_in_the_rest(known, risks);
    return risks;
}

}  // namespace noripan::mines
