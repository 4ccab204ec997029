#pragma once

#include "base/phrase.hpp"

namespace noripan::coding::words {

inline constexpr Label no_node{"JavaScript needs Node.js, which is not installed. Get it from "
                               "nodejs.org, and start Noripan again.",
                               "JavaScript를 실행하려면 Node.js가 있어야 해요. nodejs.org에서 받아 "
                               "설치하고 놀이판을 다시 켜세요."};
inline constexpr Label no_python{
    "Python is not installed. Get it from python.org, and start Noripan again.",
    "Python이 없어요. python.org에서 받아 설치하고 놀이판을 다시 켜세요."};
inline constexpr Phrase<std::string, std::string> cannot_start{
    "{} cannot be run ({}). Choose a .js or a .py file, or a program.",
    "{} 파일을 실행할 수 없어요 ({}). .js나 .py 파일, 또는 실행 파일을 고르세요."};
inline constexpr Phrase<int> hangs{
    "It gave no answer in {} seconds, so it was ended. Does a loop never finish?",
    "{}초 동안 답이 없어서 멈췄어요. 끝나지 않는 반복문이 있나요?"};
inline constexpr Label floods{
    "It printed over a megabyte in one turn, so it was ended. Does a loop never finish?",
    "한 번에 1메가바이트 넘게 출력해서 멈췄어요. 끝나지 않는 반복문이 있나요?"};
inline constexpr Phrase<int> exits{"It ended by itself, with status {}, before it had answered.",
                                   "답하기 전에 스스로 끝났어요 (종료 코드 {})."};
inline constexpr Label not_utf8{
    "The file is not in UTF-8. Choose that encoding in your editor, and save it again.",
    "파일이 UTF-8이 아니에요. 편집기에서 인코딩을 UTF-8로 골라 다시 저장하세요."};
inline constexpr Label stopped{"It was stopped.", "멈췄어요."};
inline constexpr Phrase<int, std::string> at_line{"Line {}: {}", "{}번째 줄: {}"};
inline constexpr Phrase<std::string, std::string> refused{"It played \"{}\". {}",
                                                          "\"{}\"(을)를 두었어요. {}"};
inline constexpr Phrase<int> never_ends{"It had not finished after {} moves.",
                                        "{}수가 지나도 끝내지 못했어요."};
inline constexpr Label no_engine_game{
    "A Gomocup engine plays only Omok: freestyle, standard or Renju, without an opening rule.",
    "고모컵 엔진은 오프닝 없는 자유룰, 표준룰, 렌주룰 오목만 둘 수 있어요."};
inline constexpr Phrase<std::string> was_beaten{"Lost to {}", "{}에게 졌어요"};
inline constexpr Phrase<int> many_tries{"Took {} tries", "{}번 걸렸어요"};
inline constexpr Label needs_script{"An exercise is written in a .js or a .py file.",
                                    "연습 문제는 .js나 .py 파일에 적어요."};
inline constexpr Label wrong_answer{"The answer is not the right one.", "답이 달라요."};
inline constexpr Label no_answer{"The function returned nothing. Is a `return` missing?",
                                 "함수가 아무것도 돌려주지 않았어요. return을 빠뜨렸나요?"};
inline constexpr Label needs_cells{"The answer must be a list of cells, such as [[0, 1], [2, 3]].",
                                   "답은 [[0, 1], [2, 3]]처럼 칸의 목록이어야 해요."};
inline constexpr Label for_example{"For example", "예"};
inline constexpr Label save_to_check{"Save this file, and Noripan checks it.",
                                     "파일을 저장하면 놀이판이 채점해요."};
inline constexpr Label write_here{"Write it here.", "여기에 적어 보세요."};

}  // namespace noripan::coding::words
