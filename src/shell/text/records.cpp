#include "shell/text/records.hpp"

namespace noripan::text {

std::string describe_score(Language in, Measure measure, std::int64_t score) {
    if (measure == Measure::time) {
        return Phrase<double>{"{:.2f} s", "{:.2f}초"}(in, static_cast<double>(score) / 1000);
    }
    return Counted{"{} try", {"{} tries", "{}번"}}(in, static_cast<int>(score));
}

std::string describe_score(Language in, const Record& record) {
    for (const Measure measure : {Measure::time, Measure::tries}) {
        if (const auto score = score_in(record, measure)) {
            return describe_score(in, measure, *score);
        }
    }
    return "";
}

}  // namespace noripan::text
