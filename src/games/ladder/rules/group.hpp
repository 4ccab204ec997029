#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/date.hpp"

namespace noripan::ladder {

/// Of a name, a result or a title, in characters.
inline constexpr int longest_label = 60;
inline constexpr int max_pairs_apart = 20;

/// What a draw says about itself. None of it changes the outcome.
struct Occasion {
    std::string title;
    /// The saved group whose history it joins.
    std::string group_name;
    std::optional<Day> day;
    int absent = 0;

    bool operator==(const Occasion&) const = default;
};

/// What the outcome has to meet. People are given by their places among the names.
struct Conditions {
    /// The heading of the column that the teams are balanced on.
    std::string balanced_on;
    int pairs_apart = 0;
    /// In a pick by turns, how many have had theirs.
    std::optional<int> turns_had;
    /// Those still to have a turn, if no more are left than are picked. All of them are, and the
    /// others stand by for any places that remain.
    std::vector<int> last_turns;
    /// Those are instead the ones whose turns were kept, and the others still have theirs to come.
    bool round_goes_on = false;
    /// The duty whose turns these are. It may be empty.
    std::string rota;
    /// If this draw begins a round: who is owed a turn of the one before.
    std::vector<std::string> kept_turns;
    /// At most so many pairs are teammates again.
    std::optional<int> old_pairs;

    // Only the dealer gets these. No file holds them, so that none can give them away.
    /// Each person's value in the balanced column.
    std::vector<std::string> values;
    std::vector<std::pair<int, int>> apart;
    /// Each person's team last time. Whoever had none has one of their own.
    std::vector<std::string> last_teams;

    bool operator==(const Conditions&) const = default;
    bool shape_teams() const { return !balanced_on.empty() || pairs_apart > 0 || old_pairs; }
    /// Whether a swap or an added rung could break one.
    bool fix_paths() const { return shape_teams() || !last_turns.empty(); }
};

/// Who takes part in a draw, and for what. With no names, nobody has been entered yet.
struct Group {
    std::vector<std::string> names;
    std::vector<std::string> results;
    /// From 2 for a redraw.
    int draw_number = 1;
    Occasion occasion;
    Conditions conditions;

    bool operator==(const Group&) const = default;
};

enum class DrawKind { pick, teams, order, other };

/// Told from the results alone, so that typed ones and older files have a kind too.
DrawKind kind_of(const Group& group);
/// Each result once, in their order.
std::vector<std::string> distinct_results(const Group& group);
/// Whether a result is an exception, as "Pays!" is among many "Safe".
bool stands_out(const Group& group, const std::string& result);
/// How many get the first result, if all the others get one other. Otherwise 0.
int number_picked(const Group& group);

/// The fewest teams, and at least two, of which none has more than `size` people.
int teams_of_size(int people, int size);

}  // namespace noripan::ladder
