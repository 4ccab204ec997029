#include "omok_tuner/fit.hpp"

#include <cmath>
#include <memory>
#include <ostream>

#include <fmt/format.h>

#include "omok_tuner/gradient.hpp"

namespace noripan::omok::tuner {
namespace {

constexpr int batch_size = 512;
constexpr std::size_t most_held_back = 10'000;
constexpr float first_rate = 0.002F;

/// The numbers of any part of the weights.
template <class Number>
std::span<Number> numbers_of(auto& part) {
    return {reinterpret_cast<Number*>(&part), sizeof part / sizeof(Number)};
}

/// Calls `use(fixed, real, unit)` for each weight.
void for_each_weight(auto& fixed, RealWeights& real, const auto& use) {
    const auto in_part = [&](auto& fixed_part, auto& real_part, float unit) {
        using Fixed = std::remove_reference_t<decltype(fixed.lines[0][0])>;
        const auto reals = numbers_of<float>(real_part);
        for (std::size_t i = 0; i < reals.size(); ++i) {
            use(numbers_of<Fixed>(fixed_part)[i], reals[i], unit);
        }
    };
    in_part(fixed.lines, real.lines, line_weight_unit);
    for (int role = 0; role < role_count; ++role) {
        in_part(fixed.roles[role].shapes, real.roles[role].shapes, line_weight_unit);
        in_part(fixed.roles[role].rays, real.roles[role].rays, line_weight_unit);
        in_part(fixed.roles[role].head, real.roles[role].head, head_weight_unit);
    }
}

/// AdamW.
class Descent {
public:
    Descent(std::size_t count, float share_of_rate, float decay)
        : mean_(count), square_(count), share_of_rate_(share_of_rate), decay_(decay) {}

    void step(std::span<float> values, std::span<const float> slopes, float rate) {
        rate *= share_of_rate_;
        for (std::size_t i = 0; i < values.size(); ++i) {
            const float slope = slopes[i] / batch_size;
            mean_[i] += 0.1F * (slope - mean_[i]);
            square_[i] += 0.005F * (slope * slope - square_[i]);
            values[i] -= rate * (mean_[i] / std::sqrt(square_[i] + 1e-12F) + decay_ * values[i]);
        }
    }

private:
    std::vector<float> mean_;
    std::vector<float> square_;
    float share_of_rate_;
    float decay_;
};

/// The rules are much alike. So each role's weights are learnt as a part that all roles share, and
/// a small part of its own.
class Model {
public:
    explicit Model(const Weights& start) {
        for_each_weight(start, *weights_, [](int fixed, float& real, float unit) {
            real = static_cast<float>(fixed) / unit;
        });
        for (int role = 0; role < role_count; ++role) {
            for (std::size_t i = 0; i < role_size; ++i) {
                shared_[i] += numbers_of<float>(weights_->roles[role])[i] / role_count;
            }
        }
        for (int role = 0; role < role_count; ++role) {
            for (std::size_t i = 0; i < role_size; ++i) {
                own_[role * role_size + i] =
                    numbers_of<float>(weights_->roles[role])[i] - shared_[i];
            }
        }
    }

    Loss learn(Gradient& gradient, std::span<const Sample* const> batch, float rate) {
        std::ranges::fill(numbers_of<float>(*slopes_), 0);
        const Loss loss = gradient.add(batch, *weights_, *slopes_);
        const auto by_own = numbers_of<float>(slopes_->roles);
        std::vector<float> by_shared(role_size);
        for (std::size_t first = 0; first < own_.size(); first += role_size) {
            for (std::size_t i = 0; i < role_size; ++i) {
                by_shared[i] += by_own[first + i];
            }
        }
        line_descent_.step(numbers_of<float>(weights_->lines), numbers_of<float>(slopes_->lines),
                           rate);
        shared_descent_.step(shared_, by_shared, rate);
        own_descent_.step(own_, by_own, rate);
        const auto roles = numbers_of<float>(weights_->roles);
        for (std::size_t first = 0; first < own_.size(); first += role_size) {
            for (std::size_t i = 0; i < role_size; ++i) {
                roles[first + i] = shared_[i] + own_[first + i];
            }
        }
        return loss;
    }

    Loss judge(Gradient& gradient, std::span<const Sample* const> batch) {
        return gradient.add(batch, *weights_, *slopes_);
    }

    Weights in_fixed_point() const {
        Weights weights{};
        for_each_weight(weights, *weights_, [](std::int16_t& fixed, float real, float unit) {
            // Sixteen rows add up to a point's features, and must not overflow.
            const float most = unit == line_weight_unit ? 2000 : 16'000;
            fixed = static_cast<std::int16_t>(std::lround(std::clamp(real * unit, -most, most)));
        });
        return weights;
    }

private:
    static constexpr std::size_t role_size = sizeof(RealWeights::Role) / sizeof(float);

    std::unique_ptr<RealWeights> weights_ = std::make_unique<RealWeights>();
    std::unique_ptr<RealWeights> slopes_ = std::make_unique<RealWeights>();
    std::vector<float> shared_ = std::vector<float>(role_size);
    std::vector<float> own_ = std::vector<float>(role_size * role_count);
    Descent line_descent_{sizeof(RealWeights::lines) / sizeof(float), 0.5F, 0.1F};
    Descent shared_descent_{shared_.size(), 1, 0.01F};
    Descent own_descent_{own_.size(), 0.3F, 0.3F};
};

/// The samples of one rule with one side to move.
struct Lesson {
    Gradient gradient;
    std::vector<const Sample*> to_learn;
    std::vector<const Sample*> held_back;
};

std::vector<Lesson> lessons_of(const Samples& samples) {
    std::vector<Lesson> lessons;
    for (const Rule rule : every_rule) {
        for (const Side side : {black, white}) {
            Lesson& lesson = lessons.emplace_back(Lesson{Gradient(rule, side)});
            const std::vector<Sample>& all = samples[static_cast<int>(rule)][number_of(side)];
            const std::size_t kept = all.size() - std::min(all.size() / 20, most_held_back);
            for (std::size_t i = 0; i < all.size(); ++i) {
                (i < kept ? lesson.to_learn : lesson.held_back).push_back(&all[i]);
            }
        }
    }
    return lessons;
}

void add(Loss& sum, const Loss& part) {
    sum = {sum.score + part.score, sum.move + part.move, sum.scores + part.scores,
           sum.moves + part.moves};
}

std::string to_text(const Loss& loss) {
    return fmt::format("{:.4f} for scores and {:.4f} for moves", loss.score / loss.scores,
                       loss.move / loss.moves);
}

}  // namespace

Weights untrained_weights() {
    Random random("untrained");
    Weights weights{};
    for (std::int16_t& weight : numbers_of<std::int16_t>(weights.roles.front())) {
        weight = static_cast<std::int16_t>(random.below(21) - 10);
    }
    for (std::int16_t& weight : numbers_of<std::int16_t>(weights.roles.front().head)) {
        weight = static_cast<std::int16_t>(random.below(301) - 150);
    }
    weights.roles.fill(weights.roles.front());
    return weights;
}

Weights fit(const Weights& start, const Samples& samples, int epochs, std::ostream& report) {
    std::vector<Lesson> lessons = lessons_of(samples);
    std::vector<std::pair<Gradient*, std::span<const Sample* const>>> batches;
    for (Lesson& lesson : lessons) {
        for (std::size_t at = 0; at + batch_size <= lesson.to_learn.size(); at += batch_size) {
            batches.emplace_back(&lesson.gradient,
                                 std::span(lesson.to_learn).subspan(at, batch_size));
        }
    }
    Random random("fit");
    Model model(start);
    const auto steps = static_cast<float>(epochs * batches.size());
    for (int epoch = 0, step = 0; epoch < epochs; ++epoch) {
        random.shuffle(batches);
        for (Lesson& lesson : lessons) {
            random.shuffle(lesson.to_learn);
        }
        Loss learnt;
        for (const auto& [gradient, batch] : batches) {
            const float done = static_cast<float>(step++) / steps;
            add(learnt, model.learn(*gradient, batch, first_rate * std::min(1 - done, 50 * done)));
        }
        Loss unseen;
        for (Lesson& lesson : lessons) {
            add(unseen, model.judge(lesson.gradient, lesson.held_back));
        }
        report << fmt::format("Epoch {}: {}; held back, {}\n", epoch + 1, to_text(learnt),
                              to_text(unseen));
    }
    return model.in_fixed_point();
}

}  // namespace noripan::omok::tuner
