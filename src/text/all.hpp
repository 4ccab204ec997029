#pragma once

#include "games/all.hpp"
#include "text/baseball.hpp"
#include "text/ladder.hpp"
#include "text/mines.hpp"
#include "text/tictactoe.hpp"

namespace noripan {

inline const About& about(GameChoice choice) {
    return std::visit([](auto game) -> const About& { return about(game); }, choice);
}

/// By its place in `categories_of`.
inline const Label& category_label(GameChoice game, std::size_t place) {
    const About& words = about(game);
    return place < words.presets.size() ? words.presets[place]
                                        : words.more_categories[place - words.presets.size()];
}

}  // namespace noripan
