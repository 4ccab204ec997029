#pragma once

#include "games/baseball/game.hpp"
#include "text/about.hpp"

namespace noripan::baseball {

const About& about(Game game);
std::string describe(Language in, const Refusal& refusal);
std::string describe(Language in, const Setup& setup, Score score);
/// How a finished game ended, with the secret.
std::string describe_end(Language in, const Visible& game);

namespace words {

inline constexpr Phrase<int> try_number{"Try {}", "{}번째 시도"};
inline constexpr Counted tries_left{"{} try left", {"{} tries left", "남은 기회 {}번"}};
inline constexpr Label secret{"Secret", "정답"};
inline constexpr Phrase<int> first_move{"Guess the {} different digits, then press Enter.",
                                        "서로 다른 숫자 {}개를 맞혀 보세요. Enter로 던집니다."};
inline constexpr Label erase{"Erase", "지우기"};
inline constexpr Label pitch{"Pitch", "던지기"};
inline constexpr Label give_up{"Give up", "포기"};
inline constexpr Label scoring{"Reading a score", "판정 보는 법"};
inline constexpr Label strike_means{"Strike: right digit, right place",
                                    "스트라이크: 숫자와 자리가 맞음"};
inline constexpr Label ball_means{"Ball: right digit, wrong place", "볼: 숫자는 맞고 자리가 다름"};

inline constexpr Label play_summary{"Play in the terminal, one guess on each line",
                                    "터미널에서 숫자야구 하기 (한 줄에 한 번씩 입력)"};
inline constexpr Label preset_option{"The rules; three is the default", "규칙 (기본값은 three)"};
inline constexpr Label secret_option{"Use this secret instead of dealing one",
                                     "정답을 직접 정하기"};
inline constexpr Phrase<int> terminal_greeting{
    "Guess the {} different digits. Type \"give up\" to stop.",
    "서로 다른 숫자 {}개를 맞혀 보세요. 그만두려면 \"포기\"라고 입력하세요."};

}  // namespace words
}  // namespace noripan::baseball
