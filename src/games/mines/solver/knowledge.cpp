#include "games/mines/solver/knowledge.hpp"

#include <bit>
#include <utility>

namespace noripan::mines {
namespace {

constexpr int bits_per_row = 8;
/// In the order of `Knowledge::around`. A spot is the (7 - i)th neighbour of its ith neighbour.
constexpr std::array<std::uint32_t, 8> neighbour_bits{0x1,   0x2,     0x4,     0x100,
                                                      0x400, 0x10000, 0x20000, 0x40000};

}  // namespace

Knowledge::Knowledge(Board board)
    : size_(board.size),
      stride_(size_.width + 2 * frame),
      unknown_count_(size_.count()),
      mines_left_(board.mines),
      spots_(stride_ * (size_.height + 2 * frame)) {
    const auto sides = [](int at, int length) {
        return (at > 0 ? 1 : 0) + (at + 1 < length ? 1 : 0);
    };
    for (const Cell cell : AllCells(size_)) {
        const std::uint32_t row = (cell.x > 0 ? 1 : 0) | 2 | (cell.x + 1 < size_.width ? 4 : 0);
        const std::uint32_t bits = (cell.y > 0 ? row : 0) | (row & 5) << bits_per_row |
                                   (cell.y + 1 < size_.height ? row : 0) << 2 * bits_per_row;
        const int count = (sides(cell.x, size_.width) + 1) * (sides(cell.y, size_.height) + 1) - 1;
        spots_[spot_of(cell)] = {bits, Mark::unknown, 0, static_cast<std::int8_t>(count)};
    }
}

std::vector<Spot> Knowledge::unknown_spots() const {
    std::vector<Spot> unknown;
    unknown.reserve(unknown_count_);
    for (Spot spot = 0; spot < spot_count(); ++spot) {
        if (is_unknown(spot)) {
            unknown.push_back(spot);
        }
    }
    return unknown;
}

std::vector<Spot> Knowledge::take_safe_spots() {
    return std::exchange(safe_, {});
}

void Knowledge::settle(Spot spot, Mark mark) {
    const int mines = mark == Mark::mine ? 1 : 0;
    spots_[spot].mark = mark;
    --unknown_count_;
    mines_left_ -= mines;
    if (mark == Mark::safe) {
        safe_.push_back(spot);
    }
    const std::array<Spot, 8> neighbours = around(spot);
    for (std::size_t i = 0; i < neighbours.size(); ++i) {
        Facts& near = spots_[neighbours[i]];
        near.unknown_bits &= ~neighbour_bits[7 - i];
        near.need = static_cast<std::int8_t>(near.need - mines);
        --near.unknown_count;
        if (near.mark == Mark::open && (near.unknown_count > 0 || near.need != 0)) {
            changed_.push_back(neighbours[i]);
        }
    }
}

void Knowledge::open_needing(Spot spot, int need) {
    if (is_unknown(spot)) {
        settle(spot, Mark::open);
    }
    spots_[spot].mark = Mark::open;
    spots_[spot].need = static_cast<std::int8_t>(need);
    if (is_clue(spot) || need != 0) {
        clues_.push_back(spot);
        changed_.push_back(spot);
    }
}

void Knowledge::shift_mine(Spot spot, int change) {
    mines_left_ += change;
    for (const Spot near : around(spot)) {
        if (mark(near) == Mark::open) {
            spots_[near].need = static_cast<std::int8_t>(need(near) + change);
            changed_.push_back(near);
        }
    }
}

void Knowledge::forget_spent_clues() {
    std::erase_if(clues_, [&](Spot spot) { return !is_clue(spot); });
}

std::optional<Spot> Knowledge::deduce(Reach reach) {
    const auto pop = [](std::vector<Spot>& spots) {
        const Spot last = spots.back();
        spots.pop_back();
        return last;
    };
    while (!changed_.empty() || (reach != Reach::one_number && !unpaired_.empty())) {
        if (changed_.empty()) {
            compare_with_neighbours(pop(unpaired_), reach);
            continue;
        }
        const Spot clue = pop(changed_);
        Facts& facts = spots_[clue];
        if (facts.need < 0 || facts.need > facts.unknown_count) {
            return clue;
        }
        if (facts.need == 0 || facts.need == facts.unknown_count) {
            settle_around(clue);
        } else if (!std::exchange(facts.awaits_pairing, true)) {
            unpaired_.push_back(clue);
        }
    }
    return std::nullopt;
}

void Knowledge::settle_around(Spot clue) {
    settle_bits(clue + step({-1, -1}), spots_[clue].unknown_bits,
                need(clue) == 0 ? Mark::safe : Mark::mine);
}

void Knowledge::compare_with_neighbours(Spot clue, Reach reach) {
    spots_[clue].awaits_pairing = false;
    if (!is_clue(clue)) {
        return;
    }
    // Both clues' neighbours as bits of the 7x7 square around this one.
    const auto bits_at = [&](Cell place) {
        const Spot spot = clue + step(place + Cell{-2, -2});
        return mark(spot) == Mark::open
                   ? std::uint64_t{spots_[spot].unknown_bits} << (place.y * bits_per_row + place.x)
                   : 0;
    };
    const std::uint64_t own = bits_at({2, 2});
    for (const Cell place : AllCells({5, 5})) {
        const std::uint64_t others = bits_at(place);
        const std::uint64_t both = own & others;
        if (both == 0 || own == others ||
            (reach == Reach::nested_pair && both != own && both != others)) {
            continue;
        }
        // If one needs as many more mines as it has cells of its own, those are all mines, and the
        // other's own cells are all safe.
        const Spot other = clue + step(place + Cell{-2, -2});
        const int shared = std::popcount(both);
        const int surplus = need(clue) - need(other);
        const bool own_are_mines = surplus == unknown_around(clue) - shared;
        if (own_are_mines || -surplus == unknown_around(other) - shared) {
            const Spot corner = clue + step({-3, -3});
            settle_bits(corner, own & ~others, own_are_mines ? Mark::mine : Mark::safe);
            settle_bits(corner, others & ~own, own_are_mines ? Mark::safe : Mark::mine);
            changed_.push_back(clue);
            return;
        }
    }
}

void Knowledge::settle_bits(Spot corner, std::uint64_t bits, Mark mark) {
    for (; bits != 0; bits &= bits - 1) {
        const int bit = std::countr_zero(bits);
        settle(corner + step({bit % bits_per_row, bit / bits_per_row}), mark);
    }
}

}  // namespace noripan::mines
