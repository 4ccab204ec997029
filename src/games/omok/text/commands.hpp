#pragma once

#include "base/phrase.hpp"

namespace noripan::omok::words {

inline constexpr Label analyze_summary{
    "Find the winner, the banned points, the best move and any forced win",
    "승자, 금수, 최선의 수와 필승 여부 찾기"};
inline constexpr Label position_option{
    "Moves, as in h8i9j10; or - to answer JSON lines from standard input",
    "h8i9j10 같은 수순. -를 적으면 표준 입력의 JSON 줄마다 답함"};
inline constexpr Label rule_option{"The rule (freestyle)", "규칙 (기본값 freestyle)"};
inline constexpr Label size_option{"The board's width and height (15)",
                                   "판의 가로세로 줄 수 (기본값 15)"};
inline constexpr Label ms_option{"Milliseconds to search; 0 skips the search (1000)",
                                 "탐색할 시간(밀리초). 0이면 탐색하지 않음 (기본값 1000)"};
inline constexpr Label lines_option{"Also list so many best lines, with their chances",
                                    "최선의 수순을 이 개수만큼 승산과 함께 나열"};
inline constexpr Label threads_option{"How many threads search; the default leaves one core free",
                                      "탐색할 스레드 수 (기본값은 코어 수보다 하나 적게)"};
inline constexpr Label engine_summary{"Play by the Gomocup protocol, as pbrain-noripan does",
                                      "pbrain-noripan처럼 Gomocup 프로토콜로 두기"};
inline constexpr Label bench_summary{"Time the search over a fixed number of nodes",
                                     "정해진 노드 수만큼 탐색해 속도 재기"};
inline constexpr Label nodes_option{"Nodes for each position (1000000)",
                                    "국면마다 탐색할 노드 수 (기본값 1000000)"};

inline constexpr Label needs_position{"Give either \"moves\", or \"black\" and \"white\".",
                                      "\"moves\"만 주거나, \"black\"과 \"white\"를 함께 주세요."};
inline constexpr Phrase<std::string> not_a_free_point{"\"{}\" is not a free point of the board.",
                                                      "판 위의 빈자리가 아닙니다: \"{}\""};
inline constexpr Phrase<std::size_t, std::size_t> stone_counts{
    "Black moves first, so Black cannot have {} stones while White has {}.",
    "흑이 먼저 두므로 흑이 {}개, 백이 {}개일 수는 없습니다."};
inline constexpr Label both_have_five{"Both sides have five in a row.",
                                      "흑과 백이 모두 오목을 만든 판입니다."};

inline constexpr Phrase<std::string> banned_points{"Banned: {}", "금수: {}"};
inline constexpr Phrase<std::string> best_move{"Best move: {}", "최선의 수: {}"};
inline constexpr Phrase<int> plies_to_win{"Forced win in {}, counting both sides' moves",
                                          "양쪽 수를 합쳐 {}수 안에 반드시 이깁니다"};
inline constexpr Phrase<std::int64_t, std::int64_t, double> bench_result{
    "{} nodes, {} a second, mean depth {:.1f}", "노드 {}개, 초당 {}개, 평균 깊이 {:.1f}"};

}  // namespace noripan::omok::words
