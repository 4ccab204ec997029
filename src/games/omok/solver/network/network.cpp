#include "games/omok/solver/network/network.hpp"

#include <cmath>

namespace noripan::omok::engine {
namespace {

/// Adds up one row of each part, in another unit.
void add_up(const auto& parts, const auto& row_of, int new_unit, Side side,
            Network::Features& sums) {
    constexpr int most = 0x7fff;
    for (int i = 0; i < features_per_side; ++i) {
        double sum = 0;
        for (const Weights::Line* part : parts) {
            sum += row_of(*part)[i];
        }
        sums[number_of(side) * features_per_side + i] = static_cast<std::int16_t>(
            std::clamp<long>(std::lround(sum * new_unit / weight_unit), -most, most));
    }
}

template <Rule rule>
const Network& tuned_network() {
    static const Network network(tuned_weights(), rule);
    return network;
}

}  // namespace

Network::Network(const Weights& weights, Rule rule) {
    for (const Side side : {black, white}) {
        const int role = role_of(rule, side);
        if (side == black || role != role_of(rule, black)) {
            heads.push_back({weights.roles[role].head, weights.usual});
        }
        const std::vector<LineRows> rows = line_rows(rule, side);
        lines.resize(rows.size());
        for (std::size_t line = 0; line < rows.size(); ++line) {
            const auto parts = parts_of_line(weights, role, rows[line]);
            for (int layer = 0; layer < layer_count; ++layer) {
                add_up(
                    parts, [&](const auto& part) -> auto& { return part.features[layer]; },
                    feature_unit, side, lines[line].features[layer]);
            }
            for (int layer = 0; layer < layer_count - 1; ++layer) {
                add_up(
                    parts, [&](const auto& part) -> auto& { return part.gates[layer]; }, gate_unit,
                    side, lines[line].gates[layer]);
            }
        }
    }
}

const Network& Network::of(Rule rule) {
    switch (rule) {
    case Rule::freestyle: return tuned_network<Rule::freestyle>();
    case Rule::standard: return tuned_network<Rule::standard>();
    case Rule::korean: return tuned_network<Rule::korean>();
    case Rule::renju: break;
    }
    return tuned_network<Rule::renju>();
}

}  // namespace noripan::omok::engine
