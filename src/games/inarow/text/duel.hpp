#pragma once

#include <array>

#include "base/phrase.hpp"

// What tic-tac-toe and Omok both say.

namespace noripan::inarow::duel_words {

/// In the order of `duel_presets`.
inline constexpr std::array presets{Label{"Two players", "둘이서"},
                                    Label{"Against the computer", "컴퓨터와 대결"}};

inline constexpr Phrase<std::string_view> to_move{"{} to move", "{} 차례"};
inline constexpr Phrase<std::string_view> your_move{"Your move ({})", "내 차례 ({})"};
inline constexpr Label computers_move{"The computer's move", "컴퓨터 차례"};
inline constexpr Label drawn{"Draw!", "무승부!"};
inline constexpr Phrase<std::string_view, int> won_in{"{} won on move {}", "{1}수 만에 {0} 승리"};

inline constexpr Label score{"Score", "점수"};
inline constexpr Label draws{"Draws", "무승부"};
inline constexpr Label you{"You", "나"};
inline constexpr Label computer{"Computer", "컴퓨터"};
inline constexpr Label you_play{"You play", "내 순서"};

}  // namespace noripan::inarow::duel_words
