#include "shell/text/records.hpp"

#include <cmath>

namespace noripan::text {

std::string describe_mean(Language in, Measure measure, double score) {
    return measure == Measure::time ? describe_score(in, measure, std::llround(score))
                                    : Phrase<double>{"{:.1f} tries", "{:.1f}번"}(in, score);
}

std::string percent(std::optional<double> part) {
    return part ? fmt::format("{:.0f}%", *part * 100) : "-";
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
