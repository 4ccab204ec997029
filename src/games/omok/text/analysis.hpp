#pragma once

#include "base/phrase.hpp"
#include "games/omok/rules/markers.hpp"

// The analysis board.
namespace noripan::omok {

/// Its players, result and event, as far as they are known, on one line.
std::string title_of(Language in, const GameRecord& record);

/// A label's text, or the name of a shape.
std::string name_of(Language in, const Marker& marker);
/// As much of a label as a point has room for.
std::string short_label(const Marker& marker);

namespace words {

inline constexpr Label place_stones{"Place stones", "돌 배치"};
inline constexpr Label play_from_here{"Play from here", "여기부터 대국"};
inline constexpr Label needs_room{"Close the tools to see the moves.",
                                  "도구를 닫으면 수순이 보여요."};
inline constexpr Label done{"Done", "완료"};
inline constexpr Label marks{"Letters and shapes", "글자와 도형 표시"};
inline constexpr Label marking_note{"Click to mark a point, and again to take the mark off.",
                                    "누르면 표시하고, 다시 누르면 지워요."};
inline constexpr Label clear_marks{"Clear this move's marks", "이 수의 표시 지우기"};
inline constexpr Label clear_board{"Clear", "모두 지우기"};
inline constexpr Label placing_note{"Click to place a stone, and again to take it off.",
                                    "누르면 돌을 놓고, 다시 누르면 들어내요."};
inline constexpr Label placed_apart{"These moves will stay as another game.",
                                    "돌을 바꿔도 지금 수순은 다른 대국으로 남아요."};
inline constexpr std::array stones{Label{"Black stones", "흑돌"}, Label{"White stones", "백돌"}};
inline constexpr std::array movers{Label{"Black to move", "흑 차례"},
                                   Label{"White to move", "백 차례"}};
inline constexpr std::array play_as{Label{"I take Black", "내가 흑"},
                                    Label{"I take White", "내가 백"}};
inline constexpr Phrase<int> computers_level{"Computer at level {}", "컴퓨터 {}단계"};

inline constexpr Phrase<int> depth{"depth {}", "깊이 {}"};
inline constexpr Phrase<int> depth_so_far{"depth {}…", "깊이 {}…"};
inline constexpr Label rest_engine{"Let the engine rest (E)", "엔진 쉬게 하기 (E)"};
inline constexpr Label wake_engine{"Let the engine think (E)", "엔진 다시 켜기 (E)"};
inline constexpr Label engine_is_resting{"The engine is resting.", "엔진이 쉬고 있어요."};
inline constexpr Label where_it_turned{"Where it turned", "승부처로 가기"};
inline constexpr Phrase<std::string> before_the_turn{
    "The game turned on the next move, {}. Try another!",
    "다음 수 {} 자리가 패착이었어요. 다른 수를 둬 보세요!"};
inline constexpr Phrase<int> wins_in{"Win {}", "{}수 승"};
inline constexpr Label loses{"Loss", "패"};

inline constexpr Label no_moves_yet{"Click the board to try a move, or open or paste a record.",
                                    "판을 눌러 수를 둬 보거나, 기보를 열거나 붙여 넣으세요."};
inline constexpr Phrase<int> more_variations{"and {} more", "그 밖에 {}개"};
inline constexpr Label comment{"A comment", "이 수의 해설"};
inline constexpr Label to_start{"To the start (Home)", "처음으로 (Home)"};
inline constexpr Label step_back{"Back (←)", "이전 수 (←)"};
inline constexpr Label step_on{"Forward (→)", "다음 수 (→)"};
inline constexpr Label to_end{"To the end (End)", "끝으로 (End)"};
inline constexpr Label promote{"Make this the main line", "이 수순을 본 수순으로"};
inline constexpr Label remove{"Delete this move and all after it (Delete)",
                              "이 수부터 지우기 (Delete)"};

inline constexpr Label record{"Record", "기보 정보"};
inline constexpr Label draw{"Draw", "무승부"};
inline constexpr Phrase<int, int> game_of{"Game {} of {}", "대국 {} / {}"};
inline constexpr Label earlier_games{"Earlier games", "앞의 대국"};
inline constexpr Label later_games{"Later games", "뒤의 대국"};
inline constexpr Phrase<int, int> contents{"Games: {}. Moves in the first, with variations: {}.",
                                           "대국 {}판. 첫 판은 변화도를 합쳐 {}수."};
inline constexpr Label may_be_incomplete{"The file ends oddly, and may be incomplete.",
                                         "파일의 끝이 온전하지 않아 빠진 수가 있을 수 있어요."};
inline constexpr Label undecoded{"Some text is unreadable. Choose its language in the tools (F9).",
                                 "깨진 글이 있어요. 도구(F9)에서 언어를 골라 주세요."};
inline constexpr Label text_language{"The language of its text", "해설의 언어"};

}  // namespace words
}  // namespace noripan::omok
