#pragma once

#include "games/ladder/rules/game.hpp"
#include "games/module.hpp"
#include "toolkit/widgets/scroll.hpp"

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

/// The presets and the chosen one's own controls. Returns the room that they leave.
Rect stakes_controls(ui::Ui& ui, Stakes& stakes, ui::Scroll& own_scroll, Rect area);

/// "Pays! · Safe ×7"
std::string summary_of(const std::vector<std::string>& results);

}  // namespace noripan::ladder
