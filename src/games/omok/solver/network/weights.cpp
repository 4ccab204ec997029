#include "games/omok/solver/network/weights.hpp"

#include <bit>

namespace noripan::omok::engine {

std::vector<LineRows> line_rows(Rule rule, Side side) {
    const Patterns& patterns = Patterns::of(rule);
    const auto ray_count = static_cast<Ray>(patterns.ray_count());
    std::vector<Ray> freestyle;
    std::vector<Ray> exact;
    for (Ray ray = 0; ray < ray_count; ++ray) {
        freestyle.push_back(patterns.as_seen_by(side, ray, Patterns::of(Rule::freestyle)));
        exact.push_back(patterns.as_seen_by(side, ray, Patterns::of(Rule::standard)));
    }
    std::vector<LineRows> rows{{number_of(side)}, {number_of(opponent(side))}};
    for (Ray a = 0; a < ray_count; ++a) {
        for (Ray b = 0; b <= a; ++b) {
            const auto shape = [&](Side maker) {
                return static_cast<int>(patterns.shape(patterns.line(a, b), maker));
            };
            rows.push_back({line_number(freestyle[a], freestyle[b]),
                            shape(side) * shape_count + shape(opponent(side)),
                            {exact[a], exact[b]}});
        }
    }
    return rows;
}

const Weights& tuned_weights() {
    static constexpr std::array<std::int16_t, sizeof(Weights) / sizeof(std::int16_t)> numbers{
#include "games/omok/solver/network/weights.inc"
    };
    static const auto weights = std::bit_cast<Weights>(numbers);
    return weights;
}

}  // namespace noripan::omok::engine
