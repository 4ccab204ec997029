#include "games/omok/solver/network/evaluator.hpp"

#include <algorithm>
#include <utility>

#include "games/omok/solver/network/fastest.hpp"

namespace noripan::omok::engine {
namespace {

using Features = Network::Features;
using Sums = std::array<std::int32_t, feature_count>;

constexpr auto ceiling = static_cast<std::int16_t>(feature_ceiling * line_weight_unit);
static_assert(ceiling * Board::most_changes < 1 << 15, "What a move changes must fit in 16 bits");
constexpr float policy_unit = 512;

struct LineTable {
    const Features* lines;
    int ray_count;

    explicit LineTable(const Network& network)
        : lines(network.lines.data()), ray_count(network.ray_count) {}

    const Features& between(Ray a, Ray b) const { return lines[a * ray_count + b]; }
    /// Direction 4 is direction 0 again.
    const Features& along(Rays rays, int direction) const {
        return between(rays[2 * direction % 8], rays[2 * direction % 8 + 1]);
    }
};

std::int16_t clipped(int sum) {
    return std::min(std::max(static_cast<std::int16_t>(sum), std::int16_t{0}), ceiling);
}

[[gnu::always_inline]] inline Features features_at(LineTable table, Rays rays) {
    const Features& a = table.along(rays, 0);
    const Features& b = table.along(rays, 1);
    const Features& c = table.along(rays, 2);
    const Features& d = table.along(rays, 3);
    Features point;
#pragma GCC unroll 4
    for (int i = 0; i < feature_count; ++i) {
        point[i] = clipped(a[i] + b[i] + c[i] + d[i]);
    }
    return point;
}

Sums after_changes(const Sums& before, LineTable table, std::span<const Board::Change> changes) {
    if (changes.empty()) {
        return before;
    }
    Features lost = features_at(table, changes.front().rays);
    for (const Board::Change& change : changes.subspan(1)) {
        const int direction = change.ray / 2;
        const Features& was = table.along(change.rays, direction);
        const Features& is = table.between(change.ray_after, change.rays[change.ray ^ 1]);
        const Features& a = table.along(change.rays, direction + 1);
        const Features& b = table.along(change.rays, direction + 2);
        const Features& c = table.along(change.rays, direction + 3);
#pragma GCC unroll 4
        for (int i = 0; i < feature_count; ++i) {
            const int across = a[i] + b[i] + c[i];
            lost[i] = static_cast<std::int16_t>(lost[i] + clipped(across + was[i]) -
                                                clipped(across + is[i]));
        }
    }
    Sums after;
    for (int i = 0; i < feature_count; ++i) {
        after[i] = before[i] - lost[i];
    }
    return after;
}

template <class Input, std::size_t inputs, std::size_t outputs>
std::array<float, outputs> through_layer(
    const std::array<Input, inputs>& values,
    const std::array<std::array<float, outputs>, inputs>& weights,
    const std::array<float, outputs>& bias) {
    static_assert(outputs % 32 == 0);
    std::array<float, inputs> real;
    for (std::size_t from = 0; from < inputs; ++from) {
        real[from] = static_cast<float>(values[from]);
    }
    // Spelt out, because left to itself the compiler keeps the sums in memory.
    using Lanes [[gnu::vector_size(32), gnu::aligned(4), gnu::may_alias]] = float;
    std::array<float, outputs> sums;
    for (std::size_t first = 0; first < outputs; first += 32) {
        // Never `auto` for these pointers: it drops the alias's alignment.
        const Lanes* start = reinterpret_cast<const Lanes*>(&bias[first]);
        Lanes a = start[0];
        Lanes b = start[1];
        Lanes c = start[2];
        Lanes d = start[3];
        for (std::size_t from = 0; from < inputs; ++from) {
            const Lanes* row = reinterpret_cast<const Lanes*>(&weights[from][first]);
            a += real[from] * row[0];
            b += real[from] * row[1];
            c += real[from] * row[2];
            d += real[from] * row[3];
        }
        Lanes* end = reinterpret_cast<Lanes*>(&sums[first]);
        end[0] = a;
        end[1] = b;
        end[2] = c;
        end[3] = d;
    }
    return sums;
}

void policy_points(const Board& board, LineTable table, const Features& policy,
                   std::span<Candidate> candidates) {
    for (Candidate& candidate : candidates) {
        const Features point = features_at(table, board.rays(candidate.point));
        std::int32_t sum = 0;
#pragma GCC unroll 4
        for (int i = 0; i < feature_count; ++i) {
            sum += point[i] * policy[i];
        }
        candidate.prior = static_cast<float>(sum) / (line_weight_unit * policy_unit);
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

Evaluator::Evaluator(const Network& network)
    : network_(&network), pooled_(most_plies_on(largest_board * largest_board)) {}

const Evaluator::Pooled& Evaluator::catch_up(const Board& board) {
    int known = board.ply();
    while (known > 0 && pooled_[known].key != board.key_after(known)) {
        --known;
    }
    for (int ply = known + 1; ply <= board.ply(); ++ply) {
        pooled_[ply].sums = fastest<after_changes>(pooled_[ply - 1].sums, LineTable(*network_),
                                                   board.changes_by(ply));
        pooled_[ply].key = board.key_after(ply);
    }
    return pooled_[board.ply()];
}

const Evaluator::Hidden& Evaluator::hidden_layer(const Board& board) {
    if (std::exchange(hidden_key_, board.key()) != board.key()) {
        const auto& head = network_->heads[number_of(board.to_move())];
        hidden_ = fastest<through_layer<std::int32_t, feature_count, hidden_count>>(
            catch_up(board).sums, head.hidden, head.hidden_bias);
        for (float& unit : hidden_) {
            unit = std::max(unit, 0.0F);
        }
    }
    return hidden_;
}

Score Evaluator::score(const Board& board) {
    const Hidden& hidden = hidden_layer(board);
    const Hidden& weights = network_->heads[number_of(board.to_move())].score;
    // Separate sums can be added up side by side.
    std::array<float, 4> sums{};
    for (int unit = 0; unit < hidden_count; unit += 4) {
        for (int lane = 0; lane < 4; ++lane) {
            sums[lane] += hidden[unit + lane] * weights[unit + lane];
        }
    }
    const float logit = sums[0] + sums[1] + sums[2] + sums[3];
    return std::clamp(static_cast<Score>(logit * score_per_logit), -best_guess / 2, best_guess / 2);
}

void Evaluator::rank(const Board& board, std::span<Candidate> candidates) {
    const auto& head = network_->heads[number_of(board.to_move())];
    const auto exact = fastest<through_layer<float, hidden_count, feature_count>>(
        hidden_layer(board), head.policy, head.policy_bias);
    Features policy;
    for (int i = 0; i < feature_count; ++i) {
        policy[i] = static_cast<std::int16_t>(std::clamp(exact[i] * policy_unit, -32e3F, 32e3F));
    }
    fastest<policy_points>(board, LineTable(*network_), policy, candidates);

    for (const int back : {0, 1}) {
        if (const Point earlier = board.move_back(back + 1); earlier != no_point) {
            const auto& kinds = offset_kinds_from(earlier);
            for (Candidate& candidate : candidates) {
                candidate.prior += head.nearness[back][kinds[candidate.point]];
            }
        }
    }
}

}  // namespace noripan::omok::engine
