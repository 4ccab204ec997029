#pragma once

#include <string>

#include "base/phrase.hpp"

/// The words of the Learn page and of exercises.
namespace noripan::text {

inline constexpr Label learn{"Learn", "배우기"};
inline constexpr Label start_learning{"Start", "시작하기"};
inline constexpr Label carry_on_learning{"Carry on", "이어 배우기"};
inline constexpr Label offer_lesson{"New here? Learn to play", "처음이면 배워 보세요"};
inline constexpr Phrase<std::string> lesson_link{"Lesson: {}", "배우기: {}"};
inline constexpr Label lesson_is_done{"Done", "다 배웠어요"};

inline constexpr Label puzzles{"Puzzles", "퍼즐"};
inline constexpr Label daily_puzzle_title{"Today's puzzle", "오늘의 퍼즐"};
inline constexpr Label puzzle_title{"Puzzle", "퍼즐"};
inline constexpr Label solved_at_first_try{"Solved on the first try", "한 번에 풀었어요"};
inline constexpr Label rating_note{"Solve a puzzle on the first try, and your rating climbs.",
                                   "퍼즐을 한 번에 풀면 내 점수가 올라가요."};
inline constexpr Phrase<int, int> rating_now{"Rating {} ({:+})", "내 점수 {} ({:+})"};
inline constexpr Label level_by_rating{"Auto", "자동"};
inline constexpr Phrase<int> puzzle_level{"Level {}", "{}단계"};
inline constexpr Label solve_puzzles{"Solve puzzles", "퍼즐 풀기"};

inline constexpr Label my_mistakes{"My mistakes", "내가 놓친 수"};
inline constexpr Label no_mistakes{
    "Where you go wrong in your own games, the position comes here as a puzzle.",
    "게임에서 놓친 수가 있으면 그 장면이 퍼즐이 되어 여기에 모여요."};
inline constexpr Label mistakes_note{"Each comes back until you solve it on the first try.",
                                     "한 번에 풀 때까지 다시 나와요."};
inline constexpr Phrase<int, std::string> mistakes_later{
    "None today. Waiting: {}, from {}.", "오늘은 없어요. {}개가 {}부터 다시 나와요."};
inline constexpr Phrase<int> retry_mistakes{"Try my mistakes again · {}",
                                            "놓친 수 다시 풀기 · {}개"};
inline constexpr Label own_position{"This is from one of your games. There was a better move.",
                                    "내 게임에 나온 장면이에요. 더 좋은 수가 있었어요."};
inline constexpr Label mistake_is_gone{"Right on the first try, so it will not come back.",
                                       "한 번에 맞혔으니 다시 나오지 않아요."};
inline constexpr Label mistake_returns{"It will come back another day.",
                                       "다른 날 다시 나올 거예요."};

inline constexpr Label try_another{"Here is another.", "하나 더 풀어 볼까요?"};
inline constexpr Label not_yet{"Not quite", "아쉬워요"};
inline constexpr Label right_so_far{"Right", "맞아요"};
inline constexpr Label as_shown{"Like this", "이렇게 해요"};
inline constexpr Label enter_goes_on{"Enter goes on.", "엔터를 누르면 넘어가요."};
inline constexpr Label slowest_patterns{"Your slowest patterns", "오래 걸리는 패턴"};
inline constexpr Label drill{"Drill", "연습"};
inline constexpr Label well_done{"Well done!", "잘했어요!"};
inline constexpr Label lesson_finished{"Lesson done!", "다 배웠어요!"};
inline constexpr Label show_me{"Show me", "한 수 보기"};
inline constexpr Label next_exercise{"Next", "다음"};
inline constexpr Label next_lesson{"Next lesson", "다음 배우기"};
inline constexpr Label finish_practice{"Finish", "마치기"};
inline constexpr Label analyse_exercise{"Open in Analysis", "분석에서 살펴보기"};
inline constexpr Label play_a_game{"Play a game", "게임하러 가기"};

inline constexpr Label nudges{"Hints nudge first", "힌트는 귀띔부터"};
inline constexpr Label nudges_note{"The first press names the idea, and the second shows the move.",
                                   "처음 누르면 실마리만, 한 번 더 누르면 수를 알려 줘요."};
inline constexpr Label previous_picture{"The picture before", "이전 그림"};
inline constexpr Label next_picture{"The next picture", "다음 그림"};
inline constexpr Label learn_by_playing{"Learn by playing", "직접 해 보며 배우기"};

}  // namespace noripan::text
