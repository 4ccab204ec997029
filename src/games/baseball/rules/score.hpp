#pragma once

#include <string_view>

namespace noripan::baseball {

struct Score {
    int strikes = 0;
    int balls = 0;

    bool operator==(const Score&) const = default;
};

/// Each place of the guess is scored alone, so a repeated digit can count twice.
constexpr Score score(std::string_view secret, std::string_view guess) {
    Score total;
    for (std::size_t place = 0; place < guess.size(); ++place) {
        if (guess[place] == secret[place]) {
            ++total.strikes;
        } else if (secret.find(guess[place]) != std::string_view::npos) {
            ++total.balls;
        }
    }
    return total;
}

}  // namespace noripan::baseball
