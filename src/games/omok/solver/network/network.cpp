#include "games/omok/solver/network/network.hpp"

#include <bit>

namespace noripan::omok::engine {
namespace {

using Head = WeightsOf<float>::Head;

Head head_for(const Weights& weights, Rule rule, Side mover) {
    using Stored = std::array<std::int16_t, sizeof(Head) / sizeof(float)>;
    std::array<float, Stored{}.size()> real{};
    std::ranges::transform(
        std::bit_cast<Stored>(weights.roles[role_of(rule, mover)].head), real.begin(),
        [](int weight) { return static_cast<float>(weight) / head_weight_unit; });
    auto head = std::bit_cast<Head>(real);
    for (auto& row : head.hidden) {
        for (float& weight : row) {
            weight *= pooling_scale / line_weight_unit;
        }
    }
    if (mover == white) {
        const auto black_first = [](auto& row) {
            std::ranges::rotate(row, row.begin() + features_per_side);
        };
        black_first(head.hidden);
        black_first(head.policy_bias);
        std::ranges::for_each(head.policy, black_first);
    }
    return head;
}

template <Rule rule>
const Network& tuned_network() {
    static const Network network(tuned_weights(), rule);
    return network;
}

}  // namespace

Network::Network(const Weights& weights, Rule rule)
    : ray_count(Patterns::of(rule).ray_count()), lines(std::size_t{1} * ray_count * ray_count) {
    for (const Side side : {black, white}) {
        heads[number_of(side)] = head_for(weights, rule, side);
        const Weights::Role& role = weights.roles[role_of(rule, side)];
        const std::vector<LineRows> all_rows = line_rows(rule, side);
        for (int line = 0; line < std::ssize(lines); ++line) {
            const LineRows rows = all_rows[pair_number(line / ray_count, line % ray_count)];
            for (int i = 0; i < features_per_side; ++i) {
                lines[line][number_of(side) * features_per_side + i] = static_cast<std::int16_t>(
                    weights.lines[rows.line][i] + role.shapes[rows.shapes][i] +
                    role.rays[rows.rays[0]][i] + role.rays[rows.rays[1]][i]);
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
