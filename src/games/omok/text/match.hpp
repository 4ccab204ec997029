#pragma once

#include "base/phrase.hpp"
#include "games/omok/rules/state.hpp"

// Clocks, opening rules, resigning and draws.
namespace noripan::omok {

std::string name_of(Language in, OpeningRule opening);
/// "Kagetsu (direct 4)"
std::string name_of(Language in, NamedOpening opening);
/// "5 min + 5 s"
std::string describe(Language in, const TimeControl& time);
/// "4:59", or "0:27 ×3" in 초읽기.
std::string describe(const ClockReading& clock);
std::string describe(Language in, const EarlyEnd& end);
/// What the player whose turn it is has to do, while the opening rule is in force.
std::string opening_prompt(Language in, const State& state);

/// A button for a move that is no stone.
struct Answer {
    std::string_view id;
    Label label;
    Act act;
};

/// What the player has to choose between before the game can go on.
std::vector<Answer> questions_for(const State& state);
/// Resigning, offering a draw and passing, as far as they are allowed.
std::vector<Answer> ways_out(const State& state);

namespace words {

inline constexpr Label give_up{"Resign, or offer a draw", "기권, 무승부 제안"};
inline constexpr Label resign{"Resign", "기권"};
inline constexpr Label offer_draw{"Offer a draw", "무승부 제안"};
inline constexpr Label pass{"Pass", "패스"};
inline constexpr Phrase<std::string> draw_question{"{}, will you take a draw?",
                                                   "{}, 무승부를 받아들일까요?"};
inline constexpr Label accept{"Accept", "받아들이기"};
inline constexpr Label decline{"Play on", "계속 두기"};
inline constexpr Label draw_declined{"The draw is declined. Play on.",
                                     "무승부를 거절했어요. 계속 두세요."};
inline constexpr Phrase<std::string> passed{"{} has passed.", "{}이 패스했어요."};

inline constexpr Label no_clock{"No clock", "시계 없음"};
inline constexpr Label half_a_minute{"30 s a move", "한 수에 30초"};
inline constexpr Label with_increment{"Time added", "시간 추가"};
inline constexpr Label with_periods{"Countdown", "초읽기"};
inline constexpr Phrase<int> minutes_each{"{} min each", "각자 {}분"};
inline constexpr Phrase<int> seconds_added{"+{} s a move", "한 수에 {}초 추가"};
inline constexpr Phrase<int, int> periods{"then {} × {} s", "초읽기 {1}초 {0}회"};
inline constexpr Label clock_note{"The clocks start after both have moved. There is no undo.",
                                  "둘 다 한 번씩 둔 뒤부터 시간을 재요. 무를 수 없어요."};
inline constexpr Label opening_note{"Players may swap colours, which takes away Black's advantage.",
                                    "색을 바꿀 기회를 줘서 흑의 유리함을 없애요."};

inline constexpr Phrase<std::string, std::string> swapped{
    "{} has swapped colours. You are {} now.", "{} 쪽에서 색을 바꿨어요. 이제 내가 {}이에요."};
inline constexpr Label take_black{"Take Black", "흑 잡기"};
inline constexpr Label take_white{"Take White", "백 잡기"};
inline constexpr Label add_two{"Add two stones", "두 수 더 놓기"};
inline constexpr Label offer_ten{"Offer ten moves", "5수 후보 10곳"};

}  // namespace words
}  // namespace noripan::omok
