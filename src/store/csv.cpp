#include "store/csv.hpp"

#include <fmt/core.h>

#include "core/unicode.hpp"

namespace noripan::store {

std::string csv_text(std::string_view text) {
    const bool formula = trim(fold_look_alikes(text)).find_first_of("=+-@") == 0 ||
                         text.find_first_of("\t\r\n") == 0;
    std::string field = formula ? "'" : "";
    for (const char c : to_utf8(to_code_points(text))) {
        field.append(c == '"' ? 2 : 1, c);
    }
    // Semicolons and tabs too, since some locales split on them.
    return field.find_first_of("\",;\t\r\n") == std::string::npos ? field : '"' + field + '"';
}

std::string records_as_csv(const std::vector<Record>& records) {
    std::string csv = "\uFEFFended,game,preset,setup,result,assisted,time_ms,tries,seed\r\n";
    for (const Record& record : records) {
        const auto score_if = [&](Measure measure) {
            const auto score = score_in(record, measure);
            return score ? std::to_string(*score) : "";
        };
        csv += fmt::format("{},{},{},{},{},{},{},{},{}\r\n", iso_utc(record.ended_at),
                           csv_text(record.game), csv_text(record.preset), csv_text(record.setup),
                           ending_names[record.ending], record.assisted, score_if(Measure::time),
                           score_if(Measure::tries), csv_text(record.seed.value_or("")));
    }
    return csv;
}

}  // namespace noripan::store
