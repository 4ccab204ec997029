#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "games/mines/rules/setup.hpp"

namespace noripan::mines {

/// A cell's index on a board that is framed by two rings of `border`, so that looking at
/// neighbours needs no bounds check.
using Spot = int;

/// `safe` is a cell that is known to have no mine, but is not open yet.
enum class Mark : std::uint8_t { unknown, mine, safe, open, border };

/// What is known about a board, and the deductions that need only one number or two. A clue is an
/// open cell with unknown neighbours.
class Knowledge {
public:
    explicit Knowledge(Board board);

    GridSize size() const { return size_; }
    int spot_count() const { return static_cast<int>(spots_.size()); }
    Spot spot_of(Cell cell) const { return step(cell + Cell{frame, frame}); }
    Cell cell_of(Spot spot) const { return {spot % stride_ - frame, spot / stride_ - frame}; }
    /// What to add to a spot to go so far.
    int step(Cell offset) const { return offset.y * stride_ + offset.x; }
    std::array<Spot, 8> around(Spot spot) const {
        const Spot up = spot - stride_;
        const Spot down = spot + stride_;
        return {up - 1, up, up + 1, spot - 1, spot + 1, down - 1, down, down + 1};
    }

    Mark mark(Spot spot) const { return spots_[spot].mark; }
    bool is_unknown(Spot spot) const { return mark(spot) == Mark::unknown; }
    bool is_clue(Spot spot) const { return mark(spot) == Mark::open && unknown_around(spot) > 0; }
    bool touches_clue(Spot spot) const {
        return std::ranges::any_of(around(spot), [&](Spot near) { return is_clue(near); });
    }
    int unknown_around(Spot spot) const { return spots_[spot].unknown_count; }
    /// The mines among a clue's unknown neighbours.
    int need(Spot clue) const { return spots_[clue].need; }

    int unknown_count() const { return unknown_count_; }
    /// The mines among all unknown cells.
    int mines_left() const { return mines_left_; }
    /// In no order, and with some that are clues no longer.
    const std::vector<Spot>& clue_list() const { return clues_; }
    std::vector<Spot> unknown_spots() const;
    /// The cells that are marked safe.
    const std::vector<Spot>& safe_spots() const { return safe_; }
    std::vector<Spot> take_safe_spots();

    /// Marks an unknown cell as a mine or as safe.
    void settle(Spot spot, Mark mark);
    /// Opens a cell that is not open yet.
    void open(Spot spot, int number) { open_needing(spot, number + spots_[spot].need); }
    /// The same, given the mines among its unknown neighbours.
    void open_needing(Spot spot, int need);
    /// Follows a dealer who puts a mine under an unknown cell (1) or takes one away (-1).
    void shift_mine(Spot spot, int change);
    void forget_spent_clues();

    /// Of a nested pair, one has only cells that the other has too.
    enum class Reach { one_number, nested_pair, two_numbers };
    /// Settles all that follows from so many numbers at a time. Returns a number that no layout
    /// can satisfy, if it meets one.
    std::optional<Spot> deduce(Reach reach);
    /// For pairs that a shorter reach has passed over.
    void pair_again() { unpaired_ = clues_; }

private:
    static constexpr int frame = 2;

    struct Facts {
        /// The unknown neighbours, as three rows of eight bits.
        std::uint32_t unknown_bits = 0;
        Mark mark = Mark::border;
        /// Until the cell opens, minus the known mines around it.
        std::int8_t need = 0;
        std::int8_t unknown_count = 0;
        bool awaits_pairing = false;
    };

    void settle_around(Spot clue);
    void compare_with_neighbours(Spot clue, Reach reach);
    void settle_bits(Spot corner, std::uint64_t bits, Mark mark);

    GridSize size_;
    int stride_;
    int unknown_count_;
    int mines_left_;
    std::vector<Facts> spots_;
    std::vector<Spot> clues_;
    std::vector<Spot> safe_;
    /// Clues that have changed since they were last looked at alone, and in pairs.
    std::vector<Spot> changed_;
    std::vector<Spot> unpaired_;
};

}  // namespace noripan::mines
