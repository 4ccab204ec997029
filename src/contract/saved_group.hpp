#pragma once

#include <functional>
#include <map>
#include <string>

namespace noripan {

/// A list of people that the player keeps under a name.
struct SavedGroup {
    /// As it was typed or pasted, which may be a whole table.
    std::string names;
    /// Which column of such a table holds the names.
    std::string column;

    bool operator==(const SavedGroup&) const = default;
};

using SavedGroups = std::map<std::string, SavedGroup, std::less<>>;

}  // namespace noripan
