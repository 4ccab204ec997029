#pragma once

#include "base/phrase.hpp"
#include "games/baseball/rules/game.hpp"

namespace noripan::baseball {

/// The guess and how good it is, or which tries conflict.
std::string describe(Language in, const Advice& advice);
std::string describe(Language in, const TryReview& review, std::string_view guess);

namespace words {

inline constexpr Counted still_possible{"{} secret is possible",
                                        {"{} secrets are possible", "가능한 정답 {}개"}};
inline constexpr Label chances_by_place{"Percent chance of each digit, by place.",
                                        "자리마다 각 숫자가 올 확률(%)이에요."};
inline constexpr Phrase<std::string> unreadable_score{
    "\"{}\" is not a score. Write it like 1S2B, or out.",
    "판정으로 읽을 수 없어요: \"{}\". 1S2B나 아웃처럼 적어 주세요."};

inline constexpr Label score_missing{"Click or type the score first.",
                                     "먼저 판정을 누르거나 적어 주세요."};
inline constexpr Label helper_prompt{
    "Playing elsewhere? Make this guess, then click or type the score that it gets.",
    "다른 곳에서 게임 중인가요? 이 숫자를 부른 뒤, 받은 판정을 누르거나 적으세요."};
inline constexpr Label helper_rows{"Your tries appear here. Click one to correct it.",
                                   "입력한 시도가 여기에 나와요. 누르면 고칠 수 있어요."};
inline constexpr Phrase<int> correcting{
    "Correcting try {}: change the guess, or give the right score.",
    "{}번째 시도를 고치는 중이에요. 숫자를 바꾸거나 맞는 판정을 고르세요."};
inline constexpr Label guess_field{"Guess", "부른 숫자"};
inline constexpr Label score_field{"Score, such as 1S2B", "판정 (예: 1S2B)"};
inline constexpr Label add_try{"Enter", "입력"};

inline constexpr Label hint_summary{"Give the best next guess", "최선의 다음 수 보기"};
inline constexpr Label tries_option{"The tries so far, such as 0123=1S1B; - reads JSON requests",
                                    "지금까지의 시도 (예: 0123=1S1B, -는 표준 입력의 JSON)"};
inline constexpr Label digits_option{"From 3 to 5; the first guess's length, or 3, is the default",
                                     "3에서 5 (기본값은 첫 시도의 길이 또는 3)"};
inline constexpr Label zero_option{"Where a 0 may stand", "0을 쓸 수 있는 자리"};
inline constexpr Label limit_option{"The most tries that a game may take",
                                    "한 게임의 최대 시도 횟수"};
inline constexpr Phrase<std::string> bad_try{
    "\"{}\" is not a try. Write it like 0123=1S1B.",
    "시도로 읽을 수 없습니다: \"{}\". 0123=1S1B처럼 적어 주세요."};
inline constexpr Phrase<std::size_t, std::string> in_try{"Try {}: {}", "{}번째 시도: {}"};
inline constexpr Phrase<std::size_t> bad_history{
    "\"history\" must be a list of at most {} tries, each with a \"guess\" string.",
    "\"history\"는 \"guess\" 문자열이 있는 시도 {}개 이하의 목록이어야 합니다."};
inline constexpr Label strategy_summary{"Search for a whole strategy, as those that are shipped",
                                        "프로그램에 들어 있는 전략을 다시 탐색하기"};
inline constexpr Label width_option{
    "How many guesses to follow up in each position; all is the default",
    "국면마다 살펴볼 수의 개수 (기본값은 전부)"};
inline constexpr Label no_strategy{"No strategy was found within that many tries.",
                                   "그 횟수 안에 끝나는 전략을 찾지 못했습니다."};

}  // namespace words
}  // namespace noripan::baseball
