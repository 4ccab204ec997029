#include "omok_tuner/gradient.hpp"

#include <cmath>
#include <numeric>

namespace noripan::omok::tuner {
namespace {

/// Against that of the score.
constexpr float weight_of_moves = 0.15F;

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

/// The kind of a line whose stones have changed colour.
int with_colours_swapped(int kind) {
    static const auto kinds = [] {
        const Patterns& patterns = Patterns::of(Rule::freestyle);
        std::array<int, line_kinds> all{};
        for (Ray a = 0; a < patterns.ray_count(); ++a) {
            for (Ray b = 0; b <= a; ++b) {
                all[line_kind(a, b)] =
                    line_kind(patterns.freestyle_rays(a)[1], patterns.freestyle_rays(b)[1]);
            }
        }
        return all;
    }();
    return kinds[kind];
}

}  // namespace

Gradient::Gradient(const RealWeights& weights)
    : weights_(&weights), lines_(line_kinds), line_slopes_(line_kinds), features_(point_count) {
    for (int kind = 0; kind < line_kinds; ++kind) {
        auto* second_half = std::ranges::copy(weights.lines[kind], lines_[kind].data()).out;
        std::ranges::copy(weights.lines[with_colours_swapped(kind)], second_half);
    }
}

const RealWeights& Gradient::slopes() {
    for (int kind = 0; kind < line_kinds; ++kind) {
        const Vector& swapped = line_slopes_[with_colours_swapped(kind)];
        for (int i = 0; i < features_per_side; ++i) {
            slopes_.lines[kind][i] = line_slopes_[kind][i] + swapped[features_per_side + i];
        }
    }
    return slopes_;
}

void Gradient::add(const Sample& sample) {
    const int spots = static_cast<int>(sample.spots.size());
    Vector pooled{};
    for (int spot = 0; spot < spots; ++spot) {
        const auto [a, b, c, d] = sample.spots[spot].lines;
        Vector features;
        for (int i = 0; i < feature_count; ++i) {
            const float sum = lines_[a][i] + lines_[b][i] + lines_[c][i] + lines_[d][i];
            features[i] = std::min(std::max(sum, 0.0F), float{feature_ceiling});
        }
        features_[spot] = features;
        add_scaled(pooled, features, pooling_scale * static_cast<float>(sample.spots[spot].times));
    }
    Vector hidden = weights_->hidden_bias;
    for (int i = 0; i < feature_count; ++i) {
        add_scaled(hidden, weights_->hidden[i], pooled[i]);
    }
    for (float& unit : hidden) {
        unit = std::max(unit, 0.0F);
    }

    Vector by_hidden{};
    by_prior_.assign(spots, 0);
    judge_score(sample, hidden, by_hidden);
    const Vector policy = sample.best_move ? judge_moves(sample, hidden, by_hidden) : Vector{};
    for (int unit = 0; unit < hidden_count; ++unit) {
        by_hidden[unit] = hidden[unit] > 0 ? by_hidden[unit] : 0;
    }
    add_scaled(slopes_.hidden_bias, by_hidden, 1);
    Vector by_pooled{};
    for (int i = 0; i < feature_count; ++i) {
        add_scaled(slopes_.hidden[i], by_hidden, pooled[i]);
        by_pooled[i] = pooling_scale * dot(weights_->hidden[i], by_hidden);
    }
    for (int spot = 0; spot < spots; ++spot) {
        const auto times = static_cast<float>(sample.spots[spot].times);
        Vector by_sum;
        for (int i = 0; i < feature_count; ++i) {
            const float feature = features_[spot][i];
            const float slope = times * by_pooled[i] + by_prior_[spot] * policy[i];
            by_sum[i] = (feature > 0 ? slope : 0) - (feature >= feature_ceiling ? slope : 0);
        }
        for (const int line : sample.spots[spot].lines) {
            add_scaled(line_slopes_[line], by_sum, 1);
        }
    }
}

void Gradient::judge_score(const Sample& sample, const Vector& hidden, Vector& by_hidden) {
    const float logit = std::clamp(dot(hidden, weights_->score), -30.0F, 30.0F);
    const float error = 1 / (1 + std::exp(-logit)) - sample.chance_to_win;
    loss_.score += std::log1p(std::exp(logit)) - sample.chance_to_win * logit;
    add_scaled(slopes_.score, hidden, error);
    add_scaled(by_hidden, weights_->score, error);
}

Gradient::Vector Gradient::judge_moves(const Sample& sample, const Vector& hidden,
                                       Vector& by_hidden) {
    Vector policy = weights_->policy_bias;
    for (int unit = 0; unit < hidden_count; ++unit) {
        add_scaled(policy, weights_->policy[unit], hidden[unit]);
    }
    const auto chances = std::span(by_prior_).first(sample.moves);
    for (int move = 0; move < sample.moves; ++move) {
        const auto [last, before] = sample.spots[move].offsets;
        chances[move] = dot(features_[move], policy) + weights_->nearness[0][last] +
                        weights_->nearness[1][before];
    }
    const float top = std::ranges::max(chances);
    float total = 0;
    for (float& chance : chances) {
        chance = std::exp(std::max(chance - top, -30.0F));
        total += chance;
    }
    loss_.move -= std::log(chances[*sample.best_move] / total);

    Vector by_policy{};
    for (int move = 0; move < sample.moves; ++move) {
        const float slope =
            weight_of_moves * (chances[move] / total - (move == sample.best_move ? 1.0F : 0.0F));
        by_prior_[move] = slope;
        add_scaled(by_policy, features_[move], slope);
        slopes_.nearness[0][sample.spots[move].offsets[0]] += slope;
        slopes_.nearness[1][sample.spots[move].offsets[1]] += slope;
    }
    add_scaled(slopes_.policy_bias, by_policy, 1);
    for (int unit = 0; unit < hidden_count; ++unit) {
        add_scaled(slopes_.policy[unit], by_policy, hidden[unit]);
        by_hidden[unit] += dot(weights_->policy[unit], by_policy);
    }
    return policy;
}

}  // namespace noripan::omok::tuner
