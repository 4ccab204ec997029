#pragma once

#include <array>

#include "base/phrase.hpp"

// The opening explorer.
namespace noripan::omok::words {

inline constexpr std::array<Label, 2> list_tabs{{{"Moves", "수순"}, {"Explorer", "기보 통계"}}};
inline constexpr std::array<Label, 3> game_sources{
    {{"All", "전체"}, {"Mine", "내 대국"}, {"Imported", "가져온 것"}}};

inline constexpr Label games_column{"Games", "대국"};
inline constexpr Label results_column{"Black · draw · White", "흑 승 · 무 · 백 승"};
inline constexpr Label results_in_brief{"Who won", "결과"};
inline constexpr Label engine_column{"Engine", "승산"};
inline constexpr Counted game_count{"{} game", {"{} games", "{}판"}};
inline constexpr Phrase<std::string, std::string, int, int, int> move_results{
    "{}: {}. Black won {}, White won {}, drawn {}.", "{}: {} 중 흑 {}승, 백 {}승, {}무."};
inline constexpr Phrase<std::string, std::string> engine_gives{"The engine gives {} {}.",
                                                               "엔진이 본 {}의 승산은 {}예요."};

inline constexpr Label reading_games{"Reading the games…", "기보를 읽는 중…"};
inline constexpr Label no_games_yet{
    "Finish a game, or import some, to see which moves were played and who won.",
    "대국을 끝내거나 기보를 가져오면, 어떤 수를 많이 뒀고 누가 이겼는지 보여 줘요."};
inline constexpr Label no_games_here{"No game under this rule goes on from here.",
                                     "이 규칙으로 여기서 이어진 대국은 없어요."};
inline constexpr Phrase<std::string, std::string> switch_rule{"Switch to {}: {}", "{}로 보기: {}"};

inline constexpr Label import_games{"Import games", "기보 가져오기"};
inline constexpr Phrase<std::string> remove_file{"Take {} out of the explorer",
                                                 "기보 통계에서 빼기: {}"};
inline constexpr Counted games_added{
    "{} game was added to the explorer.",
    {"{} games were added to the explorer.", "기보 통계에 {}판을 더했어요."}};
inline constexpr Label games_known{"The explorer has those games already.",
                                   "이미 기보 통계에 있는 대국이에요."};
inline constexpr Counted records_left_out{"{} record was left out, as faulty or no whole game.",
                                          {"{} records were left out, as faulty or no whole games.",
                                           "잘못되었거나 온전한 대국이 아닌 기보 {}개는 뺐어요."}};
inline constexpr Phrase<std::string, std::string> not_imported{"{} was not imported. {}",
                                                               "{} 파일을 가져오지 못했어요. {}"};
inline constexpr Label nothing_to_count{
    "It has no game of Omok from the empty board. Problems and libraries open on the analysis "
    "board.",
    "빈 판에서 시작한 오목 대국이 없어요. 문제나 변화도 모음은 분석에서 열어 주세요."};
inline constexpr Phrase<int> database_too_large{"A .rif file can be at most {} MiB.",
                                                ".rif 파일은 {} MiB를 넘을 수 없어요."};
inline constexpr Phrase<int> explorer_is_full{
    "The explorer holds at most {} imported games. Take a file out first.",
    "기보는 {}판까지만 가져올 수 있어요. 다른 파일을 먼저 빼 주세요."};
inline constexpr Label explorer_not_saved{"Nothing can be saved just now.",
                                          "지금은 저장할 수 없어요."};

}  // namespace noripan::omok::words
