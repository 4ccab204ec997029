#pragma once

#include "contract/about.hpp"
#include "games/inarow/text/duel.hpp"
#include "games/omok/rules/game.hpp"

namespace noripan::omok {

extern const About about;
std::string describe(Language in, const Game::Setup& setup);
std::string describe_figures(Language in, Game game, const NamedFigures& figures);
std::string describe(Language in, Game::Refusal refusal);
std::string describe(Language in, const Game::FileFault& fault);
std::string describe(Language in, const Advice& advice);
std::string describe(Language in, const Mistake& mistake);
std::string describe(Language in, const BestLine& line, Side to_move);
std::string describe(Language in, const Survey::ThreatPoint& threat);
std::string describe(Language in, const Survey::RatedMove& move);
/// "L9", since a small l reads as a capital I. Files and the UI map keep to lower case.
std::string in_capitals(Ply ply);
std::string colour_name(Language in, Side side);

inline constexpr GameSwitch move_numbers{
    "omok/numbers",
    {"Move numbers", "수순 표시"},
    {"Numbers the stones in the order of play", "돌마다 몇 번째 수인지 적어요"}};

inline constexpr GameSwitch rows_from_top{
    "omok/row-1-on-top",
    {"Row 1 at the top", "1행을 위에 두기"},
    {"Renju players count from the bottom", "렌주에서는 아래부터 세요"}};

inline constexpr GameSwitch engine_thinks{
    "omok/engine-thinks",
    {"The engine thinks in Analysis", "분석에서 엔진 켜기"},
    {"Off, it rests until you ask for a hint", "끄면 힌트를 물을 때까지 쉬어요"},
    true};

inline constexpr GameSwitch every_core{
    "omok/every-core",
    {"Analysis uses every core", "분석에 모든 코어 쓰기"},
    {"Faster, but other programs may slow down", "더 빠르지만 다른 프로그램이 느려질 수 있어요"}};

namespace words {

inline constexpr Label first_move{"Black begins: click a crossing",
                                  "흑부터 둬요. 줄이 만나는 곳을 누르세요"};
inline constexpr Phrase<std::string> wins{"{} wins!", "{}이 이겼어요!", "{} 승리!"};
inline constexpr Phrase<int> level{"Level {}", "{}단계"};
inline constexpr Label thinking{"Thinking…", "생각하는 중…"};

inline constexpr Label rule{"Rule", "규칙"};
/// By `Rule`.
inline constexpr std::array<Label, 4> rules{Label{"Freestyle", "자유룰"},
                                            Label{"Standard", "표준룰"}, Label{"Korean", "한국식"},
                                            Label{"Renju", "렌주룰"}};
inline constexpr std::array rules_in_brief{
    Label{"Five or more wins", "다섯 개 이상 이으면 승리"},
    Label{"Exactly five wins", "딱 다섯 개만 승리"}, Label{"No double threes", "둘 다 삼삼 금지"},
    Label{"Black has extra limits", "흑만 삼삼·사사·장목 금지"}};
inline constexpr std::array rule_summaries{
    Label{"Five or more in a row wins. Nothing is banned.",
          "다섯 개 이상 이으면 이겨요. 금수는 없어요."},
    Label{"Exactly five wins; six or more does not.",
          "딱 다섯 개를 이어야 이겨요. 장목은 이긴 것이 아니에요."},
    Label{"Exactly five wins. Neither side may make a double three.",
          "딱 다섯 개를 이어야 이겨요. 흑백 모두 삼삼은 금수예요."},
    Label{"Black may not make a double three, a double four, or six in a row.",
          "흑은 삼삼, 사사, 장목이 금수예요. 백은 장목으로도 이겨요."}};

inline constexpr Phrase<std::string> try_harder_level{"You're ahead. Try {} next",
                                                      "앞서고 있어요. {}에게 도전하기"};
inline constexpr Phrase<std::string> try_easier_level{"Try {} for a closer game",
                                                      "{}에게 도전해서 실력 키우기"};
/// By `Side`.
inline constexpr std::array sides{Label{"Black, first", "흑으로 먼저"},
                                  Label{"White, second", "백으로 나중에"}};

inline constexpr std::array turns{Label{"I begin", "내가 먼저"}, Label{"I answer", "내가 나중"}};

/// Under an opening rule, the one who begins may not stay Black.
inline const std::array<Label, 2>& seats(const Rules& in_play) {
    return in_play.opening == OpeningRule::none ? sides : turns;
}

inline constexpr Label from_position{"From a position", "도중부터"};
inline constexpr Label board{"Board", "바둑판"};
inline constexpr Label copy_picture{"Copy as a picture", "그림으로 복사"};
inline constexpr Label analyse_game{"Analyse this game", "이 대국 분석하기"};
inline constexpr Phrase<std::string, std::string> slip{"{}: a mistake; better was {}",
                                                       "{}: 실수. 더 나은 수는 {}"};
inline constexpr Label chances{"Black's chances, move by move", "수순에 따른 흑의 승산"};
inline constexpr Label copy_moves{"Copy the move list", "수순 복사"};
inline constexpr Label moves_copied{"Copied", "복사했어요"};
inline constexpr Phrase<std::string> losing_move{"{}: the game turned here", "{}: 패착"};
inline constexpr Phrase<std::string> no_way_back{"{}: no way back after this",
                                                 "{}: 막을 길이 없어요"};
inline constexpr Phrase<int> try_again_from{"Try again from move {}", "{}수째부터 다시 두기"};
inline constexpr Label how_lost{"How it was decided", "승부처"};

/// By `Survey::Threat`, as written on the board.
inline constexpr std::array<std::string_view, 5> threat_signs{"4", "3·3", "4·3", "4+", "5"};
inline constexpr std::array threat_keys{Label{"A four", "4"}, Label{"Two threes", "삼삼"},
                                        Label{"Four and three", "사삼"},
                                        Label{"Open four", "열린 4"}, Label{"Five", "오목"}};
inline constexpr Label line_key{"The best moves, in order", "가장 좋은 수순"};
inline constexpr Label chance_key{"Chance to win (%)", "이길 확률(%)"};
inline constexpr Label survey_key{"A tag says what its colour can make there.",
                                  "작은 표시는 그 색이 거기에 두면 생기는 모양이에요."};

}  // namespace words
}  // namespace noripan::omok
