#pragma once

#include "contract/about.hpp"
#include "games/inarow/text/duel.hpp"
#include "games/tictactoe/formats/diagram.hpp"
#include "games/tictactoe/rules/game.hpp"

namespace noripan::tictactoe {

extern const About about;
std::string describe(Language in, const Game::Setup& setup);
std::string describe_figures(Language in, Game game, const NamedFigures& figures);
std::string describe(Language in, Game::Refusal refusal);
std::string describe(Language in, const DiagramError& error);
std::string describe(Language in, const Slip& slip);

/// Who won, or that it is a draw.
std::string describe_end(Language in, const Position& position);

namespace words {

inline constexpr Label first_mark{"O goes first: choose any cell", "O부터 둬요. 빈칸을 고르세요"};

/// By `Value`.
inline constexpr std::array<Label, 3> values{Label{"loses", "패배"}, Label{"draws", "무승부"},
                                             Label{"wins", "승리"}};

/// Likewise.
inline constexpr std::array hints{
    Label{"Perfect play beats you now. The marked cell holds out longest.",
          "상대가 실수하지 않으면 져요. 표시된 칸이 가장 오래 버텨요."},
    Label{"The marked cell keeps at least a draw.", "표시된 칸에 두면 적어도 비길 수 있어요."},
    Label{"The marked cell leads to a win.", "표시된 칸에 두면 이길 수 있어요."}};

// For a screen reader.
inline constexpr Label grid{"3 by 3", "가로 3칸, 세로 3칸"};
inline constexpr Label spoken_keys{
    "Arrows move, Enter marks. B reads the board, L the row, S the state.",
    "화살표로 움직이고 엔터로 둬요. B는 판 전체, L은 줄, S는 상황을 읽어요."};
/// By rows.
inline constexpr std::array places{Label{"top left", "왼쪽 위"},        Label{"top", "위"},
                                   Label{"top right", "오른쪽 위"},     Label{"left", "왼쪽"},
                                   Label{"centre", "가운데"},           Label{"right", "오른쪽"},
                                   Label{"bottom left", "왼쪽 아래"},   Label{"bottom", "아래"},
                                   Label{"bottom right", "오른쪽 아래"}};

/// By `Side`.
inline constexpr std::array sides{Label{"O, first", "O로 먼저"}, Label{"X, second", "X로 나중에"}};

inline constexpr Counted in_moves{"in {} move", {"in {} moves", "{}수 만에"}};
/// By `Threat::Kind`.
inline constexpr std::array threats{Phrase<std::string_view>{"{} wins here", "{} 승리 자리"},
                                    Phrase<std::string_view>{"{} forks", "{} 양쪽 노림"}};
inline constexpr std::array threat_notes{
    Label{"A mark here makes three in a row.", "여기에 두면 세 칸이 이어져요."},
    Label{"A mark here threatens two lines at once. Only one can be blocked.",
          "여기에 두면 두 줄을 한꺼번에 노려요. 상대는 하나만 막을 수 있어요."}};
inline constexpr Label a_draw{"A draw", "무승부"};
inline constexpr Label answers_key{"The result if both play their best",
                                   "그 칸에 두고 둘 다 실수하지 않을 때의 결과"};
inline constexpr std::array threat_keys{
    Label{"Wins: makes three in a row", "승리 자리: 세 칸 완성"},
    Label{"Forks: threatens two lines", "양쪽 노림: 두 줄을 한꺼번에"}};
inline constexpr Label no_threats{"No threat or fork yet", "아직 노림수가 없어요"};
inline constexpr Label look_ahead{"Look-ahead", "수읽기"};
inline constexpr Label look_ahead_note{
    "Each row is a move, with its score and what it brings its maker. Open it for the answers. "
    "Stars mark the "
    "best.",
    "줄마다 한 수와 점수, 둔 쪽의 결과예요. 펼치면 상대의 응수가 나와요. 별은 최선의 수예요."};
inline constexpr Label nothing_ahead{"The game is over.", "게임이 끝났어요."};

inline constexpr Label solve_summary{"Say whether each free cell wins, draws or loses",
                                     "빈칸마다 이기는지, 비기는지, 지는지 알려 주기"};
inline constexpr Label diagram_option{"Nine cells by rows, as in O...X....",
                                      "아홉 칸을 윗줄부터 차례로 (예: O...X....)"};

}  // namespace words
}  // namespace noripan::tictactoe
