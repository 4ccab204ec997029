#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/date.hpp"

namespace noripan {

/// What a group remembers of a draw, as far as it has been revealed.
struct PastDraw {
    /// Those who got one result.
    struct Share {
        std::string result;
        std::vector<std::string> names;

        bool operator==(const Share&) const = default;
    };

    std::string seal;
    Day day;
    std::string title;
    std::vector<Share> shares;
    /// Empty unless it picked exactly one person.
    std::string picked;
    /// Turns count anew from this draw.
    bool starts_round = false;
    bool all_revealed = true;

    bool operator==(const PastDraw&) const = default;
};

/// A list of people that the player keeps under a name.
struct SavedGroup {
    /// As it was typed or pasted, which may be a whole table.
    std::string names;
    /// Which column of such a table holds the names.
    std::string column;
    // In the game's own notation.
    std::string corrections;
    std::string kept_apart;
    std::string balanced_on;
    /// The oldest first. Saving a group takes none away.
    std::vector<PastDraw> draws;

    bool operator==(const SavedGroup&) const = default;
};

using SavedGroups = std::map<std::string, SavedGroup, std::less<>>;

struct GroupDraw {
    std::string group_name;
    PastDraw draw;
};

}  // namespace noripan
