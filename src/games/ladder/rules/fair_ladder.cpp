#include <algorithm>
#include <numeric>

#include "games/ladder/rules/fairness.hpp"

namespace noripan::ladder {
namespace {

/// The share of gaps that a hand fills when nobody has far to go.
constexpr int usual_percent = 38;
/// How strongly a rung is favoured for each rail that its two players must still cross in each row.
/// It grows with each failed try, since a pairing such as the reverse order needs nearly every gap.
constexpr int first_pull_percent = 110;
constexpr int strongest_pull_percent = 1000;
/// Drawn at random beforehand, so that the ladder does not thin out at its foot.
constexpr int free_rows = 2;
/// Kept for putting right what the pull has left.
constexpr int tidying_rows = 2;

/// The kinds of rung that a new one may have if its players are to cross after all that are in the
/// row already. A hand draws level ones most.
std::vector<Rung> kinds_that_come_last(const Ladder& ladder, Cell gap) {
    std::vector<Rung> kinds;
    for (const Rung rung :
         {Rung::level, Rung::level, Rung::level, Rung::falls_right, Rung::falls_left}) {
        const auto [left, right] = ends_of(rung, gap);
        const auto before = ends_at(ladder, gap + Cell{-1, 0});
        const auto after = ends_at(ladder, gap + Cell{1, 0});
        if ((!before || before->right.depth < left.depth) &&
            (!after || after->left.depth < right.depth)) {
            kinds.push_back(rung);
        }
    }
    return kinds;
}

/// Goes over a row's gaps in a random order. `bound_for` is where the player on each rail is
/// heading, and `percent` gives the chance of a rung between two such.
template <class Percent>
void fill_row(Ladder& ladder, int row, std::vector<int>& bound_for, Random& random,
              const Percent& percent) {
    std::vector<int> gaps(ladder.size().width);
    std::iota(gaps.begin(), gaps.end(), 0);
    random.shuffle(gaps);
    for (const int x : gaps) {
        if (random.below(100) >= percent(bound_for[x] - bound_for[x + 1])) {
            continue;
        }
        if (const std::vector<Rung> kinds = kinds_that_come_last(ladder, {x, row});
            !kinds.empty()) {
            ladder[{x, row}] = random.pick(kinds);
            std::swap(bound_for[x], bound_for[x + 1]);
        }
    }
}

/// Each player wanders at random, with a pull towards their end that grows as the rows run out.
/// None if someone does not make it.
std::optional<Ladder> try_ladder(std::span<const int> ends, int pull_percent, Random& random) {
    const auto players = static_cast<int>(ends.size());
    Ladder ladder({players - 1, fair_rows(players)});
    const int steered_rows = ladder.size().height - free_rows;

    std::vector<int> enters_at(players);
    std::iota(enters_at.begin(), enters_at.end(), 0);
    for (int row = steered_rows; row < ladder.size().height; ++row) {
        fill_row(ladder, row, enters_at, random, [](int /*disorder*/) { return usual_percent; });
    }
    std::vector<int> bound_for;
    for (const int end : ends) {
        bound_for.push_back(enters_at[end]);
    }
    for (int row = 0; row < steered_rows; ++row) {
        const int rows_left = steered_rows - tidying_rows - row;
        fill_row(ladder, row, bound_for, random, [&](int disorder) {
            // Neighbours who are in order already may still stray while there is time to come back.
            const bool may_stray = disorder == -1 && rows_left > 1;
            if (may_stray) {
                return usual_percent * 3 / 4;
            }
            return rows_left > 0 ? usual_percent + pull_percent * disorder / rows_left
                                 : disorder * 100;
        });
    }
    return std::ranges::is_sorted(bound_for) ? std::optional(std::move(ladder)) : std::nullopt;
}

bool looks_hand_drawn(const Ladder& ladder) {
    for (const Rung rung : {Rung::level, Rung::falls_right, Rung::falls_left}) {
        if (std::ranges::count(ladder.values(), rung) == 0) {
            return false;
        }
    }
    // A gap with hardly any rung would look like a cut between two ladders.
    std::vector<int> rungs(ladder.size().width);
    for (const Cell gap : ladder.cells()) {
        rungs[gap.x] += ladder[gap] != Rung::none ? 1 : 0;
    }
    return std::ranges::min(rungs) >= 3;
}

}  // namespace

Ladder ladder_for(std::span<const int> ends, Random& random) {
    // Only the ladder is tried again and never the pairing, so that stays uniform.
    for (int pull = first_pull_percent;;
         pull = std::min(pull + pull / 20, strongest_pull_percent)) {
        if (auto ladder = try_ladder(ends, pull, random); ladder && looks_hand_drawn(*ladder)) {
            return std::move(*ladder);
        }
    }
}

}  // namespace noripan::ladder
