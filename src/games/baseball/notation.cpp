#include <algorithm>

#include "core/overloaded.hpp"
#include "games/baseball/game.hpp"

namespace noripan::baseball {

std::string Game::write_setup(const Setup& setup) {
    return std::string(preset_of(setup));
}

std::optional<Setup> Game::read_setup(std::string_view text) {
    if (std::ranges::count(presets, text) == 0) {
        return std::nullopt;
    }
    return with_preset({}, text);
}

std::string Game::write_move(const Move& move) {
    return std::visit(Overloaded{
                          [](const Guess& guess) { return "guess " + guess.digits; },
                          [](GiveUp) { return std::string("give-up"); },
                          [](const Secret& secret) { return "secret " + secret.digits; },
                      },
                      move);
}

std::optional<Move> Game::read_move(std::string_view text) {
    if (text == "give-up") {
        return GiveUp{};
    }
    const std::string_view word = take_word(text);
    if (word == "guess") {
        return Guess{std::string(text)};
    }
    if (word == "secret") {
        return Secret{std::string(text)};
    }
    return std::nullopt;
}

}  // namespace noripan::baseball
