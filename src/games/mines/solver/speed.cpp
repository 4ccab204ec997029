#include "games/mines/solver/speed.hpp"

#include <algorithm>
#include <map>
#include <string>

#include "games/mines/solver/patterns.hpp"
#include "games/mines/solver/proof.hpp"
#include "games/mines/solver/solver.hpp"

namespace noripan::mines {
namespace {

using Kind = SpeedTip::Kind;

/// Twice the largest preset. Beyond that nobody plays for speed.
constexpr int largest_coached = 1200;
constexpr int splits = 10;

/// Follows a game move by move, knowing what one number at a time tells, and the right flags.
class SpeedCoach {
public:
    SpeedCoach(const Setup& setup, std::span<const Move> moves, const Budget& limits)
        : moves_(moves), state_(Game::start(setup).value()), plain_(setup.board), solver_(limits) {}

    const State& state() const { return state_; }

    /// The next move, if it is the player's and the game has begun.
    const Touch* coming() const {
        const auto* touch = std::get_if<Touch>(&moves_[next_]);
        return touch != nullptr && touch->kind != Touch::Kind::rest && state_.first_click &&
                       state_.laid
                   ? touch
                   : nullptr;
    }

    void play_on() {
        const Touch* touch = coming();
        if (const auto* any = std::get_if<Touch>(&moves_[next_])) {
            last_cell_ = any->cell;
        }
        Game::apply(state_, moves_[next_++]);
        if (!state_.laid || state_.exploded) {
            return;
        }
        for (const Cell cell : state_.covers.cells()) {
            if (state_.covers[cell] == Cover::open && mark_at(cell) != Mark::open) {
                plain_.open(plain_.spot_of(cell), state_.ground[cell].mines_around);
            }
        }
        if (touch != nullptr && mark_at(touch->cell) == Mark::unknown &&
            state_.ground[touch->cell].mine) {
            plain_.settle(plain_.spot_of(touch->cell), Mark::mine);
        }
        plain_.deduce(Knowledge::Reach::one_number);
    }

    /// What had to be seen for the coming move.
    SpeedTip pause(Millis wait) {
        SpeedTip tip{.move = next_, .cell = coming()->cell, .wait = wait};
        std::vector<Cell> cells = cells_opened_by(moves_[next_], state_);
        const Mark wanted = cells.empty() ? Mark::mine : Mark::safe;
        cells = cells.empty() ? std::vector{tip.cell} : cells;
        const auto hardest =
            std::ranges::find(cells, Mark::unknown, [&](Cell cell) { return mark_at(cell); });
        if (hardest != cells.end()) {
            name_pattern(*hardest, wanted, tip);
        } else if (mark_at(cells[0]) == wanted) {
            constexpr int long_way = 8;
            tip.pattern = steps_between(tip.cell, last_cell_) > long_way ? "travel" : "safe";
        }
        return tip;
    }

    /// A chord that could be made now, and takes fewer clicks than opening its cells one by one,
    /// as the player went on to do.
    std::optional<SpeedTip> shorter_way(const Grid<std::uint8_t>& clicked) const {
        std::optional<SpeedTip> best;
        const auto saving = [](const SpeedTip& tip) { return std::ssize(tip.others) - tip.clicks; };
        for (const Cell number : state_.covers.around(coming()->cell)) {
            if (mark_at(number) != Mark::open || plain_.is_clue(plain_.spot_of(number))) {
                continue;
            }
            SpeedTip tip{Kind::shorter_way, next_, number, {}, 1};
            for (const Cell near : state_.covers.around(number)) {
                tip.clicks +=
                    mark_at(near) == Mark::mine && state_.covers[near] != Cover::flagged ? 1 : 0;
                if (mark_at(near) == Mark::safe && clicked[near] == 1) {
                    tip.others.push_back(near);
                }
            }
            best = saving(tip) > (best ? saving(*best) : 0) ? tip : best;
        }
        return best;
    }

private:
    Mark mark_at(Cell cell) const { return plain_.mark(plain_.spot_of(cell)); }

    /// It stays empty for a move that was wrong, or too hard to tell.
    void name_pattern(Cell cell, Mark wanted, SpeedTip& tip) {
        Knowledge solved = plain_;
        const Spot spot = plain_.spot_of(cell);
        if (Budget limits = solver_.limits();
            !limits.spend(0) || solver_.settle_all(solved) != Verdict::counted) {
            return;
        }
        if (solved.mark(spot) != wanted) {
            tip.pattern = solved.is_unknown(spot) ? "guessing" : "";
            return;
        }
        Hint proof{.numbers =
                       numbers_that_settle(plain_, spot, solver_.counter(), solver_.limits())};
        proof.reason = proof.numbers.empty() ? Hint::Reason::mine_count : Hint::Reason::several;
        if (proof.numbers.size() == 2) {
            const auto need = [&](Cell number) { return plain_.need(plain_.spot_of(number)); };
            std::ranges::sort(proof.numbers, {}, need);
            proof.reason = Hint::Reason::pair;
            proof.needs = {need(proof.numbers[0]), need(proof.numbers[1])};
        }
        tip.pattern = lesson_for(proof, Game::observe(state_, {}));
        tip.others = std::move(proof.numbers);
    }

    std::span<const Move> moves_;
    Cell last_cell_;
    std::size_t next_ = 0;
    State state_;
    Knowledge plain_;
    Solver solver_;
};

Grid<std::uint8_t> touched_by(Touch::Kind kind, GridSize size, std::span<const Move> moves) {
    Grid<std::uint8_t> touched(size);
    for (const Move& move : moves) {
        if (const auto* touch = std::get_if<Touch>(&move);
            touch != nullptr && touch->kind == kind) {
            touched[touch->cell] = 1;
        }
    }
    return touched;
}

void keep_longest(std::vector<SpeedTip>& pauses) {
    constexpr std::size_t most = 5;
    std::ranges::stable_sort(pauses, std::greater{}, &SpeedTip::wait);
    // Only what stands out from the player's own rhythm.
    const Millis usual = pauses.empty() ? Millis{} : pauses[pauses.size() / 2].wait;
    pauses.resize(std::min(pauses.size(), most));
    std::erase_if(pauses,
                  [&](const SpeedTip& one) { return one.wait < std::max(2 * usual, Millis(500)); });
}

std::string split_name(int number) {
    return "split-" + std::to_string(number);
}

}  // namespace

void Game::review_speed(Review& review, const Setup& setup, std::span<const Move> moves,
                        std::span<const Millis> times, const Budget& limits) {
    const GridSize size = setup.board.size;
    review.tips.clear();
    if (size.count() > largest_coached) {
        return;
    }
    Grid<std::uint8_t> clicked = touched_by(Touch::Kind::open, size, moves);
    const Grid<std::uint8_t> chorded = touched_by(Touch::Kind::chord, size, moves);
    std::vector<SpeedTip> pauses;
    SpeedCoach coach(setup, moves, limits);
    for (std::size_t i = 0; i < moves.size() && !limits.cancelled(); coach.play_on(), ++i) {
        const Touch* touch = coach.coming();
        if (touch == nullptr) {
            continue;
        }
        const State& state = coach.state();
        pauses.push_back(coach.pause(times[i] - times[i - 1]));
        if (const int idle = touch->gesture ? touch->gesture->clicks.total() - 1 : 0; idle > 0) {
            review.tips.push_back({Kind::idle_clicks, i, touch->cell, {}, idle});
        }
        const auto shorter = touch->kind == Touch::Kind::open && clicked[touch->cell] == 1
                                 ? coach.shorter_way(clicked)
                                 : std::nullopt;
        const bool flags =
            touch->kind == Touch::Kind::flag && state.covers[touch->cell] == Cover::covered;
        if (shorter) {
            review.tips.push_back(*shorter);
            for (const Cell cell : shorter->others) {
                clicked[cell] = 0;
            }
        } else if (flags && !state.ground[touch->cell].mine) {
            review.tips.push_back({Kind::wrong_flag, i, touch->cell, {}, 1});
        } else if (flags && std::ranges::none_of(chorded.around(touch->cell),
                                                 [&](Cell near) { return chorded[near] == 1; })) {
            review.tips.push_back({Kind::unused_flag, i, touch->cell, {}, 1});
        }
    }
    keep_longest(pauses);
    review.tips.insert(review.tips.begin(), pauses.begin(), pauses.end());
    std::ranges::stable_sort(review.tips, {}, &SpeedTip::move);
}

NamedFigures speed_figures(const Setup& setup, std::span<const Move> moves,
                           std::span<const Millis> times) {
    const int safe = setup.board.size.count() - setup.board.mines;
    if (setup.board.size.count() > largest_coached) {
        return {};
    }
    NamedFigures figures;
    std::map<std::string_view, std::pair<Millis, int>> waits;
    // A game ends between two frames.
    const Budget limits = Budget().with_time(Millis(30));
    SpeedCoach coach(setup, moves, limits);
    for (std::size_t i = 0; i < moves.size(); ++i) {
        if (coach.coming() != nullptr) {
            const SpeedTip tip = coach.pause(times[i] - times[i - 1]);
            auto& [total, count] = waits[tip.pattern];
            total += tip.wait;
            ++count;
        }
        coach.play_on();
        const int reached = splits * (safe - coach.state().safe_cells_left) / safe;
        for (int split = 1; split <= std::min(reached, splits - 1); ++split) {
            figures.emplace(split_name(split), times[i].count());
        }
    }
    if (Game::outcome(coach.state()).status != Status::won) {
        figures.clear();
    }
    for (const std::string_view other : {"", "safe", "travel", "guessing"}) {
        waits.erase(other);
    }
    for (const auto& [pattern, wait] : waits) {
        figures.emplace("wait-" + std::string(pattern), wait.first.count());
        figures.emplace("seen-" + std::string(pattern), wait.second);
    }
    return figures;
}

double share_by(const NamedFigures& figures, Millis time) {
    const Millis whole = from_names(figures).time;
    // An older record has no splits, and counts as an even pace.
    Millis before{0};
    for (int split = 1; split <= splits; ++split) {
        const auto kept = figures.find(split_name(split));
        const Millis after = kept != figures.end() ? Millis(kept->second) : whole * split / splits;
        if (time < after) {
            return (split - 1 + std::chrono::duration<double>(time - before) / (after - before)) /
                   splits;
        }
        before = after;
    }
    return 1;
}

}  // namespace noripan::mines
