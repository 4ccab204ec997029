#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "state/records.hpp"

namespace noripan {

/// As much of a record as Progress needs.
struct RecordOutline {
    RecordId id = 0;
    Ending ending = Ending::abandoned;
    Help help = Help::none;
    std::optional<std::int64_t> score;
    CalendarTime ended_at;
    std::string_view figures;
};

/// Works out a Progress in one pass over the records, oldest first.
class ProgressBuilder {
public:
    explicit ProgressBuilder(std::span<const Statistic> statistics)
        : statistics_(statistics), totals_(statistics.size()) {}

    void add(const RecordOutline& game);
    Progress finish();

private:
    struct Total {
        double value = 0;
        int games = 0;
    };

    void rank(const RankedGame& win);
    void count(const CountedGame& game);

    std::span<const Statistic> statistics_;
    std::vector<Total> totals_;
    Progress progress_;
    std::vector<DatedValue> scores_;
    /// 1 for each win, and 0 for each other game that was no practice.
    std::vector<DatedValue> results_;
};

}  // namespace noripan
