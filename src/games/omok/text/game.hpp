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
std::string colour_name(Language in, Side side);

inline constexpr GameSwitch move_numbers{
    "omok/numbers",
    {"Move numbers", "수순 표시"},
    {"Numbers the stones in the order of play", "돌마다 몇 번째 수인지 적어요"}};

inline constexpr GameSwitch rows_from_top{
    "omok/row-1-on-top",
    {"Row 1 at the top", "1행을 위에 두기"},
    {"Renju players count from the bottom", "렌주에서는 아래부터 세요"}};

namespace words {

inline constexpr Label first_move{"Black begins: click a crossing",
                                  "흑부터 둬요. 줄이 만나는 곳을 누르세요"};
inline constexpr Phrase<std::string> wins{"{} wins!", "{}이 이겼어요!", "{} 승리!"};
inline constexpr Phrase<int> level{"Level {}", "{}단계"};
inline constexpr Label thinking{"Thinking…", "생각하는 중…"};

inline constexpr Label rule{"Rule", "규칙"};
/// By `Rule`.
inline constexpr std::array rules{Label{"Freestyle", "자유룰"}, Label{"Standard", "표준룰"},
                                  Label{"Korean", "오목룰"}, Label{"Renju", "렌주룰"}};
inline constexpr std::array rule_summaries{
    Label{"Five or more in a row wins. Nothing is banned.",
          "다섯 개 이상 이으면 이겨요. 금수는 없어요."},
    Label{"Exactly five wins; six or more does not.",
          "딱 다섯 개를 이어야 이겨요. 장목은 이긴 것이 아니에요."},
    Label{"Exactly five wins. Neither side may make a double three.",
          "딱 다섯 개를 이어야 이겨요. 흑백 모두 삼삼은 금수예요."},
    Label{"Black may not make a double three, a double four, or six in a row.",
          "흑은 삼삼, 사사, 장목이 금수예요. 백은 장목으로도 이겨요."}};

/// By `Level`.
inline constexpr std::array levels{
    Label{"Beginner: often misses a threat", "입문: 위협을 자주 놓쳐요"},
    Label{"Learner: misses some diagonals", "초보: 대각선을 가끔 놓쳐요"},
    Label{"Easy: blocks, but makes no plans", "쉬움: 막기는 해도 작전은 없어요"},
    Label{"Normal: plays by feel", "보통: 수읽기 없이 감으로 둬요"},
    Label{"Keen: sees its own attacks, not yours", "적극: 자기 공격만 읽어요"},
    Label{"Careful: sees your attacks too", "신중: 상대의 공격도 살펴요"},
    Label{"Hard: reads a few moves ahead", "어려움: 몇 수 앞을 읽어요"},
    Label{"Strong: reads longer fights", "상급: 긴 싸움도 읽어요"},
    Label{"Expert: seldom misses a win", "최상급: 기회를 잘 놓치지 않아요"},
    Label{"Master: full strength", "고수: 온 힘을 다해요"}};
static_assert(levels.size() == level_names.words.size());
inline constexpr Phrase<int> try_harder_level{"You're ahead. Try level {}",
                                              "앞서고 있어요. {}단계에 도전하기"};
inline constexpr Phrase<int> try_easier_level{"Try level {} for a closer game",
                                              "{}단계와 더 팽팽하게 두어 보기"};
/// By `Side`.
inline constexpr std::array sides{Label{"As Black", "흑 (선공)"}, Label{"As White", "백 (후공)"}};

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
inline constexpr Label moves{"Moves", "수순"};
inline constexpr Label copy_moves{"Copy the move list", "수순 복사"};
inline constexpr Label moves_copied{"Copied", "복사했어요"};
inline constexpr Phrase<std::string> losing_move{"{}: the losing move", "{}: 패착"};
inline constexpr Label how_lost{"How it was decided", "승부처"};

/// By `Survey::Threat`, as written on the board.
inline constexpr std::array<std::string_view, 5> threat_signs{"4", "3·3", "4·3", "4+", "5"};
inline constexpr Label survey_key{"Numbers are chances to win. Point at a tag to read its threat.",
                                  "숫자는 승산(%)이에요. 작은 표시에 마우스를 올리면 뜻이 나와요."};

}  // namespace words
}  // namespace noripan::omok
