#pragma once

#include "base/phrase.hpp"

// What only a screen reader says.

namespace noripan::ladder::spoken {

inline constexpr Phrase<int> board{"{} rails", "세로줄 {}개"};
inline constexpr Label keys{
    "Left and Right choose a name, and Enter follows its path. S reads the results so far.",
    "왼쪽과 오른쪽으로 이름을 고르고, 엔터로 길을 따라가요. S는 지금까지의 결과를 읽어요."};
inline constexpr Label exercise_keys{
    "Left and Right choose, and Enter answers. B reads the rungs.",
    "왼쪽과 오른쪽으로 고르고, 엔터로 답해요. B는 가로줄을 읽어요."};
/// By `Rung`.
inline constexpr std::array rungs{Label{"no rung", "가로줄 없음"}, Label{"rung", "가로줄"},
                                  Label{"rung falling right", "오른쪽으로 내려가는 줄"},
                                  Label{"rung falling left", "왼쪽으로 내려가는 줄"}};
inline constexpr Phrase<int, int> between{"between rails {} and {}", "{}번과 {}번 줄 사이"};
inline constexpr Phrase<int> row{"row {}", "{}층"};
inline constexpr Phrase<std::string, int> on_rail{"{}, rail {}", "{}, {}번 줄"};
inline constexpr Label hidden_result{"hidden result", "가려진 결과"};
inline constexpr Phrase<std::string, std::string> reaches{"{} reaches {}", "{}: {}"};

}  // namespace noripan::ladder::spoken
