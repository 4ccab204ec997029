#pragma once

#include "games/module.hpp"

namespace noripan::inarow {

struct ScoredSide {
    /// The end of its count's id in the UI map.
    std::string_view id;
    std::string name;
    Colour colour;
};

/// Against the computer, the sides are called "You" and "Computer".
void score_card(ui::Ui& ui, ui::Column& column, std::string_view game, const Tally& tally,
                const std::array<ScoredSide, 2>& sides, std::optional<Side> computer);

}  // namespace noripan::inarow
