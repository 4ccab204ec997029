#pragma once

#include <string>

#include "base/phrase.hpp"

/// The words of an ending, and of the people who play.
namespace noripan::text {

inline constexpr Label again{"Again", "한 판 더"};
inline constexpr Label rematch_note{"The other player begins.", "이번에는 순서를 바꿔요."};
inline constexpr Label copy_result{"Copy result", "결과 복사"};
inline constexpr Label copied{"Copied", "복사했어요"};
inline constexpr Label details{"Details", "자세히"};

inline constexpr Label first_win{"First win", "첫 승리"};
inline constexpr Label new_best{"New best", "신기록"};
inline constexpr Phrase<std::string> faster{"{} faster", "{} 단축"};
inline constexpr Counted fewer_tries{"{} try fewer", {"{} tries fewer", "{}번 줄였어요"}};
inline constexpr Phrase<int, int> rank{"No. {} of your {} wins", "내 승리 {1}판 중 {0}위"};
inline constexpr Phrase<int> win_streak{"{} wins in a row", "{}연승"};
inline constexpr Label with_help{"With help, so it sets no record",
                                 "도움을 받아서 최고 기록에는 들어가지 않아요"};

inline constexpr Label you{"You", "나"};
inline constexpr Label player{"Player", "플레이어"};
inline constexpr Phrase<std::string> person_won{"{} wins!", "{} 승리!"};

}  // namespace noripan::text
