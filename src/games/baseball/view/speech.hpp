#pragma once

#include "contract/scene.hpp"
#include "games/baseball/rules/game.hpp"
#include "toolkit/ui.hpp"

// The scoreboards, for a screen reader.

namespace noripan::baseball {

/// "4 0 7", which is not read as hundreds.
std::string digit_by_digit(std::string_view digits);

/// "4 0 7: 1 strike, 2 balls"
std::string try_in_words(const ui::Ui& ui, const Try& attempt);

/// Says each new try of a side once, and answers the keys that ask about them.
class TrySpeech {
public:
    void follow(ui::Ui& ui, const Scene<Game>& scene, Side side);

private:
    std::optional<std::size_t> seen_;
};

}  // namespace noripan::baseball
