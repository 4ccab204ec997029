#include "games/omok/solver/weights.hpp"

namespace noripan::omok::engine {

const Weights& tuned_weights() {
    static constexpr std::array<std::int16_t, sizeof(Weights) / sizeof(std::int16_t)> numbers{
#include "games/omok/solver/weights.inc"
    };
    static const auto weights = std::bit_cast<Weights>(numbers);
    return weights;
}

}  // namespace noripan::omok::engine
