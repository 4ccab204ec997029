#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "state/records.hpp"

namespace noripan {

/// As much of a record as Totals needs.
struct RecordOutline {
    RecordId id = 0;
    Ending ending = Ending::abandoned;
    Help help = Help::none;
    std::optional<std::int64_t> score;
    CalendarTime ended_at;
    std::string_view figures;
};

/// Values over time, kept in a bounded space: the longer it gets, the more go into each point.
struct Series {
    std::vector<DatedValue> points;
    int per_point = 1;
    /// How many the last point has.
    int in_last = 0;

    void add(DatedValue next);
};

/// What a run of records adds up to. It stays small however many there are, so it can be stored
/// and carried on later.
struct Totals {
    struct Count {
        double value = 0;
        int games = 0;
    };

    RecordId last_id = 0;
    Summary summary;
    std::map<std::string, Summary, std::less<>> setups;
    std::vector<RankedGame> top_ten;
    /// A result is 1 for a win and 0 for any other unassisted game.
    std::vector<double> recent_scores;
    std::vector<double> recent_results;
    Series scores;
    Series win_rates;
    /// One for each of the game's statistics.
    std::vector<Count> counts;

    /// Oldest first. It leaves `setups` to the caller.
    void add(const RecordOutline& game, std::span<const Statistic> statistics);
    Progress progress(std::span<const Statistic> statistics) const;
};

}  // namespace noripan
