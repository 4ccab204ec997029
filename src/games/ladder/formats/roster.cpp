#include "games/ladder/formats/roster.hpp"

#include <algorithm>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "games/ladder/formats/list_rows.hpp"
#include "games/ladder/formats/list_words.hpp"

namespace noripan::ladder {
namespace {

std::string with_number(const Entry& entry) {
    const auto number = row_number(entry.number);
    const std::string longer =
        entry.name + " (" + (number ? std::to_string(*number) : entry.number) + ')';
    return entry.number.empty() || to_code_points(longer).size() > longest_label ? entry.name
                                                                                 : longer;
}

}  // namespace

std::vector<std::string> Roster::names() const {
    std::vector<std::string> all;
    for (const Entry& entry : entries) {
        if (entry.is_person()) {
            all.push_back(entry.name);
        }
    }
    return all;
}

std::vector<std::string> Roster::labels() const {
    std::map<std::string_view, int> sharing;
    for (const Entry& entry : entries) {
        sharing[entry.name] += entry.is_person() ? 1 : 0;
    }
    std::vector<std::string> all;
    for (const Entry& entry : entries) {
        const bool needs_number = entry.is_person() && sharing[entry.name] > 1;
        all.push_back(needs_number ? with_number(entry) : entry.name);
    }
    return all;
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
        } else if (corrections.contains(entry.numbered_key())) {
            entry.confirmed = false;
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

std::vector<Regular> regulars_of(const Roster& roster, const std::set<std::string>& absent) {
    const std::vector<std::string> labels = roster.labels();
    std::vector<Regular> people;
    for (std::size_t place = 0; place < labels.size(); ++place) {
        if (const Entry& entry = roster.entries[place]; entry.is_person()) {
            const std::string as_read = entry.key.substr(0, entry.key.rfind('#'));
            people.push_back({{labels[place], entry.name, as_read, with_number(entry)},
                              !absent.contains(entry.key)});
        }
    }
    return people;
}

Group gather(const Roster& roster, const Attendance& attendance) {
    Group group;
    Conditions& conditions = group.conditions;
    std::map<std::string, int> place_of;
    const std::vector<std::string> labels = roster.labels();
    for (std::size_t place = 0; place < labels.size(); ++place) {
        const Entry& entry = roster.entries[place];
        if (!entry.is_person()) {
            continue;
        }
        if (attendance.absent.contains(entry.key)) {
            ++group.occasion.absent;
            continue;
        }
        place_of[entry.key] = static_cast<int>(group.names.size());
        group.names.push_back(labels[place]);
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
