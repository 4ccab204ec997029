#pragma once

#include "base/language.hpp"
#include "games/ladder/rules/game.hpp"

namespace noripan::ladder {

/// What a draw decides: the presets that fill in its results.
struct Stakes {
    enum class Kind { pay, win, order, teams, bill, own };
    static constexpr Names<Kind, 6> kind_names{{"pay", "win", "order", "teams", "bill", "own"}};

    Kind kind = Kind::pay;
    int chosen = 1;
    int teams = 2;
    /// As typed.
    std::string total;
    std::string own_results;
};

struct StakesError {
    std::string sentence;
};

Result<std::vector<std::string>, StakesError> results_for(Language in, const Stakes& stakes,
                                                          int players);

/// "Pays! · Safe ×7"
std::string summary_of(const std::vector<std::string>& results);

}  // namespace noripan::ladder
