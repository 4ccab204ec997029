#include "games/mines/solver/no_guess.hpp"

#include <algorithm>

#include "games/mines/rules/deal.hpp"
#include "games/mines/solver/counting/counter.hpp"
#include "games/mines/solver/knowledge.hpp"

namespace noripan::mines {
namespace {

/// Plays the board, and moves a mine wherever it sticks. A move can undo an earlier deduction, so
/// only a pass that moves nothing proves the board.
class BoardRepairer {
public:
    BoardRepairer(const Layout& layout, const Setup& setup, Cell first_click, Random& random,
                  Budget& budget)
        : untouched_(setup.board),
          known_(untouched_),
          start_(known_.spot_of(first_click)),
          board_(setup.board),
          level_(setup.level),
          random_(random),
          budget_(budget),
          mined_(known_.spot_count()) {
        for (const Cell cell : AllCells(board_.size)) {
            if (!must_be_safe(cell, setup, first_click)) {
                movable_.push_back(known_.spot_of(cell));
            }
        }
        for (const int index : layout.mines) {
            mined_[known_.spot_of(board_.size.cell_at(index))] = 1;
        }
    }

    std::optional<Layout> mend() {
        while (budget_.spend(board_.size.count())) {
            if (play_through()) {
                return !level_ || hardest_ == level_ ? std::optional(layout()) : std::nullopt;
            }
        }
        return std::nullopt;
    }

private:
    /// True if nothing had to be moved.
    bool play_through() {
        known_ = untouched_;
        hardest_ = Reasoning::one_number;
        open(start_);
        bool clean = true;
        for (deduce(); !is_cleared() && budget_.spend(std::ssize(known_.clue_list()) + 1);
             deduce()) {
            clean = false;
            if (!unstick()) {
                break;
            }
        }
        return clean && is_cleared();
    }

    bool is_cleared() const {
        // Even a count of none is reasoning of the last level.
        return (known_.mines_left() == 0 && !level_) ||
               known_.mines_left() == known_.unknown_count();
    }

    void open(Spot spot) {
        int need = 0;
        for (const Spot near : known_.around(spot)) {
            need += known_.is_unknown(near) ? mined_[near] : 0;
        }
        known_.open_needing(spot, need);
    }

    void deduce() {
        do {
            for (const Spot spot : known_.take_safe_spots()) {
                open(spot);
            }
            known_.deduce(Knowledge::Reach::one_number);
            if (level_) {
                reason_up_to(*level_);
            } else if (known_.safe_spots().empty()) {
                known_.deduce(Knowledge::Reach::two_numbers);
            }
        } while (!known_.safe_spots().empty());
    }

    /// Tries a harder way only when all the easier ones have found no safe cell.
    void reason_up_to(Reasoning level) {
        for (Reasoning way = Reasoning::one_number;
             way < level && known_.safe_spots().empty() && !is_cleared();) {
            way = static_cast<Reasoning>(static_cast<int>(way) + 1);
            hardest_ = std::max(hardest_, way);
            known_.forget_spent_clues();
            if (way == Reasoning::nested_pair) {
                known_.deduce(Knowledge::Reach::nested_pair);
            } else if (way == Reasoning::overlapping_pair) {
                known_.pair_again();
                known_.deduce(Knowledge::Reach::two_numbers);
            } else if (!settle_by_counting(way == Reasoning::mine_count)) {
                return;
            }
        }
    }

    /// False if that is too hard. No person would do it, so the board is mended there instead.
    bool settle_by_counting(bool with_mine_count) {
        constexpr std::int64_t most_steps = 2'000'000;
        Budget steps = budget_.with_steps(most_steps);
        if ((with_mine_count
                 ? counter_.count(known_, steps)
                 : counter_.weigh(known_, known_.clue_list(), steps)) != Verdict::counted) {
            return false;
        }
        counter_.settle_certain(known_);
        known_.deduce(Knowledge::Reach::one_number);
        return true;
    }

    /// Changes one cell beside a clue. False if the pass must start again.
    bool unstick() {
        known_.forget_spent_clues();
        if (known_.clue_list().empty()) {
            return breach_wall();
        }
        // Always taking mines away would pile them up where the game ends. Keeping the unknown part
        // at the board's density spreads the change evenly.
        const bool too_dense = std::int64_t{known_.mines_left()} * board_.size.count() >
                               std::int64_t{board_.mines} * known_.unknown_count();
        const std::array<Spot, 8> around = known_.around(random_.pick(known_.clue_list()));
        const int wanted = too_dense ? 0 : 1;
        // A clue that decides nothing has both a mine and a safe cell among its unknown neighbours.
        Spot spot = random_.pick(around);
        while (!known_.is_unknown(spot) || mined_[spot] != wanted) {
            spot = random_.pick(around);
        }
        return swap_away(spot);
    }

    /// Takes a mine out of a wall that shuts the unknown cells off.
    bool breach_wall() {
        std::vector<Spot> wall;
        for (const Spot spot : movable_) {
            if (known_.mark(spot) == Mark::mine && known_.unknown_around(spot) > 0 &&
                mined_[spot] == 1) {
                wall.push_back(spot);
            }
        }
        budget_.spend(std::ssize(movable_));
        const Spot spot = random_.pick(wall.empty() ? movable_ : wall);
        if (!swap_away(spot) || wall.empty()) {
            return false;
        }
        open(spot);
        return true;
    }

    /// Exchanges a cell with one of the other kind: if possible one that no number has seen yet,
    /// which disturbs nothing.
    bool swap_away(Spot spot) {
        constexpr int tries_for_unseen = 40;
        constexpr int tries = 400;
        for (int tried = 0; tried < tries; ++tried) {
            const Spot partner = random_.pick(movable_);
            if (mined_[partner] != mined_[spot] &&
                (tried >= tries_for_unseen || is_unseen(partner))) {
                flip(spot);
                flip(partner);
                return true;
            }
        }
        return false;
    }

    bool is_unseen(Spot spot) const {
        return known_.is_unknown(spot) && std::ranges::none_of(known_.around(spot), [&](Spot near) {
                   return known_.mark(near) == Mark::open;
               });
    }

    void flip(Spot spot) {
        mined_[spot] ^= 1;
        if (known_.is_unknown(spot)) {
            known_.shift_mine(spot, mined_[spot] == 1 ? 1 : -1);
        }
    }

    Layout layout() const {
        Layout layout;
        for (const Spot spot : movable_) {
            if (mined_[spot] == 1) {
                layout.mines.push_back(board_.size.index_of(known_.cell_of(spot)));
            }
        }
        return layout;
    }

    Knowledge untouched_;
    Knowledge known_;
    Spot start_;
    Board board_;
    std::optional<Reasoning> level_;
    /// That this pass has had to try.
    Reasoning hardest_ = Reasoning::one_number;
    Counter counter_;
    Random& random_;
    Budget& budget_;
    /// By spot, 0 or 1.
    std::vector<std::uint8_t> mined_;

    /// The cells that the first click's promise leaves free, in order.
    std::vector<Spot> movable_;
};

}  // namespace

std::optional<Layout> without_guesses(const Layout& ordinary, const Setup& setup, Cell first_click,
                                      Random& random, Budget& budget) {
    return BoardRepairer(ordinary, setup, first_click, random, budget).mend();
}

}  // namespace noripan::mines
