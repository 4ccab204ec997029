#pragma once

#include <array>

#include "base/phrase.hpp"

namespace noripan::tournament::words {

// ---- Refusals and costs

inline constexpr Label too_few{"A tournament needs at least two players.",
                               "대회는 두 명부터 할 수 있어요."};
inline constexpr Phrase<int> too_many{"This kind of tournament can have at most {} players.",
                                      "이 방식의 대회는 {}명까지 할 수 있어요."};
inline constexpr Phrase<int> bad_name{"A name has from 1 to {} letters.",
                                      "이름은 1글자부터 {}글자까지 쓸 수 있어요."};
inline constexpr Phrase<std::string> name_is_taken{
    "{} is playing already. Add something that tells the two apart.",
    "같은 이름이 이미 있어요: {}. 번호를 붙여서 구별해 주세요."};
inline constexpr Label has_ended{"The tournament is over.", "대회가 끝났어요."};
inline constexpr Label results_first{"Every game of this round needs its result first.",
                                     "이번 판의 결과를 모두 넣어 주세요."};
inline constexpr Label nobody_can_meet{
    "No two who are here can meet. Wait for those who are absent, or end the tournament.",
    "지금 있는 사람끼리는 짝을 지을 수 없어요. 결석한 사람을 기다리거나 대회를 끝내세요."};
inline constexpr Label no_such_game{"That game is no longer open.",
                                    "이미 끝났거나 없어진 경기예요."};
inline constexpr Label later_round_first{
    "A later round depends on that result. Take that round back first.",
    "그 결과로 다음 판을 이미 짰어요. 다음 판부터 취소해 주세요."};
inline constexpr Label bracket_is_full{
    "A latecomer can join a knockout only in place of a bye in its first round.",
    "토너먼트에는 첫 판에 부전승 자리가 있을 때만 늦게 들어올 수 있어요."};
inline constexpr Label no_more_rounds{"These players cannot play more rounds than that.",
                                      "이 인원으로는 판을 더 늘릴 수 없어요."};
inline constexpr Phrase<std::string> second_draw{
    "After two draws {} goes on, whom the ladder put first.",
    "두 번 비기면 사다리 순서가 앞선 사람이 올라가요: {}"};
inline constexpr Label loses_round{"This erases the last round, with its results and games.",
                                   "마지막 판의 대진과 결과, 기보가 모두 지워져요."};
inline constexpr Label loses_game{"This erases the game that these two played.",
                                  "두 사람이 둔 경기의 기록이 지워져요."};

// ---- The table

/// By System.
inline constexpr std::array<Label, 3> systems{
    Label{"League", "리그"}, Label{"Knockout", "토너먼트"}, Label{"Swiss", "스위스"}};
/// By Presence.
inline constexpr std::array<Label, 3> presences{Label{"Here", "출석"}, Label{"Absent", "결석"},
                                                Label{"Withdrawn", "기권"}};
inline constexpr Phrase<std::string> usual_title{"{} tournament", "{} 대회"};
inline constexpr Phrase<int> round_number{"Round {}", "{}판째"};
inline constexpr Phrase<int, int> round_of{"Round {} of {}", "{1}판 중 {0}판째"};
inline constexpr Label final_round{"Final", "결승"};
inline constexpr Label semi_finals{"Semi-finals", "준결승"};
inline constexpr Phrase<int> last_so_many{"Last {}", "{}강"};
inline constexpr Label not_begun{"Not begun", "시작 전"};
inline constexpr Label final_result{"Final result", "최종 결과"};
inline constexpr Phrase<int> player_count{"{} players", "{}명"};
inline constexpr Label points{"Points", "승점"};
inline constexpr Label tiebreak{"Opp.", "상대"};
inline constexpr Phrase<int, std::string, double, double> table_row{
    "{}. {}: {:g} (opponents {:g})", "{}위 {}: {:g}점 (상대 승점 {:g})"};
inline constexpr Label ties_in_swiss{"Ties go by the opponents' points.",
                                     "승점이 같으면 만난 상대의 승점 합으로 정해요."};
inline constexpr Label ties_in_league{
    "Ties go by the points of the opponents beaten, and half for a draw.",
    "승점이 같으면 이긴 상대의 승점 합으로 정해요. 비긴 상대는 절반이에요."};
inline constexpr Label ties_in_knockout{
    "A draw is played again. After two, whoever the ladder put first goes on.",
    "비기면 한 번 더 해요. 또 비기면 사다리 순서가 앞선 사람이 올라가요."};
inline constexpr Phrase<std::string> champion{"Champion: {}", "우승: {}"};
inline constexpr Phrase<std::string, std::string> beat{"{} beat {}", "{} 승, {} 패"};
inline constexpr Label bye{"Bye", "부전승"};
inline constexpr Label rests{"Rests", "쉼"};
inline constexpr Label by_default{"By default", "기권승"};
inline constexpr Label both_away{"Both away", "둘 다 불참"};
inline constexpr Label by_ladder{"By the ladder", "사다리 순서"};

}  // namespace noripan::tournament::words
