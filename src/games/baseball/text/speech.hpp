#pragma once

#include "base/phrase.hpp"

// What only a screen reader says.

namespace noripan::baseball::spoken {

inline constexpr Label keys{
    "Type the digits, then Enter. L reads the last try, B all of them, S the state.",
    "숫자를 적고 엔터를 눌러요. L은 마지막 시도, B는 모든 시도, S는 상황을 읽어요."};
inline constexpr Label guess{"Your guess", "내 숫자"};
inline constexpr Label secret{"Your secret", "내 비밀 숫자"};
inline constexpr Counted strikes{"{} strike", {"{} strikes", "{} 스트라이크"}};
inline constexpr Counted balls{"{} ball", {"{} balls", "{} 볼"}};
inline constexpr Label nothing{"no match", "맞은 숫자 없음"};
inline constexpr Label no_tries{"No tries yet", "아직 던지지 않았어요"};
inline constexpr Counted tries{"{} try so far", {"{} tries so far", "{}번 던졌어요"}};
inline constexpr Phrase<int> memo_of{"Memo for {}", "{} 메모"};

}  // namespace noripan::baseball::spoken
