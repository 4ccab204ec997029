#pragma once

#include "base/language.hpp"
#include "games/ladder/rules/game.hpp"
#include "games/ladder/rules/group.hpp"

namespace noripan::ladder {

/// What a draw decides: the presets that fill in its results.
struct Stakes {
    enum class Kind { pay, win, order, teams, bill, own };
    static constexpr Names<Kind, 6> kind_names{{"pay", "win", "order", "teams", "bill", "own"}};

    Kind kind = Kind::pay;
    int chosen = 1;
    int teams = 2;
    /// Otherwise by number.
    bool by_size = false;
    int team_size = 4;
    /// They are called groups, as in a class.
    bool as_groups = false;
    /// As typed.
    std::string total;
    std::string own_results;

    bool picks() const { return kind == Kind::pay || kind == Kind::win; }
};

struct StakesError {
    std::string sentence;
};

Result<std::vector<std::string>, StakesError> results_for(Language in, const Stakes& stakes,
                                                          int players);

/// Fills a group's results in, unless it has them already and there are no stakes, and checks it.
Result<Group, StakesError> with_results(Language in, Group group,
                                        const std::optional<Stakes>& stakes);

/// "Pays! · Safe ×7"
std::string summary_of(const std::vector<std::string>& results);

}  // namespace noripan::ladder
