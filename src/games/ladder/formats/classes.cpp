#include "games/ladder/formats/classes.hpp"

#include <algorithm>

#include "base/parse.hpp"
#include "games/ladder/formats/list_rows.hpp"
#include "games/ladder/formats/list_words.hpp"

namespace noripan::ladder {
namespace {

std::optional<std::size_t> column_headed(const Roster& roster,
                                         bool (*is_heading)(const std::string&)) {
    const auto found = std::ranges::find_if(roster.columns, is_heading, &RosterColumn::heading);
    return found != roster.columns.end() ? std::optional(found - roster.columns.begin())
                                         : std::nullopt;
}

std::vector<SchoolClass> parted_by(const Roster& roster, std::optional<std::size_t> grade,
                                   std::size_t column) {
    std::vector<SchoolClass> classes;
    std::map<std::string, std::size_t> place_of;
    for (std::size_t place = 0; place < roster.entries.size(); ++place) {
        const Entry& entry = roster.entries[place];
        if (entry.is_person()) {
            const std::string name = joined(
                {grade ? cell_at(entry.details, *grade) : "", cell_at(entry.details, column)}, "-");
            const auto [found, is_new] = place_of.try_emplace(name, classes.size());
            if (is_new) {
                classes.push_back({name.empty() ? "-" : name});
            }
            classes[found->second].people.push_back(place);
        }
    }
    return classes;
}

}  // namespace

std::vector<SchoolClass> classes_in(const Roster& roster) {
    constexpr std::size_t most_classes = 100;
    const auto column = column_headed(roster, is_class_heading);
    auto grade = column_headed(roster, is_grade_heading);
    grade = grade && parted_by(roster, {}, *grade).size() > 1 ? grade : std::nullopt;
    if (!column && !grade) {
        return {};
    }
    const std::vector classes =
        column ? parted_by(roster, grade, *column) : parted_by(roster, {}, *grade);
    return classes.size() > 1 && classes.size() <= most_classes ? classes
                                                                : std::vector<SchoolClass>();
}

std::string list_of(const Roster& roster, const SchoolClass& chosen) {
    std::string text;
    for (const RosterColumn& column : roster.columns) {
        text += quoted_if_needed(column.heading) + '\t';
    }
    text += is_korean(roster.entries[chosen.people.front()].name) ? "이름\n" : "Name\n";
    for (const std::size_t place : chosen.people) {
        const Entry& entry = roster.entries[place];
        for (std::size_t column = 0; column < roster.columns.size(); ++column) {
            text += quoted_if_needed(cell_at(entry.details, column)) + '\t';
        }
        text += quoted_if_needed(entry.name) + '\n';
    }
    return text;
}

}  // namespace noripan::ladder
