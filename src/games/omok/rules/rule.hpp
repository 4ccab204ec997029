#pragma once

#include <optional>
#include <vector>

#include "base/parse.hpp"
#include "games/inarow/rules/position.hpp"

namespace noripan::omok {

using namespace inarow;

inline constexpr Side black = Side::first;
inline constexpr Side white = Side::second;

// The engine plays on these and all between, and so a record or a set-up position may have them.
inline constexpr int smallest_board = 5;
inline constexpr int largest_board = 20;

enum class Rule { freestyle, standard, korean, renju };
inline constexpr Names<Rule, 4> rule_names{{"freestyle", "standard", "korean", "renju"}};
inline constexpr std::array every_rule{Rule::freestyle, Rule::standard, Rule::korean, Rule::renju};

constexpr Goal goal_of(Rule rule) {
    return {5, {rule == Rule::freestyle, rule == Rule::freestyle || rule == Rule::renju}};
}

constexpr bool has_bans(Rule rule, Side side) {
    return rule == Rule::korean || (rule == Rule::renju && side == black);
}

enum class Foul { double_three, double_four, overline };

/// Why a side may not play on a free point, if it may not.
std::optional<Foul> foul_at(const Marks& marks, Cell point, Side side, Rule rule);

struct Ban {
    Cell point;
    Foul foul;

    bool operator==(const Ban&) const = default;
};

/// Every point that a side may not play, row by row.
std::vector<Ban> bans_of(const Marks& marks, Side side, Rule rule);

}  // namespace noripan::omok
