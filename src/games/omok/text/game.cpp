#include "games/omok/text/game.hpp"

#include <cmath>

#include "games/omok/text/characters.hpp"
#include "games/omok/text/match.hpp"

namespace noripan::omok {
namespace {

constexpr std::array how_to_play{
    Label{"Black and White take turns to put a stone on a crossing, and Black goes first. Five in "
          "a row, across, down or diagonally, wins.",
          "흑과 백이 번갈아 줄이 만나는 곳에 돌을 놓으며 흑이 먼저 둬요. 가로, 세로, 대각선으로 "
          "다섯 개를 먼저 이으면 이겨요."},
    Label{"A four is one stone short of five, and must be blocked at once. An open three can "
          "become a four with both ends free, which cannot be blocked. You win by making two such "
          "threats with one stone.",
          "4는 한 수만 더 두면 오목이 되므로 바로 막아야 해요. 열린 3을 내버려 두면 양쪽이 트인 "
          "4가 되어 막을 수 없어요. 한 수로 이런 위협을 둘 만들면 이겨요."},
    Label{"Freestyle bans nothing, and six in a row wins too. Standard counts only exactly five. "
          "The Korean rule also bans the double three, for both sides. Renju bans Black alone from "
          "the double three, the double four and six in a row, and White wins with six.",
          "자유룰은 금수가 없고 여섯 개 이상(장목)도 이겨요. 표준룰은 딱 다섯 개만 인정해요. "
          "한국식은 여기에 더해 흑백 모두 삼삼을 둘 수 없어요. 렌주룰은 흑만 삼삼, 사사, 장목을 둘 "
          "수 없고 백은 장목으로도 이겨요."},
    Label{"A banned point has a red cross. A stone that makes five is never banned. If the side to "
          "move has no point left to play, the game is drawn.",
          "금수 자리에는 빨간 가위표가 나타나요. 오목이 되는 수는 언제나 둘 수 있어요. 둘 곳이 "
          "남지 않으면 무승부예요."},
    Label{"Game settings has the rules, the clocks and the openings Swap2 and Taraguchi-10. Use "
          "the flag to resign or offer a draw. Analysis is a board of its own, for records, "
          "variations and comments; your game waits while you are there.",
          "규칙, 시계, 오프닝(스왑2, 타라구치-10)은 게임 설정에서 골라요. 기권과 무승부 제안은 "
          "깃발을 누르세요. 분석은 기보와 변화도, 해설을 위한 판이에요. 분석하는 동안 두던 대국은 "
          "그대로 남아 있어요."},
};

constexpr std::array keys{
    KeyHelp{{"Click", "클릭"}, {"Place a stone", "돌 놓기"}},
    KeyHelp{{"Arrows, Enter", "방향키, Enter"},
            {"Choose a point and place a stone", "자리를 골라 돌 놓기"}},
    KeyHelp{
        {"Arrows, Home, End", "방향키, Home, End"},
        {"In Analysis: go through the moves and variations", "분석에서 수순과 변화도 넘겨 보기"}},
    KeyHelp{{"E", "E"}, {"In Analysis: let the engine rest, or think", "분석에서 엔진 끄고 켜기"}},
    KeyHelp{{"F", "F"}, {"Put row 1 at the top or the bottom", "1행을 위나 아래로 두기"}},
    KeyHelp{{"N", "N"}, {"Show or hide move numbers", "수순 표시 켜고 끄기"}},
    KeyHelp{{"Ctrl+C, Ctrl+V", "Ctrl+C, Ctrl+V"},
            {"Copy or paste a move list, such as h8i9j10", "h8i9j10 같은 수순 복사, 붙여넣기"}},
};

constexpr std::array presets{duel_words::presets[0], duel_words::presets[1],
                             Label{"Analysis", "분석"}};
constexpr std::array switches{move_numbers, rows_from_top, engine_thinks, every_core};

constexpr std::array statistics{duel_words::wins_of<black>({"Black won", "흑 승리"}),
                                duel_words::wins_of<white>({"White won", "백 승리"})};

/// By `Advice::Purpose`.
constexpr std::array<Phrase<std::string>, 13> purposes{{
    {"{} makes five.", "{}: 오목을 완성해요."},
    {"{} blocks a four.", "{}: 상대의 4를 막아요."},
    {"{} makes an open four.", "{}: 열린 4를 만들어요."},
    {"{} makes two fours.", "{}: 사사를 만들어요."},
    {"{} makes a four and a three.", "{}: 사삼을 만들어요."},
    {"{} makes two open threes.", "{}: 삼삼을 만들어요."},
    {"{} blocks a three.", "{}: 상대의 열린 3을 막아요."},
    {"{} makes a four, which must be answered.", "{}: 4를 만들어 상대가 막게 해요."},
    {"{} makes an open three.", "{}: 열린 3을 만들어요."},
    {"{} stops a double threat.", "{}: 상대의 사삼·삼삼 자리를 미리 막아요."},
    {"{} hems in the other side's stones.", "{}: 상대 돌이 뻗을 길을 막아요."},
    {"{} prepares an attack.", "{}: 공격을 준비해요."},
    {"{} is a sound way to begin.", "{}: 무난한 첫 수예요."},
}};

/// By `Survey::Threat`.
constexpr std::array<Phrase<std::string>, 5> threats{{
    {"{} can make a four here", "{}이 두면 4"},
    {"{} can make two open threes here", "{}이 두면 삼삼"},
    {"{} can make a four and a three here", "{}이 두면 사삼"},
    {"{} can make an open four or two fours here", "{}이 두면 열린 4 또는 사사"},
    {"{} can make five here", "{}이 두면 오목"},
}};

long percent(float chance) {
    return std::lround(100 * chance);
}

}  // namespace

constexpr About about{.name = {"Omok", "오목"},
                      .presets = presets,
                      .reveal_switch = {"Best line", "최선의 수순"},
                      .rules = how_to_play,
                      .keys = keys,
                      .analysis_switch = {"Threats", "위협"},
                      .switches = switches,
                      .characters = characters,
                      .statistics = statistics};

std::string describe(Language in, const Game::Setup& setup) {
    std::string board = words::rules[static_cast<int>(setup.rules.rule)](in);
    if (setup.rules.size != Game::Rules{}.size) {
        board += fmt::format(" {0}×{0}", setup.rules.size);
    }
    if (setup.rules.opening != OpeningRule::none) {
        board += " · " + name_of(in, setup.rules.opening);
    }
    if (setup.rules.time) {
        board += " · " + describe(in, *setup.rules.time);
    }
    if (setup.rules.kind != Rules::Kind::game) {
        const bool studied = setup.rules.kind == Rules::Kind::analysis;
        board += " · " + (studied ? presets.back() : words::from_position)(in);
    }
    if (!setup.seats.computer) {
        return board;
    }
    return fmt::format(
        "{} · {} · {}", board, characters[static_cast<int>(setup.seats.computer->level)].name(in),
        words::seats(setup.rules)[number_of(opponent(setup.seats.computer->side))](in));
}

std::string describe_figures(Language in, Game /*game*/, const NamedFigures& figures) {
    const auto [moves, winner] = DuelFigures::from_names(figures);
    return winner ? duel_words::won_in(in, colour_name(in, *winner), moves)
                  : text::move_count(in, moves);
}

std::string in_capitals(Ply ply) {
    return ply ? fmt::format("{}{}", static_cast<char>('A' + ply->x), ply->y + 1) : ply_name(ply);
}

std::string colour_name(Language in, Side side) {
    return (side == black ? Label{"Black", "흑"} : Label{"White", "백"})(in);
}

std::string describe(Language in, const Advice& advice) {
    std::string purpose = purposes[static_cast<int>(advice.purpose)](in, in_capitals(advice.point));
    if (advice.moves_to_win.value_or(0) < 2) {
        return purpose;
    }
    return Phrase<std::string, int>{"{} It wins within {} moves.",
                                    "{} {}번 안에 오목을 만들 수 있어요."}(in, purpose,
                                                                           *advice.moves_to_win);
}

std::string describe(Language in, const Mistake& mistake) {
    using Sentence = Phrase<std::string, int, std::string, long, long>;
    constexpr Sentence turned{"The game turned at move {1}, {2}: {0} fell from {3}% to {4}%.",
                              "{0}의 패착은 {1}수째 {2} 자리예요. 승산 {3}% → {4}%."};
    constexpr Sentence fatal{"After move {1}, {2}, {0} had no way back.",
                             "{1}수째 {2} 뒤로는 {0}이 막을 수 없었어요."};
    constexpr Sentence slip{"{} went wrong at move {}, {}: from {}% to {}%.",
                            "{}의 {}수째 {} 자리는 실수예요. 승산 {}% → {}%."};
    const std::string said = (mistake.turned ? turned : (mistake.fatal ? fatal : slip))(
        in, colour_name(in, mistake.side), mistake.move, in_capitals(mistake.played),
        percent(mistake.before), percent(mistake.after));
    return mistake.better
               ? Phrase<std::string, std::string>{"{} Better was {}.", "{} {} 자리가 더 나았어요."}(
                     in, said, in_capitals(*mistake.better))
               : said;
}

std::string describe(Language in, const BestLine& line, Side to_move) {
    if (line.winner) {
        return Phrase<std::string>{"{} has a forced win.", "{}에게 필승 수순이 있어요."}(
            in, colour_name(in, *line.winner));
    }
    return Phrase<std::string, long>{"No forced win found. {}'s chances: {}%.",
                                     "필승 수순은 찾지 못했어요. {}의 승산은 {}%예요."}(
        in, colour_name(in, to_move), percent(line.chance));
}

std::string describe(Language in, const Survey::ThreatPoint& threat) {
    return threats[static_cast<int>(threat.threat)](in, colour_name(in, threat.side));
}

std::string describe(Language in, const Survey::RatedMove& move) {
    if (move.chance == 0 || move.chance == 1) {
        return (move.chance == 1 ? Label{"Wins by force", "반드시 이기는 수"}
                                 : Label{"Loses by force", "반드시 지는 수"})(in);
    }
    return Phrase<long>{"Chance to win: {}%", "승산 {}%"}(in, percent(move.chance));
}

}  // namespace noripan::omok
