#include "omok_tuner/gradient.hpp"

#include <cmath>

namespace noripan::omok::tuner {
namespace {

/// Against that of the score.
constexpr float weight_of_moves = 0.25F;

template <std::size_t count>
using Row = RealWeights::Row<count>;
using Hidden = Row<hidden_count>;
using Layers = SpotGradient::Layers;

template <std::size_t count>
void add_scaled(std::array<float, count>& to, const std::array<float, count>& from, float scale) {
    for (std::size_t i = 0; i < count; ++i) {
        to[i] += scale * from[i];
    }
}

template <std::size_t count>
float dot(const std::array<float, count>& a, const std::array<float, count>& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0F);
}

template <std::size_t inputs, std::size_t outputs>
Row<outputs> through(const RealWeights::Layer<inputs, outputs>& layer, const Row<inputs>& values,
                     float lowest) {
    Row<outputs> results;
    for (std::size_t to = 0; to < outputs; ++to) {
        results[to] = std::max(dot(layer.weights[to], values) + layer.bias[to], lowest);
    }
    return results;
}

/// Adds to the slopes by a layer's weights and by its inputs.
template <std::size_t inputs, std::size_t outputs>
void back_through(const RealWeights::Layer<inputs, outputs>& layer, const Row<inputs>& values,
                  const Row<outputs>& by_outputs, RealWeights::Layer<inputs, outputs>& slopes,
                  Row<inputs>& by_inputs) {
    add_scaled(slopes.bias, by_outputs, 1);
    Row<inputs> sums = by_inputs;
    for (std::size_t to = 0; to < outputs; ++to) {
        add_scaled(slopes.weights[to], values, by_outputs[to]);
        add_scaled(sums, layer.weights[to], by_outputs[to]);
    }
    by_inputs = sums;
}

/// The head's pass over one sample.
struct Judge {
    const Sample& sample;
    const RealWeights::Head& head;
    RealWeights::Head& slopes;
    Loss& loss;
    Hidden hidden;
    Hidden by_hidden{};

    void score() {
        const auto judgement = through(head.judgement, hidden, 0);
        const float logit = std::clamp(dot(judgement, head.score), -30.0F, 30.0F);
        const float error = 1 / (1 + std::exp(-logit)) - sample.chance_to_win;
        loss.score += std::log1p(std::exp(logit)) - sample.chance_to_win * logit;
        ++loss.scores;
        add_scaled(slopes.score, judgement, error);
        Row<judgement_count> by_judgement;
        for (int unit = 0; unit < judgement_count; ++unit) {
            by_judgement[unit] = judgement[unit] > 0 ? error * head.score[unit] : 0;
        }
        back_through(head.judgement, hidden, by_judgement, slopes.judgement, by_hidden);
    }

    Layers seen_by_mover(Layers layers) const {
        for (Features& features : layers) {
            features = features.seen_by(sample.mover);
        }
        return layers;
    }

    void moves(std::span<const Layers> spots, std::span<Layers> by_spots) {
        const Layers policy =
            seen_by_mover(std::bit_cast<Layers>(through(head.policy, hidden, -1e9F)));
        std::vector<float> odds;
        odds.reserve(sample.moves.size());
        for (const auto& [spot, offsets, share] : sample.moves) {
            Features sums;
            for (int layer = 0; layer < layer_count; ++layer) {
                sums += spots[spot][layer] * policy[layer];
            }
            odds.push_back(sums.sum() + head.nearness[0][offsets[0]] +
                           head.nearness[1][offsets[1]]);
            loss.move -= share * odds.back();
        }
        const float top = std::ranges::max(odds);
        float total = 0;
        for (float& one : odds) {
            total += one = std::exp(std::max(one - top, -30.0F));
        }
        loss.move += top + std::log(total);
        ++loss.moves;

        Layers by_policy;
        for (std::size_t move = 0; move < odds.size(); ++move) {
            const auto& [spot, offsets, share] = sample.moves[move];
            const float slope = weight_of_moves * (odds[move] / total - share);
            for (int layer = 0; layer < layer_count; ++layer) {
                by_policy[layer] += spots[spot][layer] * slope;
                by_spots[spot][layer] = policy[layer] * slope;
            }
            slopes.nearness[0][offsets[0]] += slope;
            slopes.nearness[1][offsets[1]] += slope;
        }
        back_through(head.policy, hidden,
                     std::bit_cast<Row<layer_count * feature_count>>(seen_by_mover(by_policy)),
                     slopes.policy, by_hidden);
    }
};

struct Pool {
    Features sums;
    Features peaks;
};
using Pools = std::array<Pool, layer_count>;

Pools pools_of(std::span<const Layers> spots) {
    Pools pools;
    for (const Layers& layers : spots) {
        for (int layer = 0; layer < layer_count; ++layer) {
            pools[layer].sums += layers[layer] * (1.0F / pooling_divisor);
            pools[layer].peaks = pools[layer].peaks.at_least(layers[layer]);
        }
    }
    return pools;
}

Pools seen_by(Side mover, Pools pools) {
    for (Pool& pool : pools) {
        pool = {pool.sums.seen_by(mover), pool.peaks.seen_by(mover)};
    }
    return pools;
}

}  // namespace

void Gradient::add(std::span<const Sample> batch, const RealWeights& weights, RealWeights& slopes,
                   Loss& loss) {
    for (const Sample& sample : batch) {
        add(sample, weights, slopes, loss);
    }
    spots_.finish(slopes);
}

void Gradient::add(const Sample& sample, const RealWeights& weights, RealWeights& slopes,
                   Loss& loss) {
    const auto spots = spots_.forwards(sample.spots, weights);
    const Pools pools = pools_of(spots);
    auto pooled = std::bit_cast<Row<pooled_count>>(seen_by(sample.mover, pools));
    add_scaled(slopes.usual, pooled, 1);
    add_scaled(pooled, weights.usual, -1);

    const int role = role_of(rule_, sample.mover);
    const RealWeights::Head& head = weights.roles[role].head;
    Judge judge{sample, head, slopes.roles[role].head, loss, through(head.hidden, pooled, 0)};
    by_features_.assign(spots.size(), {});
    judge.score();
    if (!sample.moves.empty()) {
        judge.moves(spots, by_features_);
    }
    for (int unit = 0; unit < hidden_count; ++unit) {
        judge.by_hidden[unit] = judge.hidden[unit] > 0 ? judge.by_hidden[unit] : 0;
    }
    Row<pooled_count> by_pooled{};
    back_through(head.hidden, pooled, judge.by_hidden, judge.slopes.hidden, by_pooled);

    const Pools by_pools = seen_by(sample.mover, std::bit_cast<Pools>(by_pooled));
    for (std::size_t spot = 0; spot < spots.size(); ++spot) {
        for (int layer = 0; layer < layer_count; ++layer) {
            by_features_[spot][layer] +=
                by_pools[layer].sums * (1.0F / pooling_divisor) +
                by_pools[layer].peaks.where_reached(spots[spot][layer], pools[layer].peaks);
        }
    }
    spots_.backwards(sample.spots, by_features_);
}

}  // namespace noripan::omok::tuner
