#pragma once

#include "base/phrase.hpp"

/// The words of Minesweeper's subcommands.
namespace noripan::mines::words {

inline constexpr Label odds_summary{"Give each covered cell's chance of holding a mine",
                                    "닫힌 칸마다 지뢰일 확률 계산하기"};
inline constexpr Label hint_summary{"Give the safe cells, the best move and its reason",
                                    "안전한 칸과 최선의 수, 그 이유 보기"};
inline constexpr Label deal_summary{"Deal boards", "지뢰판 만들기"};
inline constexpr Label autoplay_summary{"Let the computer play many games, and count its wins",
                                        "컴퓨터가 여러 판을 플레이하고 승률 재기"};

inline constexpr Label position_option{
    "A position in JSON or .mine, or a saved game; - reads a position from each line",
    "JSON이나 .mine으로 적은 판 또는 저장한 게임 (-는 표준 입력에서 한 줄에 하나씩)"};
inline constexpr Label preset_option{"The board; easy is the default", "판 (기본값은 easy)"};
inline constexpr Label board_option{"Any other board, such as 30x16/170",
                                    "직접 정한 판 (예: 30x16/170)"};
inline constexpr Label start_option{"The first click, from 0,0 at the top left",
                                    "첫 클릭 위치 (왼쪽 위가 0,0)"};
inline constexpr Label first_click_option{
    "What the first click is promised; opening is the default", "첫 클릭 규칙 (기본값은 opening)"};
inline constexpr Label no_guess_option{"Boards that never need a guess", "찍지 않고 풀 수 있는 판"};
inline constexpr Label level_option{"The hardest reasoning that a no-guess board needs",
                                    "찍기 없는 판에 필요한 가장 어려운 추리"};
inline constexpr Label count_option{"How many boards; 1 is the default", "만들 판의 수 (기본값 1)"};
inline constexpr Label games_option{"How many games; 1000 is the default",
                                    "플레이할 판 수 (기본값 1000)"};
inline constexpr Label threads_option{"How many threads; one for each core is the default",
                                      "스레드 수 (기본값은 코어 수)"};

inline constexpr Phrase<std::string> bad_board{
    "--board cannot be \"{}\". Give WxH/MINES, such as 30x16/170.",
    "--board 값이 잘못되었습니다: \"{}\". 30x16/170처럼 적어 주세요."};
inline constexpr Label preset_and_board{"Give --preset or --board, not both.",
                                        "--preset과 --board 중 하나만 쓰세요."};
inline constexpr Phrase<std::string, std::string> bad_start{
    "--start cannot be \"{}\". Give X,Y, from 0,0 to {}.",
    "--start 값이 잘못되었습니다: \"{}\". 0,0에서 {} 사이의 X,Y로 적어 주세요."};
inline constexpr Phrase<std::size_t, int> wrong_row_count{
    "\"rows\" has {} rows, but the height is {}.", "\"rows\"는 {}줄인데 높이는 {}입니다."};
inline constexpr Phrase<int, std::size_t, int> wrong_row_length{
    "Row {} has {} cells, but the width is {}.", "{}번 줄은 {}칸인데 너비는 {}입니다."};
inline constexpr Phrase<std::string, std::string> bad_cell{
    "The cell at {} is \"{}\". A cell is 0 to 8, ? or F.",
    "{} 칸의 값이 잘못되었습니다: \"{}\". 0~8, ?, F만 쓸 수 있습니다."};
inline constexpr Label game_is_over{"That game is over.", "이미 끝난 게임입니다."};
inline constexpr Label another_game{"That file is not a Minesweeper game.",
                                    "지뢰찾기 파일이 아닙니다."};

inline constexpr Label odds_legend{
    "Percent chance of a mine; + is safe, * is a mine, and . is open.",
    "지뢰일 확률(%)입니다. +는 안전한 칸, *는 지뢰, .은 열린 칸입니다."};
inline constexpr Label nothing_left{"Every safe cell is open.", "안전한 칸은 모두 열려 있습니다."};
inline constexpr Phrase<std::string, std::string> open_cell{"Open {}. {}", "{} 칸을 여세요. {}"};
inline constexpr Phrase<std::string> marked_numbers{"Marked numbers: {}", "표시한 숫자: {}"};
inline constexpr Phrase<std::string> dotted_mines{"Dotted mines: {}", "점 찍은 지뢰: {}"};
inline constexpr Phrase<std::string> crossed_number{"Crossed number: {}", "X 표시한 숫자: {}"};
inline constexpr Phrase<std::string> safe_cells{"Safe cells: {}", "안전한 칸: {}"};
inline constexpr Phrase<int, int, double, double, double, double> autoplay_result{
    "Won {} of {}: {:.2f}% (95% interval {:.2f} to {:.2f}%), with {:.2f} ms of CPU a game.",
    "{1}판 중 {0}승: {2:.2f}% (95% 신뢰 구간 {3:.2f}~{4:.2f}%), 한 판에 CPU {5:.2f} ms."};

inline constexpr Phrase<std::ptrdiff_t> fewer_threads{
    "The system allows no more threads, so the games are played on {}.",
    "스레드를 더 만들 수 없어서 {}개로 진행합니다."};

}  // namespace noripan::mines::words
