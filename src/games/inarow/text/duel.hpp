#pragma once

#include <array>

#include "base/phrase.hpp"
#include "contract/statistic.hpp"

// What tic-tac-toe and Omok both say.

namespace noripan::inarow::duel_words {

/// In the order of `duel_presets`.
inline constexpr std::array presets{Label{"Two players", "둘이서"},
                                    Label{"Against the computer", "컴퓨터와 대결"}};

inline constexpr Phrase<std::string_view> to_move{"{} to move", "{} 차례"};
inline constexpr Phrase<std::string_view> your_move{"Your move ({})", "내 차례 ({})"};
inline constexpr Phrase<std::string> computers_move{"{} is thinking…", "{} 차례예요. 생각하는 중…"};
inline constexpr Label empty{"empty", "빈칸"};
inline constexpr Label taken_back{"Taken back", "물렀어요"};
inline constexpr Phrase<std::string> last_move{"Last move: {}", "마지막 수: {}"};
inline constexpr Label drawn{"Draw!", "비겼어요!", "무승부!"};
inline constexpr Phrase<std::string_view, int> won_in{"{} won on move {}", "{1}수 만에 {0} 승리"};

inline constexpr Counted wins{"{} win", {"{} wins", "{}승"}};
inline constexpr Counted draws{"{} draw", {"{} draws", "{}무"}};
inline constexpr Label change_players{"Click to choose who plays.",
                                      "눌러서 이름이나 상대를 바꿔요."};

/// For the Records page: how often a side won between two people.
template <Side side>
constexpr Statistic wins_of(Label name) {
    return {side == Side::first ? "first-wins" : "second-wins",
            name,
            {"Unassisted games that this side won.", "이쪽이 도움 없이 이긴 게임이에요."},
            Statistic::Kind::count,
            [](const CountedGame& game) {
                return std::optional(game.figure("winner") == number_of(side) + 1 ? 1.0 : 0.0);
            },
            Players::two_people};
}

}  // namespace noripan::inarow::duel_words
