#include "omok_tuner/fit.hpp"

#include <cmath>
#include <numeric>
#include <ostream>

#include <fmt/format.h>

#include "omok_tuner/gradient.hpp"

namespace noripan::omok::tuner {
namespace {

constexpr int batch_size = 512;
constexpr float first_rate = 0.004F;
constexpr int line_numbers = line_kinds * features_per_side;
using Numbers = std::array<float, sizeof(RealWeights) / sizeof(float)>;

/// Numbers that move downhill by AdamW.
class Descent {
public:
    Descent(int count, float spread, float decay, Random& random)
        : values(count), slopes(count), mean_(count), square_(count), decay_(decay) {
        for (float& value : values) {
            value = spread * static_cast<float>(random.below(2001) - 1000) / 1000;
        }
    }

    void step(float rate) {
        for (std::size_t i = 0; i < values.size(); ++i) {
            const float slope = std::exchange(slopes[i], 0) / batch_size;
            mean_[i] += 0.1F * (slope - mean_[i]);
            square_[i] += 0.005F * (slope * slope - square_[i]);
            values[i] -= rate * (mean_[i] / std::sqrt(square_[i] + 1e-12F) + decay_ * values[i]);
        }
    }

    std::vector<float> values;
    std::vector<float> slopes;

private:
    std::vector<float> mean_;
    std::vector<float> square_;
    float decay_;
};

/// A rare line has few samples of its own. So each line's row is learnt as a sum: one part for the
/// line, and parts that it shares with lines of the same shapes, or with one ray the same.
class Model {
public:
    explicit Model(Random& random)
        : own_(line_numbers, 0, 0.15F, random),
          shared_((shape_count * shape_count + 57) * features_per_side, 0.1F, 0.01F, random),
          rest_(Numbers{}.size() - line_numbers, 0.15F, 0.01F, random),
          parts_(line_kinds) {
        const Patterns& patterns = Patterns::of(Rule::freestyle);
        for (Ray a = 0; a < patterns.ray_count(); ++a) {
            for (Ray b = 0; b <= a; ++b) {
                const auto shape = [&](Side side) {
                    return static_cast<int>(patterns.shape(patterns.line(a, b), side));
                };
                parts_[line_kind(a, b)] = {
                    a, b, patterns.ray_count() + shape(black) * shape_count + shape(white)};
            }
        }
    }

    Numbers numbers() const {
        Numbers all{};
        std::ranges::copy(rest_.values, std::ranges::copy(own_.values, all.begin()).out);
        for_each_part([&](int line, int part) { all[line] += shared_.values[part]; });
        return all;
    }

    void step(const RealWeights& slopes, float rate) {
        const auto all = std::bit_cast<Numbers>(slopes);
        own_.slopes.assign(all.begin(), all.begin() + line_numbers);
        rest_.slopes.assign(all.begin() + line_numbers, all.end());
        for_each_part([&](int line, int part) { shared_.slopes[part] += all[line]; });
        own_.step(rate / 2);
        shared_.step(rate);
        rest_.step(rate);
    }

private:
    static constexpr int shape_count = static_cast<int>(Shape::five) + 1;

    void for_each_part(auto use) const {
        for (int kind = 0; kind < line_kinds; ++kind) {
            for (const int part : parts_[kind]) {
                for (int i = 0; i < features_per_side; ++i) {
                    use(kind * features_per_side + i, part * features_per_side + i);
                }
            }
        }
    }

    Descent own_;
    Descent shared_;
    Descent rest_;
    std::vector<std::array<int, 3>> parts_;
};

Weights in_fixed_point(const Numbers& numbers) {
    std::array<std::int16_t, Numbers{}.size()> fixed{};
    for (int i = 0; i < std::ssize(numbers); ++i) {
        const float scaled = numbers[i] * (i < line_numbers ? line_weight_unit : weight_unit);
        fixed[i] = static_cast<std::int16_t>(std::lround(std::clamp(scaled, -8000.0F, 8000.0F)));
    }
    return std::bit_cast<Weights>(fixed);
}

}  // namespace

Weights fit(std::span<const Sample> samples, int epochs, std::ostream& report) {
    const auto held_back = samples.last(std::min<std::size_t>(samples.size() / 20, 30'000));
    std::vector<int> order(samples.size() - held_back.size());
    std::iota(order.begin(), order.end(), 0);
    const int batches = static_cast<int>(order.size()) / batch_size;

    Random random("fit");
    Model model(random);
    for (int epoch = 0; epoch < epochs; ++epoch) {
        random.shuffle(order);
        for (int batch = 0; batch < batches; ++batch) {
            const auto weights = std::bit_cast<RealWeights>(model.numbers());
            Gradient gradient(weights);
            for (const int sample : std::span(order).subspan(batch * batch_size, batch_size)) {
                gradient.add(samples[sample]);
            }
            const auto done =
                static_cast<float>(epoch * batches + batch) / static_cast<float>(epochs * batches);
            model.step(gradient.slopes(), first_rate * std::min(1 - done, 50 * done));
        }
        const auto weights = std::bit_cast<RealWeights>(model.numbers());
        Gradient check(weights);
        for (const Sample& sample : held_back) {
            check.add(sample);
        }
        const auto count = static_cast<double>(held_back.size());
        report << fmt::format("epoch {} of {} samples: score loss {:.4f}, move loss {:.4f}\n",
                              epoch + 1, order.size(), check.loss().score / count,
                              check.loss().move / count);
    }
    return in_fixed_point(model.numbers());
}

}  // namespace noripan::omok::tuner
