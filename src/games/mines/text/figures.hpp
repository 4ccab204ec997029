#pragma once

#include "base/phrase.hpp"
#include "games/mines/rules/game.hpp"

// The words of a game's figures and its review.

namespace noripan::mines {

/// With two decimals, or a dash.
std::string two_decimals(std::optional<double> ratio);

std::string describe_bbbv(Language in, const Figures& figures);
std::string describe_terrain(Language in, const Figures& figures);
/// "3BV 127 · 2.58 3BV/s · IOE 0.84"
std::string headline(Language in, const Figures& figures);
/// All but the time.
std::string describe(Language in, const Figures& figures);
std::string describe_import(Language in, const Setup& setup);

/// For a list.
std::string name_of(Language in, const Gamble& gamble);
/// For the moment before it, with its cells marked.
std::string describe(Language in, const Gamble& gamble);

namespace words {

inline constexpr Label time{"Time", "시간"};
inline constexpr Phrase<int, int, int> clicks{"Left clicks {}, right {}, chords {}",
                                              "왼쪽 클릭 {}, 오른쪽 클릭 {}, 양쪽 클릭 {}"};
inline constexpr Label what_they_mean{"What do these mean?", "무슨 뜻이에요?"};
inline constexpr Label time_means{"Seconds since the first cell opened.",
                                  "첫 칸을 연 뒤로 흐른 시간(초)이에요."};
inline constexpr Label speed_means{"Speed: how much 3BV was cleared in each second.",
                                   "속도예요. 1초에 3BV를 얼마나 풀었는지 나타내요."};
inline constexpr Label ioe_means{
    "Efficiency: 3BV for each click. At 1, no click was wasted.",
    "효율이에요. 클릭 한 번에 푼 3BV로, 1이면 낭비가 없었다는 뜻이에요."};
inline constexpr Label bbbv_means{"3BV is the fewest left clicks that clear this board.",
                                  "3BV는 이 판을 왼쪽 클릭만으로 풀 때 필요한 최소 횟수예요."};
inline constexpr Label zini_means{
    "ZiNi is about the fewest clicks with flags and chords too.",
    "ZiNi는 깃발과 양쪽 클릭까지 쓸 때 필요한 클릭 수의 어림값이에요."};
inline constexpr Phrase<std::string> heading_for{"Heading for {}", "예상 기록 {}"};
inline constexpr Label heading_means{"The time for the whole board, at this speed.",
                                     "이 속도로 끝까지 풀었을 때의 기록이에요."};
inline constexpr Label clicks_mean{"Every click counts, even one that did nothing.",
                                   "아무 일도 하지 않은 클릭까지 모두 세요."};
inline constexpr Label terrain_means{
    "An opening clears with one click. An island is a group of numbers that touch no opening.",
    "빈 영역은 한 번에 열리는 곳이고, 섬은 빈 영역에 닿지 않은 숫자의 무리예요."};
inline constexpr Label imported_means{"It came from another program's file.",
                                      "다른 프로그램의 파일에서 가져온 판이에요."};
inline constexpr Label no_flags{"No flags", "깃발 없이"};
inline constexpr Label review_cut_short{"The board is too large to review every move.",
                                        "판이 너무 커서 모든 수를 살펴보지는 못했어요."};

}  // namespace words
}  // namespace noripan::mines
