#include "games/mines/solver/counting/sweep.hpp"

#include <algorithm>
#include <bit>

namespace noripan::mines {
namespace {

constexpr int bits_per_need = 4;
constexpr int slot_count = 32;
// These two keep a sweep within some 50 MiB.
constexpr std::size_t max_edges = 1'500'000;
constexpr std::size_t widest_layer = 60'000;
/// An edge takes about as long as this many of the counter's multiplications.
constexpr int steps_per_edge = 10;

}  // namespace

Verdict Sweep::build(const Knowledge& known, const Frontier& frontier, Budget& budget) {
    nodes_.clear();
    edges_.clear();
    parts_.clear();
    first_edge_.assign(1, 0);
    clues_.assign(frontier.clues().size(), {});
    slots_in_use_ = 0;

    for (const Box& box : frontier.boxes()) {
        if (slots_in_use_ == 0) {
            parts_.push_back({static_cast<int>(nodes_.size())});
            nodes_.emplace_back();
            layer_.assign(1, 0);
        }
        if (!add_layer(known, frontier, box) || layer_.size() > widest_layer ||
            edges_.size() > max_edges ||
            !budget.spend((std::ssize(edges_) - first_edge_.back()) * steps_per_edge)) {
            return Verdict::too_hard;
        }
        if (layer_.empty()) {
            return Verdict::impossible;
        }
        first_edge_.push_back(static_cast<int>(edges_.size()));
        parts_.back().last_node = static_cast<int>(nodes_.size()) - 1;
    }
    return Verdict::counted;
}

bool Sweep::add_layer(const Knowledge& known, const Frontier& frontier, const Box& box) {
    Needs new_needs = 0;
    Needs one_mine = 0;
    for (const int index : box.clues) {
        ClueProgress& clue = clues_[index];
        if (clue.shift < 0) {
            const int slot = std::countr_one(slots_in_use_);
            if (slot == slot_count) {
                return false;
            }
            const Spot spot = frontier.clues()[index];
            slots_in_use_ |= 1U << slot;
            clue = {slot * bits_per_need, known.unknown_around(spot)};
            new_needs += static_cast<Needs>(known.need(spot)) << clue.shift;
        }
        clue.cells_left -= box.spots.size();
        one_mine += Needs{1} << clue.shift;
    }

    next_layer_.clear();
    lookup_.assign(std::bit_ceil(layer_.size() * (box.spots.size() + 2)), -1);
    auto from = static_cast<int>(nodes_.size() - layer_.size());
    for (Needs needs : layer_) {
        needs += new_needs;
        int fewest = 0;
        int most = box.spots.size();
        for (const int index : box.clues) {
            const int need = static_cast<int>(needs >> clues_[index].shift) & 0xF;
            fewest = std::max(fewest, need - clues_[index].cells_left);
            most = std::min(most, need);
        }
        for (int mines = fewest; mines <= most; ++mines) {
            add_edge(from, mines, needs - one_mine * mines);
        }
        ++from;
    }
    std::swap(layer_, next_layer_);

    // A finished clue needs nothing in any node, so its slot is clean for the next.
    for (const int index : box.clues) {
        if (clues_[index].cells_left == 0) {
            slots_in_use_ &= ~(1U << clues_[index].shift / bits_per_need);
        }
    }
    return true;
}

void Sweep::add_edge(int from, int mines, Needs needs) {
    constexpr std::uint64_t scramble = 0x9E3779B97F4A7C15;
    const auto folded = static_cast<std::uint64_t>(needs + (needs >> 64) * scramble);
    const std::size_t mask = lookup_.size() - 1;
    std::size_t place = (folded * scramble) >> std::countl_zero(mask);
    while (lookup_[place] >= 0 && next_layer_[lookup_[place]] != needs) {
        place = (place + 1) & mask;
    }

    const Node reached{nodes_[from].least + mines, nodes_[from].most + mines};
    if (lookup_[place] < 0) {
        lookup_[place] = static_cast<int>(next_layer_.size());
        next_layer_.push_back(needs);
        nodes_.push_back(reached);
    }
    const int to = static_cast<int>(nodes_.size() - next_layer_.size()) + lookup_[place];
    nodes_[to] = {std::min(nodes_[to].least, reached.least),
                  std::max(nodes_[to].most, reached.most)};
    edges_.push_back({from, to, mines});
}

}  // namespace noripan::mines
