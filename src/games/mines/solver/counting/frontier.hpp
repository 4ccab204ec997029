#pragma once

#include <span>

#include "games/mines/solver/knowledge.hpp"

namespace noripan::mines {

/// Up to eight numbers, held in place because they are made and copied in a hot loop.
class SmallIntList {
public:
    bool operator==(const SmallIntList&) const = default;
    void add(int value) { values_[size_++] = value; }
    int size() const { return size_; }
    const int* begin() const { return values_.data(); }
    const int* end() const { return values_.data() + size_; }

private:
    int size_ = 0;
    std::array<int, 8> values_{};
};

/// Unknown cells that touch the same clues, so that only the number of their mines matters.
struct Box {
    SmallIntList spots;
    /// Indexes among the frontier's clues.
    SmallIntList clues;
};

/// The unknown cells beside some clues, in boxes. The boxes are in an order that keeps few clues
/// half done at a time, since that number decides what counting costs.
class Frontier {
public:
    /// Reuses the memory of the last one.
    void build(const Knowledge& known, std::span<const Spot> clues);

    std::span<const Spot> clues() const { return clues_; }
    std::span<const Box> boxes() const { return ordered_; }
    int cell_count() const { return cell_count_; }

private:
    void gather_cells(const Knowledge& known);
    void merge_alike();
    void put_in_order();
    void take_boxes_of(int clue);

    std::vector<Spot> clues_;
    int cell_count_ = 0;
    std::vector<Box> boxes_;
    std::vector<Box> ordered_;

    /// By spot, and -1 between uses.
    std::vector<int> box_at_;
    /// By clue.
    std::vector<SmallIntList> boxes_of_;
    std::vector<int> boxes_left_;
    std::vector<int> half_done_;
};

}  // namespace noripan::mines
