#pragma once

#include "base/phrase.hpp"
#include "games/mines/rules/game.hpp"

namespace noripan::mines {

std::string describe(Language in, const Hint& hint, const Visible& game);
/// The same for the window, where the board tells the two numbers of a pair apart.
std::string explain(Language in, const Hint& hint, const Visible& game);
std::string describe(Language in, const Contradiction& contradiction);

/// What there is to learn from a loss.
struct Postmortem {
    std::string verdict;
    /// It holds for anyone's game.
    std::string reason;
};

Postmortem postmortem_of(Language in, const FatalMove& fatal);

/// With one decimal, and never as 0 or 100 unless that is exact.
std::string percent(double chance);

/// The words about the solver in the window.
namespace words {

inline constexpr Label odds{"Chance of a mine", "지뢰일 확률"};
inline constexpr Label odds_estimated{"Estimated: this position is too tangled to count exactly.",
                                      "추정치예요. 너무 복잡해서 정확히 계산하지 못했어요.",
                                      "추정치입니다. 너무 복잡해서 정확히 계산하지 못했습니다."};
inline constexpr Label odds_not_yet{"The first click is safe. Odds appear after it.",
                                    "첫 클릭은 안전해요. 확률은 그다음부터 나와요."};
inline constexpr Label certainly_safe{"Safe", "안전"};
inline constexpr Label unlikely{"Less likely (%)", "확률 낮음 (%)"};
inline constexpr Label likely{"More likely (%)", "확률 높음 (%)"};
inline constexpr Label certainly_mined{"Surely a mine", "지뢰 확실"};
inline constexpr Phrase<std::string> all_others{"All others: {}", "나머지 칸: {}"};
inline constexpr Label under_covers{"Under the covers", "안 열린 칸의 속"};
inline constexpr Label real_mine{"A real mine", "진짜 지뢰"};
inline constexpr Label hidden_number{"A hidden number", "숨어 있는 숫자"};
inline constexpr Phrase<std::string> risk_here{"Chance of a mine here: {}",
                                               "이 칸이 지뢰일 확률: {}"};

inline constexpr Label computer_plays{"Let the computer play", "컴퓨터에게 맡기기"};
inline constexpr Label step{"Step", "한 수"};
inline constexpr Label watch{"Watch", "천천히"};
inline constexpr Label race{"Fast", "빠르게"};
inline constexpr Label stop{"Stop", "멈춤"};

}  // namespace words
}  // namespace noripan::mines
