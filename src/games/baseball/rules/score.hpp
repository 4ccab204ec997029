#pragma once

#include <string_view>

namespace noripan::baseball {

struct Score {
    int strikes = 0;
    int balls = 0;

    bool operator==(const Score&) const = default;
};

enum class Call { miss, ball, strike };

/// Each place of the guess is scored alone, so a repeated digit can count twice.
constexpr Call call_at(std::size_t place, std::string_view secret, std::string_view guess) {
    if (guess[place] == secret[place]) {
        return Call::strike;
    }
    return secret.find(guess[place]) != std::string_view::npos ? Call::ball : Call::miss;
}

/// Adds to `total` place by place, and calls `counted` with each place.
template <class Counted>
constexpr void add_up(Score& total, std::string_view secret, std::string_view guess,
                      const Counted& counted) {
    for (std::size_t place = 0; place < guess.size(); ++place) {
        const Call call = call_at(place, secret, guess);
        total.strikes += call == Call::strike ? 1 : 0;
        total.balls += call == Call::ball ? 1 : 0;
        counted(static_cast<int>(place));
    }
}

constexpr Score score(std::string_view secret, std::string_view guess) {
    Score total;
    add_up(total, secret, guess, [](int /*place*/) {});
    return total;
}

}  // namespace noripan::baseball
