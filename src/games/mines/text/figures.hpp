#pragma once

#include "base/phrase.hpp"
#include "games/mines/rules/game.hpp"

// The words of a game's figures and its review.

namespace noripan::mines {

/// With two decimals, or a dash.
std::string two_decimals(std::optional<double> ratio);

std::string describe_bbbv(Language in, const Figures& figures);
std::string describe_clicks(Language in, const Clicks& clicks);
std::string describe_terrain(Language in, const Figures& figures);
/// "3BV 127 · 2.58 3BV/s · IOE 0.84"
std::string headline(Language in, const Figures& figures);
/// All but the time.
std::string describe(Language in, const Figures& figures);
std::string describe_import(Language in, const Setup& setup);

/// For a list.
std::string name_of(Language in, const Gamble& gamble);
/// For the moment before it, with its cells marked.
std::string describe(Language in, const Gamble& gamble);

namespace words {

inline constexpr Label time{"Time", "시간"};
inline constexpr Label no_flags{"No flags", "깃발 없이"};
inline constexpr Label review_cut_short{"The board is too large to review every move.",
                                        "판이 너무 커서 모든 수를 살펴보지는 못했습니다."};

}  // namespace words
}  // namespace noripan::mines
