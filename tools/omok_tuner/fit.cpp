#include "omok_tuner/fit.hpp"

#include <cmath>
#include <memory>
#include <ostream>

#include <fmt/format.h>

#include "omok_tuner/descent.hpp"
#include "omok_tuner/gradient.hpp"

namespace noripan::omok::tuner {
namespace {

constexpr std::size_t batch_size = 256;
constexpr std::size_t most_held_back = 2000;
/// Samples take far more memory than their games, so they are made of so many at a time.
constexpr std::size_t games_at_once = 4000;

/// The numbers of any part of the weights.
template <class Number = float>
std::span<Number> numbers_of(auto& part) {
    return {reinterpret_cast<Number*>(&part), sizeof part / sizeof(Number)};
}

void add_to(auto& sum, auto& part, float scale) {
    std::ranges::transform(numbers_of(sum), numbers_of(part), numbers_of(sum).begin(),
                           [scale](float a, float b) { return a + scale * b; });
}

/// Steps a role's rows for lines, and its head more gently.
class RoleDescent {
public:
    RoleDescent(float share_of_rate, float decay)
        : shapes_(share_of_rate, decay),
          rays_(share_of_rate, decay),
          head_(0.3F * share_of_rate, decay) {}

    void step(RealWeights::Role& role, RealWeights::Role& slopes, float rate) {
        shapes_.step(numbers_of(role.shapes), numbers_of(slopes.shapes), rate);
        rays_.step(numbers_of(role.rays), numbers_of(slopes.rays), rate);
        head_.step(numbers_of(role.head), numbers_of(slopes.head), rate);
    }

private:
    Adam shapes_;
    Adam rays_;
    Adam head_;
};

/// The rules are much alike. So each role's weights are learnt as a part that all roles share, and
/// a small part of its own.
class Model {
public:
    explicit Model(const Weights& start) {
        std::ranges::transform(numbers_of<const std::int16_t>(start), numbers_of(weights_).begin(),
                               [](int fixed) { return static_cast<float>(fixed) / weight_unit; });
        own_ = weights_.roles;
        for (RealWeights::Role& role : own_) {
            add_to(shared_, role, 1.0F / role_count);
        }
        for (RealWeights::Role& role : own_) {
            add_to(role, shared_, -1);
        }
        for (const Rule rule : every_rule) {
            gradients_.emplace_back(rule);
        }
    }

    void judge(Rule rule, std::span<const Sample> batch, Loss& loss) {
        for (const Side side : {black, white}) {
            RealWeights::Role& role = weights_.roles[role_of(rule, side)] = shared_;
            add_to(role, own_[role_of(rule, side)], 1);
            slopes_.roles[role_of(rule, side)] = {};
        }
        slopes_.lines = {};
        slopes_.usual = {};
        gradients_[static_cast<int>(rule)].add(batch, weights_, slopes_, loss);
    }

    void learn(Rule rule, std::span<const Sample> batch, float rate, Loss& loss) {
        constexpr float drift = 0.01F;
        judge(rule, batch, loss);
        add_to(weights_.usual, weights_.usual, -drift);
        add_to(weights_.usual, slopes_.usual, drift / batch_size);
        line_descent_.step(numbers_of(weights_.lines), numbers_of(slopes_.lines), rate);
        RealWeights::Role& by_shared = slopes_.roles[role_of(rule, black)];
        for (int role = role_of(rule, black); role <= role_of(rule, white); ++role) {
            own_descents_[role].step(own_[role], slopes_.roles[role], rate);
            if (role != role_of(rule, black)) {
                add_to(by_shared, slopes_.roles[role], 1);
            }
        }
        hidden_descent_.step(shared_.head.hidden.weights, by_shared.head.hidden.weights, rate);
        by_shared.head.hidden.weights = {};
        shared_descent_.step(shared_, by_shared, rate);
    }

    Weights in_fixed_point() {
        weights_.roles = own_;
        for (RealWeights::Role& role : weights_.roles) {
            add_to(role, shared_, 1);
        }
        Weights fixed{};
        std::ranges::transform(numbers_of(weights_), numbers_of<std::int16_t>(fixed).begin(),
                               [](float real) {
                                   return static_cast<std::int16_t>(
                                       std::lround(std::clamp(real * weight_unit, -16e3F, 16e3F)));
                               });
        return fixed;
    }

private:
    alignas(64) RealWeights weights_{};
    alignas(64) RealWeights slopes_{};
    RealWeights::Role shared_{};
    std::array<RealWeights::Role, role_count> own_{};
    std::vector<Gradient> gradients_;
    Adam line_descent_{0.5F, 0.1F};
    Muon hidden_descent_;
    RoleDescent shared_descent_{1, 0.01F};
    std::vector<RoleDescent> own_descents_{role_count, {0.3F, 0.3F}};
};

using Batch = std::pair<Rule, std::span<const Sample>>;

std::vector<Batch> shuffled_batches(Samples& samples, Random& random) {
    std::vector<Batch> batches;
    for (const Rule rule : every_rule) {
        std::vector<Sample>& all = samples[static_cast<int>(rule)];
        random.shuffle(all);
        for (std::size_t at = 0; at + batch_size <= all.size(); at += batch_size) {
            batches.emplace_back(rule, std::span(all).subspan(at, batch_size));
        }
    }
    random.shuffle(batches);
    return batches;
}

std::string to_text(const Loss& loss) {
    return fmt::format("{:.4f} for scores and {:.4f} for moves", loss.score / loss.scores,
                       loss.move / loss.moves);
}

}  // namespace

Weights untrained_weights() {
    Random random("untrained");
    const auto scatter = [&](auto& part, int most) {
        for (std::int16_t& weight : numbers_of<std::int16_t>(part)) {
            weight = static_cast<std::int16_t>(random.below(2 * most + 1) - most);
        }
    };
    Weights weights{};
    Weights::Role& role = weights.roles.front();
    scatter(role, 150);
    scatter(role.shapes, 100);
    scatter(role.rays, 50);
    scatter(role.head.judgement, 300);
    scatter(role.head.policy, 20);
    weights.roles.fill(role);
    return weights;
}

Weights fit(const Weights& start, std::vector<PlayedGame> games, int epochs, float first_rate,
            std::ostream& report) {
    const std::size_t kept = games.size() - std::min(games.size() / 20, most_held_back);
    const Samples held_back = samples_of(std::span(games).subspan(kept));
    games.resize(kept);

    Random random("fit");
    const auto model = std::make_unique<Model>(start);
    for (int epoch = 0; epoch < epochs; ++epoch) {
        random.shuffle(games);
        Loss learnt;
        for (std::size_t first = 0; first < kept; first += games_at_once) {
            const std::size_t count = std::min(games_at_once, kept - first);
            Samples samples = samples_of(std::span(games).subspan(first, count));
            const std::vector<Batch> batches = shuffled_batches(samples, random);
            for (std::size_t i = 0; i < batches.size(); ++i) {
                const std::size_t seen = epoch * kept + first + count * i / batches.size();
                const float done = static_cast<float>(seen) / static_cast<float>(epochs * kept);
                model->learn(batches[i].first, batches[i].second,
                             first_rate * std::min(1 - done, 30 * done), learnt);
            }
        }
        Loss unseen;
        for (const Rule rule : every_rule) {
            model->judge(rule, held_back[static_cast<int>(rule)], unseen);
        }
        report << fmt::format("Epoch {}: {}; held back, {}\n", epoch + 1, to_text(learnt),
                              to_text(unseen));
    }
    return model->in_fixed_point();
}

}  // namespace noripan::omok::tuner
