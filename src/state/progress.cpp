#include "state/progress.hpp"

#include <algorithm>

namespace noripan {
namespace {

constexpr std::size_t points_plotted = 100;

/// Of so many values before `end`, or as many as there are.
double mean_before(std::span<const DatedValue> values, std::size_t end, std::size_t count) {
    count = std::min(count, end);
    double sum = 0;
    for (const DatedValue& one : values.subspan(end - count, count)) {
        sum += one.value;
    }
    return sum / static_cast<double>(count);
}

std::optional<double> recent_mean(std::span<const DatedValue> values) {
    if (values.empty()) {
        return std::nullopt;
    }
    return mean_before(values, values.size(), Progress::recent);
}

/// Each point is the mean of the values since the one before, or of `smoothing` if that is more.
std::vector<DatedValue> plot_of(std::span<const DatedValue> values, std::size_t smoothing) {
    const std::size_t points = std::min(values.size(), points_plotted);
    std::vector<DatedValue> plot;
    for (std::size_t point = 1; point <= points; ++point) {
        const std::size_t end = point * values.size() / points;
        plot.push_back({values[end - 1].date,
                        mean_before(values, end, std::max(values.size() / points, smoothing))});
    }
    return plot;
}

}  // namespace

void ProgressBuilder::add(const RecordOutline& game) {
    progress_.summary.add(game.ending, game.help, game.score);
    const bool won = game.ending == Ending::won && game.help == Help::none;
    if (game.help != Help::from_the_start) {
        results_.push_back({game.ended_at, won ? 1.0 : 0.0});
    }
    if (won && game.score) {
        scores_.push_back({game.ended_at, static_cast<double>(*game.score)});
        rank({game.id, *game.score, game.ended_at});
    }
    if (game.help == Help::none && (won || game.ending == Ending::lost)) {
        count({won ? Status::won : Status::lost, game.figures});
    }
}

void ProgressBuilder::rank(const RankedGame& win) {
    constexpr std::size_t places = 10;
    std::vector<RankedGame>& best = progress_.top_ten;
    if (best.size() < places || win.score < best.back().score) {
        best.insert(std::ranges::upper_bound(best, win.score, {}, &RankedGame::score), win);
        best.resize(std::min(best.size(), places));
    }
}

void ProgressBuilder::count(const CountedGame& game) {
    for (std::size_t i = 0; i < statistics_.size(); ++i) {
        const auto value = statistics_[i].value_of(game);
        if (!value) {
            continue;
        }
        auto& [total, games] = totals_[i];
        const bool first = ++games == 1;
        switch (statistics_[i].kind) {
        case Statistic::Kind::highest_ratio: total = std::max(total, *value); break;
        case Statistic::Kind::shortest_millis:
            total = first ? *value : std::min(total, *value);
            break;
        case Statistic::Kind::share:
        case Statistic::Kind::count: total += *value; break;
        }
    }
}

Progress ProgressBuilder::finish() {
    progress_.recent_score = recent_mean(scores_);
    progress_.recent_win_rate = recent_mean(results_);
    progress_.plot = scores_.empty() ? plot_of(results_, Progress::recent) : plot_of(scores_, 1);
    for (std::size_t i = 0; i < statistics_.size(); ++i) {
        const auto [total, games] = totals_[i];
        const int divisor = statistics_[i].kind == Statistic::Kind::share ? games : 1;
        progress_.statistics.push_back(games > 0 ? std::optional(total / divisor) : std::nullopt);
    }
    return std::move(progress_);
}

}  // namespace noripan
