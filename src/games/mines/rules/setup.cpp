#include <algorithm>
#include <string>
#include <vector>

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
            .slow_deal = setup.no_guess && (setup.level || preset_of(setup) == custom_preset)};
}

Setup Game::renewed(const Setup& setup) {
    // A new game gets new mines, wherever the last one's came from.
    return {.board = setup.board,
            .first_click = setup.first_click,
            .no_guess = setup.no_guess,
            .level = setup.level};
}

std::span<const std::string_view> Game::all_categories() {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> all;
        for (const std::string_view ending : category_endings) {
            for (const std::string_view preset : presets) {
                all.push_back(std::string(preset).append(ending));
            }
        }
        all.insert(all.end(), challenges.begin(), challenges.end());
        return all;
    }();
    static const std::vector<std::string_view> views(names.begin(), names.end());
    return views;
}

std::string_view Game::category_of(const Setup& setup) {
    // Another program's replay does not say which rule it was played under.
    const bool is_usual =
        setup.first_click == FirstClick::opening || setup.origin == Origin::imported;
    std::string name(preset_of(setup));
    if (setup.race) {
        name += "-race";
    } else if (setup.no_guess) {
        name += setup.level ? "-no-guess/level-" + std::to_string(static_cast<int>(*setup.level))
                            : "-no-guess";
    } else if (!is_usual) {
        name.append("/").append(first_click_names[setup.first_click]);
    }
    return *std::ranges::find(all_categories(), name);
}

Game::Transcript Game::challenge(std::string_view name) {
    // The layout depends on the first click, so everyone gets the same one.
    const bool easy = name == challenges.front();
    return {with_preset({.no_guess = true}, easy ? "easy" : "intermediate"),
            {{Touch{Touch::Kind::open, easy ? Cell{4, 4} : Cell{7, 7}}}}};
}

}  // namespace noripan::mines
