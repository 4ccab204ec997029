#include "store/csv.hpp"

#include <fmt/format.h>

#include "base/csv.hpp"

namespace noripan::store {

std::string records_as_csv(const std::vector<Record>& records) {
    std::string csv =
        std::string(csv_mark) + "ended,game,preset,setup,result,assisted,time_ms,tries,seed\r\n";
    for (const Record& record : records) {
        const auto score_if = [&](Measure measure) {
            const auto score = score_in(record, measure);
            return score ? std::to_string(*score) : "";
        };
        csv += fmt::format("{},{},{},{},{},{},{},{},{}\r\n", iso_utc(record.ended_at),
                           csv_text(record.game), csv_text(record.preset), csv_text(record.setup),
                           ending_names[record.ending], record.assisted(), score_if(Measure::time),
                           score_if(Measure::tries), csv_text(record.seed.value_or("")));
    }
    return csv;
}

}  // namespace noripan::store
