#pragma once

#include "games/all.hpp"

namespace noripan::ui {

inline Icon icon_of(GameChoice game) {
    return std::visit([]<class G>(G) -> Icon { return ViewFor<G>::icon; }, game);
}

/// A white icon stands out on it in every theme.
inline Colour badge_colour_of(GameChoice game) {
    return std::visit([]<class G>(G) -> Colour { return ViewFor<G>::badge_colour; }, game);
}

}  // namespace noripan::ui
