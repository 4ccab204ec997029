#include "games/mines/solver/counting/frontier.hpp"

#include <algorithm>

namespace noripan::mines {

void Frontier::build(const Knowledge& known, std::span<const Spot> clues) {
    clues_.clear();
    std::ranges::copy_if(clues, std::back_inserter(clues_),
                         [&](Spot spot) { return known.is_clue(spot); });
    // The order in which cells were opened must not change the rounding, and so the move.
    std::ranges::sort(clues_);
    gather_cells(known);
    merge_alike();
    put_in_order();
}

void Frontier::gather_cells(const Knowledge& known) {
    box_at_.resize(known.spot_count(), -1);
    boxes_.clear();
    for (int clue = 0; clue < std::ssize(clues_); ++clue) {
        for (const Spot spot : known.around(clues_[clue])) {
            if (!known.is_unknown(spot)) {
                continue;
            }
            if (box_at_[spot] < 0) {
                box_at_[spot] = static_cast<int>(boxes_.size());
                boxes_.emplace_back().spots.add(spot);
            }
            boxes_[box_at_[spot]].clues.add(clue);
        }
    }
    cell_count_ = static_cast<int>(boxes_.size());
}

void Frontier::merge_alike() {
    boxes_of_.assign(clues_.size(), {});
    for (int index = 0; index < std::ssize(boxes_); ++index) {
        const Box& cell = boxes_[index];
        const Spot spot = *cell.spots.begin();
        box_at_[spot] = -1;
        const SmallIntList& rivals = boxes_of_[*cell.clues.begin()];
        const auto* alike =
            std::ranges::find_if(rivals, [&](int box) { return boxes_[box].clues == cell.clues; });
        if (alike != rivals.end()) {
            boxes_[*alike].spots.add(spot);
            continue;
        }
        for (const int clue : cell.clues) {
            boxes_of_[clue].add(index);
        }
    }
}

void Frontier::put_in_order() {
    ordered_.clear();
    boxes_left_.clear();
    for (const SmallIntList& boxes : boxes_of_) {
        boxes_left_.push_back(boxes.size());
    }
    for (int first = 0; first < std::ssize(clues_); ++first) {
        // Always finish the clue that is closest to being finished.
        for (take_boxes_of(first); !half_done_.empty();) {
            take_boxes_of(
                std::ranges::min(half_done_, {}, [&](int clue) { return boxes_left_[clue]; }));
        }
    }
}

void Frontier::take_boxes_of(int clue) {
    for (const int index : boxes_of_[clue]) {
        Box& box = boxes_[index];
        if (box.spots.size() == 0) {
            continue;
        }
        ordered_.push_back(box);
        box.spots = {};
        for (const int touched : box.clues) {
            if (boxes_left_[touched]-- == boxes_of_[touched].size()) {
                half_done_.push_back(touched);
            }
        }
    }
    std::erase_if(half_done_, [&](int other) { return boxes_left_[other] == 0; });
}

}  // namespace noripan::mines
