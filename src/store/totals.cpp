#include "store/totals.hpp"

#include <algorithm>
#include <numeric>

namespace noripan {
namespace {

std::optional<double> mean_of(const std::vector<double>& values) {
    if (values.empty()) {
        return std::nullopt;
    }
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

void add_recent(std::vector<double>& recent, double value) {
    if (recent.size() == Progress::recent) {
        recent.erase(recent.begin());
    }
    recent.push_back(value);
}

void add_to_top_ten(std::vector<RankedGame>& best, const RankedGame& win) {
    constexpr std::size_t places = 10;
    if (best.size() < places || win.score < best.back().score) {
        best.insert(std::ranges::upper_bound(best, win.score, {}, &RankedGame::score), win);
        best.resize(std::min(best.size(), places));
    }
}

void add_to_count(Totals::Count& count, Statistic::Kind kind, double value) {
    const bool first = ++count.games == 1;
    switch (kind) {
    case Statistic::Kind::highest_ratio: count.value = std::max(count.value, value); break;
    case Statistic::Kind::shortest_millis:
        count.value = first ? value : std::min(count.value, value);
        break;
    case Statistic::Kind::pattern_millis:
    case Statistic::Kind::share:
    case Statistic::Kind::count: count.value += value; break;
    }
}

}  // namespace

void Series::add(DatedValue next) {
    constexpr std::size_t most_points = 160;
    if (!points.empty() && in_last < per_point) {
        DatedValue& last = points.back();
        last = {next.date, last.value + (next.value - last.value) / ++in_last};
        return;
    }
    if (points.size() == most_points) {
        for (std::size_t i = 0; i < most_points / 2; ++i) {
            points[i] = {points[2 * i + 1].date,
                         (points[2 * i].value + points[2 * i + 1].value) / 2};
        }
        points.resize(most_points / 2);
        per_point *= 2;
    }
    points.push_back(next);
    in_last = 1;
}

void Totals::add(const RecordOutline& game, std::span<const Statistic> statistics) {
    last_id = game.id;
    summary.add(game.ending, game.help, game.score);
    const bool won = game.ending == Ending::won && game.help == Help::none;
    if (game.help == Help::none) {
        add_recent(recent_results, won ? 1 : 0);
        win_rates.add({game.ended_at, mean_of(recent_results).value()});
    }
    if (won && game.score) {
        add_recent(recent_scores, static_cast<double>(*game.score));
        scores.add({game.ended_at, recent_scores.back()});
        add_to_top_ten(top_ten, {game.id, *game.score, game.ended_at});
    }
    counts.resize(statistics.size());
    if (game.help != Help::none || (!won && game.ending != Ending::lost)) {
        return;
    }
    for (std::size_t i = 0; i < statistics.size(); ++i) {
        const CountedGame counted{won ? Status::won : Status::lost, game.figures};
        if (statistics[i].kind == Statistic::Kind::pattern_millis) {
            const std::string id(statistics[i].id);
            counts[i].games += static_cast<int>(counted.figure("seen-" + id).value_or(0));
            counts[i].value += counted.figure("wait-" + id).value_or(0);
        } else if (const auto value = statistics[i].value_of(counted)) {
            add_to_count(counts[i], statistics[i].kind, *value);
        }
    }
}

Progress Totals::progress(std::span<const Statistic> statistics) const {
    Progress found{summary, top_ten, mean_of(recent_scores), mean_of(recent_results),
                   (scores.points.empty() ? win_rates : scores).points};
    found.statistics.resize(statistics.size());
    for (std::size_t i = 0; i < std::min(counts.size(), statistics.size()); ++i) {
        const Statistic::Kind kind = statistics[i].kind;
        // A pattern that was met once or twice says little.
        if (const auto [value, games] = counts[i];
            games >= (kind == Statistic::Kind::pattern_millis ? 5 : 1)) {
            const bool is_mean =
                kind == Statistic::Kind::share || kind == Statistic::Kind::pattern_millis;
            found.statistics[i] = is_mean ? value / games : value;
        }
    }
    return found;
}

}  // namespace noripan
