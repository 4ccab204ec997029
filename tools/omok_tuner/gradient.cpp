#include "omok_tuner/gradient.hpp"

#include <cmath>
#include <numeric>
#include <utility>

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

/// Calls `use` with each row that adds to a line's features.
void for_each_row(auto& weights, int role, const LineRows& rows, const auto& use) {
    use(weights.lines[rows.line]);
    use(weights.roles[role].shapes[rows.shapes]);
    use(weights.roles[role].rays[rows.rays[0]]);
    use(weights.roles[role].rays[rows.rays[1]]);
}

}  // namespace

Gradient::Gradient(Rule rule, Side mover)
    : roles_{role_of(rule, mover), role_of(rule, opponent(mover))},
      rows_{line_rows(rule, mover), line_rows(rule, opponent(mover))},
      lines_(rows_[0].size()),
      line_slopes_(lines_.size()),
      is_loaded_(lines_.size()),
      features_(std::size_t{2} * point_count) {}

Loss Gradient::add(std::span<const Sample* const> batch, const RealWeights& weights,
                   RealWeights& slopes) {
    head_ = &weights.roles[roles_[0]].head;
    head_slopes_ = &slopes.roles[roles_[0]].head;
    loss_ = {};
    for (const Sample* sample : batch) {
        load_lines(*sample, weights);
        add(*sample);
    }
    unload_lines(slopes);
    return loss_;
}

void Gradient::load_lines(const Sample& sample, const RealWeights& weights) {
    for (const Sample::Spot& spot : sample.spots) {
        for (const int line : spot.lines) {
            if (std::exchange(is_loaded_[line], 1) != 0) {
                continue;
            }
            lines_[line] = line_slopes_[line] = {};
            for (const int side : {0, 1}) {
                for_each_row(weights, roles_[side], rows_[side][line], [&](const auto& row) {
                    for (int i = 0; i < features_per_side; ++i) {
                        lines_[line][side * features_per_side + i] += row[i];
                    }
                });
            }
        }
    }
}

void Gradient::unload_lines(RealWeights& slopes) {
    for (std::size_t line = 0; line < lines_.size(); ++line) {
        if (std::exchange(is_loaded_[line], 0) == 0) {
            continue;
        }
        for (const int side : {0, 1}) {
            for_each_row(slopes, roles_[side], rows_[side][line], [&](auto& row) {
                for (int i = 0; i < features_per_side; ++i) {
                    row[i] += line_slopes_[line][side * features_per_side + i];
                }
            });
        }
    }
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
    Hidden hidden = head_->hidden_bias;
    for (int i = 0; i < feature_count; ++i) {
        add_scaled(hidden, head_->hidden[i], pooled[i]);
    }
    for (float& unit : hidden) {
        unit = std::max(unit, 0.0F);
    }

    Hidden by_hidden{};
    by_prior_.assign(spots, 0);
    if (sample.chance_to_win) {
        judge_score(*sample.chance_to_win, hidden, by_hidden);
    }
    const Vector policy = sample.best_move ? judge_moves(sample, hidden, by_hidden) : Vector{};
    for (int unit = 0; unit < hidden_count; ++unit) {
        by_hidden[unit] = hidden[unit] > 0 ? by_hidden[unit] : 0;
    }
    add_scaled(head_slopes_->hidden_bias, by_hidden, 1);
    Vector by_pooled{};
    for (int i = 0; i < feature_count; ++i) {
        add_scaled(head_slopes_->hidden[i], by_hidden, pooled[i]);
        by_pooled[i] = pooling_scale * dot(head_->hidden[i], by_hidden);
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

void Gradient::judge_score(float chance_to_win, const Hidden& hidden, Hidden& by_hidden) {
    const float logit = std::clamp(dot(hidden, head_->score), -30.0F, 30.0F);
    const float error = 1 / (1 + std::exp(-logit)) - chance_to_win;
    loss_.score += std::log1p(std::exp(logit)) - chance_to_win * logit;
    ++loss_.scores;
    add_scaled(head_slopes_->score, hidden, error);
    add_scaled(by_hidden, head_->score, error);
}

Gradient::Vector Gradient::judge_moves(const Sample& sample, const Hidden& hidden,
                                       Hidden& by_hidden) {
    Vector policy{head_->policy_bias};
    for (int unit = 0; unit < hidden_count; ++unit) {
        add_scaled(policy, head_->policy[unit], hidden[unit]);
    }
    const auto chances = std::span(by_prior_).first(sample.moves);
    for (int move = 0; move < sample.moves; ++move) {
        const auto [last, before] = sample.spots[move].offsets;
        chances[move] =
            dot(features_[move], policy) + head_->nearness[0][last] + head_->nearness[1][before];
    }
    const float top = std::ranges::max(chances);
    float total = 0;
    for (float& chance : chances) {
        chance = std::exp(std::max(chance - top, -30.0F));
        total += chance;
    }
    loss_.move -= std::log(chances[*sample.best_move] / total);
    ++loss_.moves;

    Vector by_policy{};
    for (int move = 0; move < sample.moves; ++move) {
        const float slope =
            weight_of_moves * (chances[move] / total - (move == sample.best_move ? 1.0F : 0.0F));
        by_prior_[move] = slope;
        add_scaled(by_policy, features_[move], slope);
        head_slopes_->nearness[0][sample.spots[move].offsets[0]] += slope;
        head_slopes_->nearness[1][sample.spots[move].offsets[1]] += slope;
    }
    add_scaled(head_slopes_->policy_bias, by_policy, 1);
    for (int unit = 0; unit < hidden_count; ++unit) {
        add_scaled(head_slopes_->policy[unit], by_policy, hidden[unit]);
        by_hidden[unit] += dot(head_->policy[unit], by_policy);
    }
    return policy;
}

}  // namespace noripan::omok::tuner
