#include "games/omok/solver/search/move_order.hpp"

#include <algorithm>

#include "games/omok/solver/network/fastest.hpp"

namespace noripan::omok::engine {
namespace {

constexpr int index_limit = 512;
constexpr int no_rank = std::numeric_limits<int>::min();

template <int lanes>
int highest(const int* ranks, int count) {
    std::array<int, lanes> tops{};
    tops.fill(no_rank);
    for (int first = 0; first < count; first += lanes) {
        for (int lane = 0; lane < lanes; ++lane) {
            tops[lane] = std::max(tops[lane], ranks[first + lane]);
        }
    }
    int top = no_rank;
    for (const int one : tops) {
        top = std::max(top, one);
    }
    return top;
}

}  // namespace

void MoveHistory::forget() {
    *this = MoveHistory(tuned_);
}

void MoveHistory::reward(const Board& board, std::span<const Point> tried, float depth) {
    const int side = number_of(board.to_move());
    killers_[board.ply()] = answers_[side][board.move_back(1)] = tried.back();
    const float rate = std::min(0.25F, 0.02F * depth);
    for (const Point move : tried) {
        float& merit = merits_[side][move];
        merit += rate * ((move == tried.back() ? 1.0F : -1.0F) - merit);
    }
}

void MoveHistory::add_to_priors(const Board& board, std::span<Candidate> moves) const {
    const int side = number_of(board.to_move());
    const Point killer = killers_[board.ply()];
    const Point answer = answers_[side][board.move_back(1)];
    for (Candidate& move : moves) {
        move.prior += tuned_.history_prior * merits_[side][move.point] +
                      (move.point == killer ? tuned_.killer_prior : 0) +
                      (move.point == answer ? tuned_.answer_prior : 0);
    }
}

MoveOrder::MoveOrder(const Board& board, EvaluationCache& evaluations, const MoveHistory& history,
                     const PointSet& points, Point remembered)
    : board_(&board),
      evaluations_(&evaluations),
      history_(&history),
      points_(points),
      remembered_(points.contains(remembered) ? remembered : no_point) {}

std::optional<Candidate> MoveOrder::next() {
    if (given_count_ == 0 && remembered_ != no_point) {
        given_[given_count_++] = remembered_;
        return Candidate{remembered_, 0};
    }
    if (!ranked_) {
        rank();
    }
    if (given_count_ == count_) {
        return std::nullopt;
    }
    const int index =
        fastest([&] { return highest<lanes>(ranks_.data(), count_); }) & (index_limit - 1);
    const Candidate move = moves_[index];
    ranks_[index] = no_rank;
    given_[given_count_++] = move.point;
    best_prior_ = std::max(best_prior_, move.prior);
    return Candidate{move.point, move.prior - best_prior_};
}

void MoveOrder::rank() {
    constexpr float steps_per_unit = 256;
    ranked_ = true;
    const std::uint8_t* lags = evaluations_->lags(*board_, points_);
    int count = 0;
    int remembered_at = 0;
    for (const Point point : points_) {
        remembered_at = point == remembered_ ? count : remembered_at;
        moves_[count++] = {point, static_cast<float>(*lags++) / -EvaluationCache::steps_per_lag};
    }
    count_ = count;
    history_->add_to_priors(*board_, std::span(moves_).first(count));
    for (int index = 0; index < count; ++index) {
        ranks_[index] =
            static_cast<int>(moves_[index].prior * steps_per_unit) * index_limit + index;
    }
    std::fill_n(ranks_.begin() + count, lanes, no_rank);
    if (remembered_ != no_point) {
        ranks_[remembered_at] = no_rank;
        best_prior_ = moves_[remembered_at].prior;
    }
}

}  // namespace noripan::omok::engine
