// One list may hold a whole year's classes.
#pragma once

#include "games/ladder/formats/roster.hpp"

namespace noripan::ladder {

struct SchoolClass {
    /// As the list has it, such as "2반", or "3-2" if it has several grades.
    std::string name;
    /// The places of its people among the entries.
    std::vector<std::size_t> people;
};

/// None unless a column parts the people into several.
std::vector<SchoolClass> classes_in(const Roster& roster);

/// That class alone, as a table with all of the roster's columns. Its names are in one more.
std::string list_of(const Roster& roster, const SchoolClass& chosen);

}  // namespace noripan::ladder
