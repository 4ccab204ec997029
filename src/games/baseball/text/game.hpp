#pragma once

#include "contract/about.hpp"
#include "games/baseball/rules/game.hpp"

namespace noripan::baseball {

extern const About about;
std::string describe(Language in, const Setup& setup);
std::string describe(Language in, const Refusal& refusal);
std::string describe(Language in, const Rules& rules, Score score);
/// In one sentence: how a game of one player ended, with the secret.
std::string describe_end(Language in, const Visible& game);
/// Empty for a blank one.
std::string describe(Language in, Memo memo);

namespace words {

inline constexpr Phrase<int> try_number{"Try {}", "{}번째 시도"};
inline constexpr Phrase<int> inning{"Try {}", "{}회"};
inline constexpr Counted tries_left{"{} try left", {"{} tries left", "남은 기회 {}번"}};
inline constexpr Label secret{"Secret", "정답"};
inline constexpr Phrase<int> first_move{"Guess the {} different digits, then press Enter.",
                                        "서로 다른 숫자 {}개를 맞혀 보세요. Enter로 던져요."};
inline constexpr Label erase{"Erase", "지우기"};
inline constexpr Label pitch{"Pitch", "던지기"};
inline constexpr Label give_up{"Give up", "포기"};
inline constexpr Label memo{"Memo: mark the digits", "메모: 숫자에 표시하기"};
inline constexpr Label memo_on{"Marking. Press to type again", "메모 중 · 누르면 다시 입력해요"};
inline constexpr Label memo_help{"Click to mark: out, in, then each place",
                                 "누를 때마다 없음, 있음, 자리 순으로 표시"};
inline constexpr std::array places{Label{"1st", "첫째"}, Label{"2nd", "둘째"}, Label{"3rd", "셋째"},
                                   Label{"4th", "넷째"}, Label{"5th", "다섯째"}};

inline constexpr Phrase<std::string> set_secret{
    "{}: type a secret while the other looks away, then Enter.",
    "{}: 상대가 보지 않을 때 정답을 입력하고 Enter를 누르세요."};
inline constexpr Label set_own_secret{"Type a secret for the computer to find, then Enter.",
                                      "컴퓨터가 맞힐 정답을 입력하고 Enter를 누르세요."};
inline constexpr Label seeks_yours{"To find: your secret", "맞힐 것: 내 숫자"};
inline constexpr Phrase<std::string> seeks_secret_of{"To find: {}'s secret", "맞힐 것: {}의 숫자"};
inline constexpr Label seeks_computers{"To find: the computer's", "맞힐 것: 컴퓨터의 숫자"};
inline constexpr Label set{"Set", "정하기"};
inline constexpr Phrase<std::string> to_guess{"{} to guess", "{} 차례"};
inline constexpr Phrase<std::string> last_chance{"{}: hit now to draw", "{}: 이번에 맞히면 무승부"};
inline constexpr Label your_guess{"Your guess", "내 차례"};
inline constexpr Counted wins{"{} win", {"{} wins", "{}승"}};

inline constexpr Label found{"Found it", "찾았어요"};
inline constexpr Label gave_up{"Gave up", "포기했어요"};
inline constexpr Label out_of_tries{"Out of tries", "기회를 다 썼어요"};
inline constexpr Phrase<std::string> secret_was{"The secret was {}.", "정답: {}."};
inline constexpr Counted candidates_left{"{} secret still possible",
                                         {"{} secrets still possible", "후보 {}개까지 좁혔어요"}};
inline constexpr Label see_coach{"The coach's choice is under each try.",
                                 "코치라면 어떻게 던졌을지 아래에 적었어요."};
inline constexpr Phrase<std::string> side_wins{"{} wins!", "{}가 이겼어요!"};
inline constexpr Label by_giving_up{"by forfeit", "기권"};
inline constexpr Label both_found{"Both found it in the same turn.", "같은 회에 둘 다 맞혔어요."};
inline constexpr Label neither_found{"Neither found it in time.", "둘 다 맞히지 못했어요."};

inline constexpr Label rival{"Opponent", "상대"};
inline constexpr std::array rivals{
    Label{"A friend", "친구"}, Label{"Computer: easy", "컴퓨터: 쉬움"},
    Label{"Computer: normal", "컴퓨터: 보통"}, Label{"Computer: best", "컴퓨터: 최강"}};
inline constexpr Label house_rules{"House rules", "우리 규칙"};
inline constexpr std::array lengths{Label{"3 digits", "세 자리"}, Label{"4 digits", "네 자리"},
                                    Label{"5 digits", "다섯 자리"}};
inline constexpr std::array zero_rules{Label{"Digits 0 to 9", "0부터 9까지"},
                                       Label{"No leading zero", "맨 앞에 0 금지"},
                                       Label{"Digits 1 to 9", "1부터 9까지"}};
inline constexpr Label limited{"Limit the tries", "횟수 제한"};
inline constexpr Counted so_many_tries{"{} try", {"{} tries", "{}회까지"}};
inline constexpr std::array no_match{Label{"Out", "아웃"}, Label{"Nothing", "낫싱"}};
inline constexpr Label rules_note{"A change starts a new game.", "바꾸면 새 게임을 시작해요."};

inline constexpr Label scoring{"Reading a score", "판정 보는 법"};
inline constexpr Label strike_means{"Strike: right digit, right place",
                                    "스트라이크: 숫자와 자리가 맞음"};
inline constexpr Label ball_means{"Ball: right digit, wrong place", "볼: 숫자는 맞고 자리가 다름"};

inline constexpr Label play_summary{"Play in the terminal, one guess on each line",
                                    "터미널에서 숫자야구 하기 (한 줄에 한 번씩 입력)"};
inline constexpr Label preset_option{
    "three (the default), four, custom, or rules such as \"custom 4 no-zero\"",
    "three(기본값), four, custom 또는 \"custom 4 no-zero\" 같은 규칙"};
inline constexpr Label secret_option{"Use this secret instead of dealing one",
                                     "정답을 직접 정하기"};
inline constexpr Phrase<int> terminal_greeting{
    "Guess the {} different digits. Type \"give up\" to stop.",
    "서로 다른 숫자 {}개를 맞혀 보세요. 그만두려면 \"포기\"라고 입력하세요."};

}  // namespace words
}  // namespace noripan::baseball
