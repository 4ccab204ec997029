#include <algorithm>

#include "games/mines/rules/game.hpp"

namespace noripan::mines {

std::string_view Game::preset_of(const Setup& setup) {
    for (const Level& level : levels) {
        if (level.board == setup.board) {
            return level.name;
        }
    }
    return custom_preset;
}

Setup Game::with_preset(Setup setup, std::string_view preset) {
    constexpr Board first_custom_board{{20, 14}, 45};
    if (preset_of(setup) != preset) {
        setup.board = first_custom_board;
    }
    for (const Level& level : levels) {
        if (level.name == preset) {
            setup.board = level.board;
        }
    }
    return setup;
}

Traits Game::traits(const Setup& setup) {
    return {.recorded = setup.origin != Origin::imported,
            .slow_deal = setup.no_guess && preset_of(setup) == custom_preset};
}

Setup Game::renewed(const Setup& setup) {
    // A new game gets new mines, wherever the last one's came from.
    return {setup.board, setup.first_click, setup.no_guess};
}

std::string_view Game::category_of(const Setup& setup) {
    const auto place = std::ranges::find(presets, preset_of(setup)) - presets.begin();
    // Another program's replay does not say which rule it was played under.
    const bool is_usual =
        setup.first_click == FirstClick::opening || setup.origin == Origin::imported;
    const int rule = setup.no_guess ? 1 : (is_usual ? 0 : 1 + static_cast<int>(setup.first_click));
    constexpr int race = 4;
    return categories[place + (setup.race ? race : rule) * presets.size()];
}

Game::Transcript Game::challenge(std::string_view name) {
    // The layout depends on the first click, so everyone gets the same one.
    const bool easy = name == challenges.front();
    return {with_preset({.no_guess = true}, easy ? "easy" : "intermediate"),
            {{Touch{Touch::Kind::open, easy ? Cell{4, 4} : Cell{7, 7}}}}};
}

}  // namespace noripan::mines
