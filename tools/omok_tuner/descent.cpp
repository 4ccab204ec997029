#include "omok_tuner/descent.hpp"

#include <cmath>

namespace noripan::omok::tuner {
namespace {

using engine::hidden_count;
using engine::pooled_count;

template <std::size_t rows, std::size_t columns>
using Table = std::array<std::array<float, columns>, rows>;

template <std::size_t rows, std::size_t inner, std::size_t columns>
Table<rows, columns> product(const Table<rows, inner>& a, const Table<inner, columns>& b) {
    Table<rows, columns> result;
    for (std::size_t row = 0; row < rows; ++row) {
        std::array<float, columns> sums{};
        for (std::size_t i = 0; i < inner; ++i) {
            for (std::size_t column = 0; column < columns; ++column) {
                sums[column] += a[row][i] * b[i][column];
            }
        }
        result[row] = sums;
    }
    return result;
}

/// Brings all singular values, which start below 1, near to 1 by Newton and Schulz's iteration.
void even_out(Muon::Matrix& step) {
    for (int round = 0; round < 5; ++round) {
        Table<pooled_count, hidden_count> turned;
        for (int row = 0; row < hidden_count; ++row) {
            for (int column = 0; column < pooled_count; ++column) {
                turned[column][row] = step[row][column];
            }
        }
        const auto square = product(step, turned);
        auto factor = product(square, square);
        for (int row = 0; row < hidden_count; ++row) {
            for (int column = 0; column < hidden_count; ++column) {
                factor[row][column] = 2.0315F * factor[row][column] - 4.775F * square[row][column];
            }
            factor[row][row] += 3.4445F;
        }
        step = product(factor, step);
    }
}

}  // namespace

void Adam::step(std::span<float> weights, std::span<const float> slopes, float rate) {
    mean_.resize(weights.size());
    square_.resize(weights.size());
    rate *= share_of_rate_;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        mean_[i] += 0.1F * (slopes[i] - mean_[i]);
        square_[i] += 0.005F * (slopes[i] * slopes[i] - square_[i]);
        weights[i] -= rate * (mean_[i] / std::sqrt(square_[i] + 1e-8F) + decay_ * weights[i]);
    }
}

void Muon::step(Matrix& weights, const Matrix& slopes, float rate) {
    constexpr float kept = 0.95F;
    constexpr float reach = 2.2F;
    constexpr float decay = 0.03F;
    Matrix step;
    float squares = 1e-20F;
    for (int row = 0; row < hidden_count; ++row) {
        for (int i = 0; i < pooled_count; ++i) {
            momentum_[row][i] = kept * momentum_[row][i] + slopes[row][i];
            step[row][i] = kept * momentum_[row][i] + slopes[row][i];
            squares += step[row][i] * step[row][i];
        }
    }
    for (auto& row : step) {
        for (float& number : row) {
            number /= std::sqrt(squares);
        }
    }
    even_out(step);
    for (int row = 0; row < hidden_count; ++row) {
        for (int i = 0; i < pooled_count; ++i) {
            weights[row][i] -= rate * (reach * step[row][i] + decay * weights[row][i]);
        }
    }
}

}  // namespace noripan::omok::tuner
