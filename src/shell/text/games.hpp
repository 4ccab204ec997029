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

inline const Label& category_label(GameChoice game, std::string_view category) {
    const About& words = about(game);
    const auto names = categories_of(game);
    return (words.categories.empty()
                ? words.presets
                : words.categories)[std::ranges::find(names, category) - names.begin()];
}

}  // namespace noripan
