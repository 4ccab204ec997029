#pragma once

#include "games/all.hpp"

namespace noripan {

/// A stored setup in the player's words. Empty where the preset's name says it all.
inline std::string describe_setup(Language in, GameChoice choice, std::string_view stored) {
    return std::visit(
        [&]<class G>(G /*game*/) {
            const auto setup = G::read_setup(stored);
            return setup ? describe(in, *setup) : std::string(stored);
        },
        choice);
}

/// Empty for a record without any.
inline std::string describe_figures(Language in, GameChoice choice, const NamedFigures& figures) {
    return std::visit(
        [&]<class G>(G game) {
            if constexpr (G::has.figures) {
                return figures.empty() ? "" : describe_figures(in, game, figures);
            }
            return std::string();
        },
        choice);
}

/// By its place in `categories_of`.
inline const Label& category_label(GameChoice game, std::size_t place) {
    const About& words = about(game);
    return place < words.presets.size() ? words.presets[place]
                                        : words.more_categories[place - words.presets.size()];
}

}  // namespace noripan
