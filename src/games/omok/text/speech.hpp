#pragma once

#include "base/phrase.hpp"

// What is said to a screen reader, to a finger, and of a typed move.

namespace noripan::omok::spoken {

inline constexpr Phrase<int> board{"{0} by {0}", "가로 {0}줄, 세로 {0}줄"};
inline constexpr Label keys{"Arrows move, Enter places. N reads the lines through a point, L the "
                            "row, B the board, S the state.",
                            "화살표로 움직이고 엔터로 둬요. N은 그 자리를 지나는 네 줄, L은 "
                            "가로줄, B는 판 전체, S는 상황을 읽어요."};
inline constexpr Label typing_key{"M takes a typed move.", "M을 누르면 수를 적어서 둬요."};
inline constexpr std::array lines{Label{"Across", "가로"}, Label{"Upright", "세로"},
                                  Label{"Rising", "오른쪽 위 대각선"},
                                  Label{"Falling", "오른쪽 아래 대각선"}};
inline constexpr Label no_stones{"No stones", "돌 없음"};
inline constexpr Label no_stones_near{"No stones on its lines", "네 줄에 돌 없음"};
inline constexpr Phrase<std::ptrdiff_t> in_best_line{"best line, move {}", "최선의 수순 {}번째"};
inline constexpr Label offered{"offered", "5수 후보"};
inline constexpr Phrase<std::string> short_of_time{"{}: under ten seconds",
                                                   "{}: 10초도 안 남았어요"};

inline constexpr Label typed_move{"Your move, such as H8", "둘 곳 (예: H8)"};
inline constexpr Phrase<std::string, std::string> no_such_point{
    "{} is no point. They go from A1 to {}.", "‘{}’ 자리는 없어요. A1부터 {}까지예요."};
inline constexpr Phrase<std::string> tap_again{"{}: tap again to place",
                                               "{}: 한 번 더 누르면 둬요"};

}  // namespace noripan::omok::spoken
