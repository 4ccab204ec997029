#include "games/inarow/engine/weights.hpp"

namespace noripan::inarow::engine {

const Weights& tuned_weights() {
    static constexpr std::array<std::int16_t, sizeof(Weights) / sizeof(std::int16_t)> numbers{
#include "games/inarow/engine/weights.inc"
    };
    static const auto weights = std::bit_cast<Weights>(numbers);
    return weights;
}

}  // namespace noripan::inarow::engine
