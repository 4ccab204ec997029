#pragma once

#include <cstdint>

#include "games/omok/solver/search/search.hpp"

namespace noripan::omok::engine {

/// Counts nodes against a budget that is handed out in stints, so that searches can take turns.
class Effort {
public:
    /// The first step notices a budget that is already cancelled.
    explicit Effort(Budget budget) : budget_(std::move(budget)) { budget_.spend(1); }

    std::int64_t nodes() const { return nodes_; }
    void spend(int nodes) {
        nodes_ += nodes;
        budget_.spend(std::int64_t{nodes} * steps_per_node);
    }
    bool used_up() const { return budget_.used_up(); }

    void start_stint(std::int64_t nodes) { stint_end_ = nodes_ + nodes; }
    bool must_stop() const { return nodes_ > stint_end_ || used_up(); }

private:
    Budget budget_;
    std::int64_t nodes_ = 0;
    std::int64_t stint_end_ = Budget::unlimited;
};

}  // namespace noripan::omok::engine
