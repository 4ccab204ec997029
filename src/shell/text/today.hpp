#pragma once

#include <array>
#include <string>

#include "base/phrase.hpp"

/// The words of the Today page.
namespace noripan::text {

inline constexpr Label today{"Today", "오늘의 도전"};

inline constexpr std::array months{
    Label{"January", "1월"},  Label{"February", "2월"},  Label{"March", "3월"},
    Label{"April", "4월"},    Label{"May", "5월"},       Label{"June", "6월"},
    Label{"July", "7월"},     Label{"August", "8월"},    Label{"September", "9월"},
    Label{"October", "10월"}, Label{"November", "11월"}, Label{"December", "12월"}};
inline constexpr std::array weekdays{Label{"Sunday", "일요일"},   Label{"Monday", "월요일"},
                                     Label{"Tuesday", "화요일"},  Label{"Wednesday", "수요일"},
                                     Label{"Thursday", "목요일"}, Label{"Friday", "금요일"},
                                     Label{"Saturday", "토요일"}};
/// The weekday, the day and the month.
inline constexpr Phrase<std::string, unsigned, std::string> long_date{"{}, {} {}", "{2} {1}일 {0}"};
inline constexpr Phrase<std::string, int> month_of_year{"{} {}", "{1}년 {0}"};
inline constexpr Label earlier_month{"The month before", "지난달"};
inline constexpr Label later_month{"The month after", "다음 달"};
inline constexpr Label calendar_note{"Click a past day to play its games.",
                                     "지난 날짜를 누르면 그날 문제를 풀 수 있어요."};
inline constexpr Label day_solved{"Solved", "성공"};
inline constexpr Label day_played{"Played", "도전함"};

inline constexpr Counted day_streak{"{} day in a row", {"{} days in a row", "{}일 연속"}};
inline constexpr Label no_day_streak{"Play one to start a streak",
                                     "한 판 하면 연속 기록이 시작돼요"};

inline constexpr Phrase<std::string> todays{"Today's {}", "오늘의 {}"};
inline constexpr Phrase<std::string> easy_one{"Easy {}", "쉬운 {}"};
inline constexpr Label play_challenge{"Play", "도전하기"};
inline constexpr Label carry_on{"Carry on", "이어 하기"};
inline constexpr Label practise{"Play again", "다시 풀기"};
inline constexpr Label under_way{"Under way", "도전 중이에요"};
inline constexpr Phrase<std::string> solved_in{"Solved in {}", "{} 만에 성공했어요"};
inline constexpr Label solved_with_help{"Solved with help", "도움을 받아 풀었어요"};
inline constexpr Label not_solved{"Not this time", "이번에는 아쉬웠어요"};
inline constexpr Label attempt_spent{"The first attempt is used up", "첫 도전은 이미 썼어요"};

inline constexpr Label in_progress{"Games in progress", "하던 게임"};
inline constexpr Label nothing_in_progress{"A game that you leave halfway waits for you here.",
                                           "하다가 멈춘 게임은 여기서 이어 할 수 있어요."};

}  // namespace noripan::text
