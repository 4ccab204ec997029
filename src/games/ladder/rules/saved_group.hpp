#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/date.hpp"

namespace noripan::ladder {

/// What a group remembers of a draw, as far as it has been revealed. One without shares is the
/// resetting of a rota.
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
    /// Those who had their turn in it. Empty unless it was made by turns.
    std::vector<std::string> picked;
    /// Turns count anew from this draw.
    bool starts_round = false;
    bool all_revealed = true;
    std::string rota;
    /// If it starts a round: who is still owed a turn of the one before.
    std::vector<std::string> kept_turns;

    bool operator==(const PastDraw&) const = default;
};

/// One of a group, as its past draws may know them.
struct Regular {
    /// What they are called now, and then what they may have been called.
    std::vector<std::string> names;
    bool is_here = true;
};

/// A list of people that the player keeps under a name.
struct SavedGroup {
    /// Version 4 of the database kept every column of a roster. Such a group stays `whole` until
    /// the player answers whether to forget those that are not used.
    enum class Extent { trimmed, whole, whole_by_choice };

    /// A list, or a table.
    std::string names;
    /// Which column of such a table holds the names.
    std::string column;
    // In the game's own notation.
    std::string corrections;
    std::string kept_apart;
    std::string balanced_on;
    /// The oldest first. Saving a group takes none away.
    std::vector<PastDraw> draws;
    Extent extent = Extent::trimmed;

    bool operator==(const SavedGroup&) const = default;
};

using SavedGroups = std::map<std::string, SavedGroup, std::less<>>;

struct GroupDraw {
    std::string group_name;
    PastDraw draw;
};

}  // namespace noripan::ladder
