#include "games/omok/solver/network/evaluator.hpp"

#include <algorithm>
#include <utility>

#include "games/omok/solver/network/fastest.hpp"

namespace noripan::omok::engine {
namespace {

/// Of the numbers from the pools on.
constexpr int value_unit = 2 * Network::feature_unit;
/// Far above what a trained network reaches, and low enough that no sum overflows.
constexpr int highest_value = 0x3fff;

template <std::size_t count>
using Values = std::array<std::int16_t, count>;

template <std::size_t count>
int dot(const Values<count>& a, const Values<count>& b) {
    int sum = 0;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < count; ++i) {
        sum += a[i] * b[i];
    }
    return sum;
}

template <std::size_t inputs, std::size_t outputs>
Values<outputs> through(const Weights::Layer<inputs, outputs>& layer,
                        const Weights::Row<inputs>& values, int lowest) {
    std::array<int, outputs> sums;
    for (std::size_t to = 0; to < outputs; ++to) {
        sums[to] = dot(layer.weights[to], values);
    }
    Values<outputs> results;
    for (std::size_t to = 0; to < outputs; ++to) {
        const int sum = (sums[to] + layer.bias[to] * value_unit) / weight_unit;
        results[to] = static_cast<std::int16_t>(std::min(std::max(sum, lowest), highest_value));
    }
    return results;
}

Values<hidden_count> hidden_of(const Network::Head& head, const SpotLayers::Pools& pools,
                               Side mover) {
    constexpr int scale = value_unit / Network::feature_unit;
    Values<pooled_count> pooled;
    auto* next = pooled.data();
    for (const SpotLayers::Pool& pool : pools) {
        for (const Side side : {mover, opponent(mover)}) {
            const int first = number_of(side) * features_per_side;
            for (int i = 0; i < features_per_side; ++i) {
                next[i] = static_cast<std::int16_t>(
                    std::min(pool.sums[first + i] * scale / pooling_divisor, highest_value));
                next[feature_count + i] = static_cast<std::int16_t>(pool.peaks[first + i] * scale);
            }
            next += features_per_side;
        }
        next += feature_count;
    }
    for (int i = 0; i < pooled_count; ++i) {
        pooled[i] =
            static_cast<std::int16_t>(pooled[i] - head.usual[i] / (weight_unit / value_unit));
    }
    return through(head.hidden, pooled, 0);
}

int logit_of(const Weights::Head& head, const Values<hidden_count>& hidden) {
    return dot(head.score, through(head.judgement, hidden, 0));
}

void rank_spots(const Weights::Head& head, const Values<hidden_count>& hidden, Side mover,
                const SpotLayers& layers, std::span<Candidate> candidates) {
    const auto movers_first = through(head.policy, hidden, -highest_value);
    Values<layer_count * feature_count> policy;
    for (int first = 0; first < std::ssize(policy); first += features_per_side) {
        std::copy_n(&movers_first[first], features_per_side,
                    &policy[first ^ (mover == white ? features_per_side : 0)]);
    }
    for (Candidate& candidate : candidates) {
        const auto features = std::bit_cast<decltype(policy)>(layers.at(candidate.point));
        candidate.prior =
            static_cast<float>(dot(features, policy)) / (value_unit * Network::feature_unit);
    }
}

/// By the other point. Working them out would take divisions.
const auto& offset_kinds_from(Point from) {
    static const auto table = [] {
        std::vector<std::array<std::uint8_t, point_count>> kinds(point_count);
        for (const Cell a : AllCells({largest_board, largest_board})) {
            for (const Cell b : AllCells({largest_board, largest_board})) {
                kinds[point_at(a)][point_at(b)] = static_cast<std::uint8_t>(offset_kind(a, b));
            }
        }
        return kinds;
    }();
    return table[from];
}

}  // namespace

const Evaluator::Hidden& Evaluator::hidden_layer(const Board& board) {
    if (std::exchange(key_, board.key()) != board.key()) {
        const SpotLayers::Pools pools = layers_.look_at(board);
        const Side mover = board.to_move();
        hidden_ = fastest([&] { return hidden_of(network_->head_for(mover), pools, mover); });
    }
    return hidden_;
}

Score Evaluator::score(const Board& board) {
    const Hidden& hidden = hidden_layer(board);
    const int logit =
        fastest([&] { return logit_of(network_->head_for(board.to_move()), hidden); });
    const float score = static_cast<float>(logit) * (score_per_logit / (value_unit * weight_unit));
    return std::clamp(static_cast<Score>(score), -best_guess / 2, best_guess / 2);
}

void Evaluator::rank(const Board& board, std::span<Candidate> candidates) {
    const Weights::Head& head = network_->head_for(board.to_move());
    const Hidden& hidden = hidden_layer(board);
    fastest([&] { rank_spots(head, hidden, board.to_move(), layers_, candidates); });
    for (const int back : {0, 1}) {
        if (const Point earlier = board.move_back(back + 1); earlier != no_point) {
            const auto& kinds = offset_kinds_from(earlier);
            for (Candidate& candidate : candidates) {
                candidate.prior +=
                    static_cast<float>(head.nearness[back][kinds[candidate.point]]) / weight_unit;
            }
        }
    }
}

}  // namespace noripan::omok::engine
