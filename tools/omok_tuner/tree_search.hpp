#pragma once

#include <cmath>

#include "base/random.hpp"
#include "games/omok/solver/network/evaluator.hpp"

namespace noripan::omok::tuner {

using namespace engine;

inline float win_chance(Score score) {
    return 1 / (1 + std::exp(-static_cast<float>(score) / score_per_logit));
}

/// Keeps a chance apart from 0 and 1, which stand for proofs.
inline float unproven(float chance) {
    return std::clamp(chance, 0.002F, 0.998F);
}

/// A best-first search (PUCT) for the games that the network learns from. Unlike alpha-beta, it
/// says how good the other moves are too, by how often it visits them.
class TreeSearch {
public:
    struct Choice {
        Point move = no_point;
        float share = 0;
    };

    struct Finding {
        /// For the mover. Only a proof is 0 or 1.
        float chance = 0;
        /// Best first. There is none if no move is allowed, or if the result is plain.
        std::vector<Choice> choices;

        bool is_proven() const { return chance == 0 || chance == 1; }
    };

    explicit TreeSearch(const Network& network) : evaluator_(network) {}

    Finding run(Board& board, int visits, Random& random);
    /// Keeps what is known of the position after this move.
    void follow(Point move);

private:
    struct Node {
        Point move = no_point;
        float prior = 0;
        int visits = 0;
        /// Of the chances of the side to move here.
        float total = 0;
        /// Whether the side to move here wins.
        std::optional<bool> proof;
        int first_child = 0;
        int child_count = 0;

        float chance() const;
    };

    std::span<Node> children_of(int node);
    void expand(Board& board, int node);
    void look_at_leaf(Board& board, int node);
    int most_urgent_child(int node);
    void visit(Board& board, int node, int times);
    void unsettle_root(Random& random);

    Evaluator evaluator_;
    std::vector<Node> nodes_{1};
    std::vector<Candidate> candidates_;
    int root_ = 0;
};

}  // namespace noripan::omok::tuner
