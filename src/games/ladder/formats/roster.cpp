#include "games/ladder/formats/roster.hpp"

#include <algorithm>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "games/ladder/formats/list_rows.hpp"

namespace noripan::ladder {

std::vector<std::string> Roster::names() const {
    return gather(*this, {}).names;
}

std::optional<std::size_t> Roster::find_column(std::string_view choice) const {
    const std::string wanted = ascii_lower(tidy_line(choice));
    for (std::size_t place = 0; place < columns.size() && !wanted.empty(); ++place) {
        if (ascii_lower(columns[place].label()) == wanted ||
            columns[place].number == parse_count(wanted)) {
            return place;
        }
    }
    return std::nullopt;
}

bool Roster::is_mostly_empty(std::size_t column) const {
    const auto has_value = [&](const Entry& entry) {
        return entry.is_person() && !cell_at(entry.details, column).empty();
    };
    return 2 * std::ranges::count_if(entries, has_value) <=
           std::ranges::count_if(entries, &Entry::is_person);
}

Roster corrected(Roster roster, const Corrections& corrections) {
    for (Entry& entry : roster.entries) {
        if (const auto found = corrections.find(entry.key); found != corrections.end()) {
            entry.confirmed = found->second.is_person;
            entry.name = found->second.name.empty() ? entry.name : found->second.name;
        }
    }
    return roster;
}

std::string write_corrections(const Corrections& corrections) {
    std::string text;
    for (const auto& [key, correction] : corrections) {
        text += key + (correction.is_person ? "\tin\t" : "\tout\t") + correction.name + '\n';
    }
    return text;
}

Corrections read_corrections(std::string_view text) {
    Corrections corrections;
    while (!text.empty()) {
        std::string_view line = take_until(text, '\n');
        Correction& correction = corrections[std::string(take_until(line, '\t'))];
        correction.is_person = take_until(line, '\t') == "in";
        correction.name = line;
    }
    return corrections;
}

std::string write_pairs(const Pairs& pairs) {
    std::string text;
    for (const auto& [one, other] : pairs) {
        text.append(one).append("\t").append(other).append("\n");
    }
    return text;
}

Pairs read_pairs(std::string_view text) {
    Pairs pairs;
    while (!text.empty()) {
        std::string_view line = take_until(text, '\n');
        const std::string_view one = take_until(line, '\t');
        pairs.emplace_back(one, line);
    }
    return pairs;
}

Group gather(const Roster& roster, const Attendance& attendance) {
    Group group;
    Conditions& conditions = group.conditions;
    std::map<std::string, int> place_of;
    for (const Entry& entry : roster.entries) {
        if (!entry.is_person()) {
            continue;
        }
        if (attendance.absent.contains(entry.key)) {
            ++group.occasion.absent;
            continue;
        }
        place_of[entry.key] = static_cast<int>(group.names.size());
        group.names.push_back(entry.name);
        if (attendance.balanced_column) {
            conditions.values.push_back(
                ascii_lower(cell_at(entry.details, *attendance.balanced_column)));
        }
    }
    if (attendance.balanced_column) {
        conditions.balanced_on = excerpt(roster.columns[*attendance.balanced_column].label());
    }
    for (const auto& [one, other] : attendance.apart) {
        if (place_of.contains(one) && place_of.contains(other)) {
            const std::pair<int, int> pair = std::minmax(place_of[one], place_of[other]);
            if (std::ranges::count(conditions.apart, pair) == 0) {
                conditions.apart.push_back(pair);
            }
        }
    }
    conditions.pairs_apart = static_cast<int>(conditions.apart.size());
    return group;
}

}  // namespace noripan::ladder
