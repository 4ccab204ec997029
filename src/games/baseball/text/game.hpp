#pragma once

#include "contract/about.hpp"
#include "games/baseball/rules/game.hpp"

namespace noripan::baseball {

extern const About about;
std::string describe(Language in, const Setup& setup);
std::string describe(Language in, const Refusal& refusal);
/// For the terminal, in the notation of the rules.
std::string describe(Language in, const Rules& rules, Score score);
/// "2B1S", which is the window's one notation.
std::string on_scoreboard(Score score);
/// In one sentence: how a game of one player ended, with the secret.
std::string describe_end(Language in, const Visible& game);
/// Empty for a blank one.
std::string describe(Language in, Memo memo);

namespace words {

inline constexpr Phrase<int> try_number{"Try {}", "{}번째 시도"};
inline constexpr Phrase<int> inning{"Try {}", "{}회"};
inline constexpr Counted tries_left{"{} try left", {"{} tries left", "남은 기회 {}번"}};
inline constexpr Label secret{"Secret", "정답"};
inline constexpr Phrase<int> first_move{
    "The secret is {} different digits. Type a guess, then Enter.",
    "정답은 서로 다른 숫자 {}개예요. 숫자를 적고 던져 보세요."};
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
inline constexpr Phrase<std::string> set_own_secret{"Type a secret for {} to find, then Enter.",
                                                    "{}에게 낼 숫자를 정하고 Enter를 누르세요."};
inline constexpr Phrase<std::string> chooses_secret{"{} is choosing a secret…",
                                                    "{} 쪽에서 숫자를 정하고 있어요…"};
inline constexpr Label seeks_yours{"Finding your secret", "내 숫자 맞히기"};
inline constexpr Phrase<std::string> seeks_secret_of{"Finding {}'s secret", "{}의 숫자 맞히기"};
inline constexpr Label set{"Set", "정하기"};
inline constexpr Phrase<std::string> to_guess{"{} to guess", "{} 차례"};
inline constexpr Phrase<std::string> last_chance{"{}: hit now to draw", "{}: 이번에 맞히면 무승부"};
inline constexpr Label your_guess{"Your guess", "내 차례"};
inline constexpr Counted wins{"{} win", {"{} wins", "{}승"}};

inline constexpr Counted found_in{"Got it in {} try!",
                                  {"Got it in {} tries!", "{}번 만에 맞혔어요!"}};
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

inline constexpr Label a_friend{"A friend", "친구"};
inline constexpr std::array lengths{Label{"3 digits", "세 자리"}, Label{"4 digits", "네 자리"},
                                    Label{"5 digits", "다섯 자리"}};
inline constexpr std::array zero_rules{Label{"Digits 0 to 9", "0부터 9까지"},
                                       Label{"No leading zero", "맨 앞에 0 금지"},
                                       Label{"Digits 1 to 9", "1부터 9까지"}};
inline constexpr Label limited{"Limit the tries", "횟수 제한"};
inline constexpr Counted so_many_tries{"{} try", {"{} tries", "{}회까지"}};
inline constexpr std::array no_match{Label{"Say \"Out\"", "다 틀리면 아웃"},
                                     Label{"Say \"Nothing\"", "다 틀리면 낫싱"}};
inline constexpr std::array no_match_calls{Label{"Out", "아웃"}, Label{"Nothing", "낫싱"}};

inline constexpr Label ball_line{"A ball: elsewhere in it", "볼: 다른 자리에 있음"};
inline constexpr Label strike_line{"A strike: in its place", "스트라이크: 제자리"};
inline constexpr Label chance_key{"A digit's chance in a place (%)", "그 자리에 있을 확률(%)"};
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
