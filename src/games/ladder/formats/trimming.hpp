// A school's roster says much about each pupil. This keeps only what a draw needs of it.
#pragma once

#include "games/ladder/formats/roster.hpp"
#include "games/ladder/rules/saved_group.hpp"

namespace noripan::ladder {

/// A list's text, and how to read it.
struct TrimmedList {
    std::string text;
    std::string column;
    Corrections corrections;
};

/// The names, the numbers if there are namesakes, and the one column that is in use, as a list that
/// reads as the same people. None if the roster holds nothing else. It is taken as it was read,
/// without its corrections.
std::optional<TrimmedList> trimmed(const Roster& roster, const Corrections& corrections,
                                   std::optional<std::size_t> used_column);

/// Version 4 of the database has contacts and ids in the names of a group's draws, corrections and
/// pairs. This takes them off, as reading the group's list does.
SavedGroup with_plain_names(SavedGroup group);

}  // namespace noripan::ladder
