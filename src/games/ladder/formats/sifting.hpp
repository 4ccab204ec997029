// Judges a list's entries by how they compare with each other.
#pragma once

#include "games/ladder/formats/roster.hpp"

namespace noripan::ladder {

// These two say whether anything came off.

/// Telephone numbers and addresses, unless they are all that people are called by.
bool take_contacts_off(std::vector<Entry>& entries);
/// Numbers such as "10101" beside most names, which become the entries' numbers.
bool take_ids_off(std::vector<Entry>& entries);

/// Leaves out totals, sections and page numbers, and takes markers such as "1." off the rest.
void leave_out_strays(std::vector<Entry>& entries);
/// Marks the names that may be none, and gives every entry its key.
void point_out_doubts(std::vector<Entry>& entries);

}  // namespace noripan::ladder
