#pragma once

#include "base/budget.hpp"
#include "games/mines/solver/counting/frontier.hpp"

namespace noripan::mines {

enum class Verdict { counted, impossible, too_hard };

/// Every way to fill a frontier's boxes, as a layered graph. A node stands for all the ways to fill
/// the boxes so far that leave each half-done clue with the same need, so the graph stays small
/// where the ways themselves could never be listed.
class Sweep {
public:
    /// The fewest and the most mines on the ways to a node.
    struct Node {
        int least = 0;
        int most = 0;
    };

    /// Puts so many mines into a box.
    struct Edge {
        int from = 0;
        int to = 0;
        int mines = 0;
    };

    /// Boxes that share no clue with the rest. Every way through them joins these two nodes.
    struct Part {
        int first_node = 0;
        int last_node = 0;
    };

    Verdict build(const Knowledge& known, const Frontier& frontier, Budget& budget);

    std::span<const Node> nodes() const { return nodes_; }
    std::span<const Part> parts() const { return parts_; }
    std::span<const Edge> edges() const { return edges_; }
    std::span<const Edge> edges_of(int box) const {
        return edges().subspan(first_edge_[box], first_edge_[box + 1] - first_edge_[box]);
    }

private:
    /// Four bits for the need of each half-done clue.
    __extension__ using Needs = unsigned __int128;

    struct ClueProgress {
        /// Where its need lies in `Needs`; negative until its first box.
        int shift = -1;
        int cells_left = 0;
    };

    bool add_layer(const Knowledge& known, const Frontier& frontier, const Box& box);
    void add_edge(int from, int mines, Needs needs);

    std::vector<Node> nodes_;
    std::vector<Edge> edges_;
    std::vector<int> first_edge_;
    std::vector<Part> parts_;

    std::vector<ClueProgress> clues_;
    std::uint32_t slots_in_use_ = 0;
    /// Of the last layer's nodes, and of those being made.
    std::vector<Needs> layer_;
    std::vector<Needs> next_layer_;
    /// A hash table of indexes into `next_layer_`.
    std::vector<int> lookup_;
};

}  // namespace noripan::mines
