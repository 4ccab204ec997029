#include "games/mines/text/game.hpp"

#include <algorithm>

#include "games/mines/text/statistics.hpp"

namespace noripan::mines {
namespace {

constexpr std::array<Label, Game::categories.size()> categories{{
    {"Easy", "쉬움"},
    {"Normal", "보통"},
    {"Hard", "어려움"},
    {"Small", "작은 판"},
    {"Beginner", "초급"},
    {"Intermediate", "중급"},
    {"Expert", "고급"},
    {"Custom", "직접 설정"},
    {"Easy, no guess", "쉬움 (찍기 없음)"},
    {"Normal, no guess", "보통 (찍기 없음)"},
    {"Hard, no guess", "어려움 (찍기 없음)"},
    {"Small, no guess", "작은 판 (찍기 없음)"},
    {"Beginner, no guess", "초급 (찍기 없음)"},
    {"Intermediate, no guess", "중급 (찍기 없음)"},
    {"Expert, no guess", "고급 (찍기 없음)"},
    {"Custom, no guess", "직접 설정 (찍기 없음)"},
    {"Easy, safe start", "쉬움 (첫 칸만 안전)"},
    {"Normal, safe start", "보통 (첫 칸만 안전)"},
    {"Hard, safe start", "어려움 (첫 칸만 안전)"},
    {"Small, safe start", "작은 판 (첫 칸만 안전)"},
    {"Beginner, safe start", "초급 (첫 칸만 안전)"},
    {"Intermediate, safe start", "중급 (첫 칸만 안전)"},
    {"Expert, safe start", "고급 (첫 칸만 안전)"},
    {"Custom, safe start", "직접 설정 (첫 칸만 안전)"},
    {"Easy, risky start", "쉬움 (첫 칸 보호 없음)"},
    {"Normal, risky start", "보통 (첫 칸 보호 없음)"},
    {"Hard, risky start", "어려움 (첫 칸 보호 없음)"},
    {"Small, risky start", "작은 판 (첫 칸 보호 없음)"},
    {"Beginner, risky start", "초급 (첫 칸 보호 없음)"},
    {"Intermediate, risky start", "중급 (첫 칸 보호 없음)"},
    {"Expert, risky start", "고급 (첫 칸 보호 없음)"},
    {"Custom, risky start", "직접 설정 (첫 칸 보호 없음)"},
    {"Easy, race", "쉬움 (경주)"},
    {"Normal, race", "보통 (경주)"},
    {"Hard, race", "어려움 (경주)"},
    {"Small, race", "작은 판 (경주)"},
    {"Beginner, race", "초급 (경주)"},
    {"Intermediate, race", "중급 (경주)"},
    {"Expert, race", "고급 (경주)"},
    {"Custom, race", "직접 설정 (경주)"},
    {"Easy challenge", "쉬운 도전"},
    {"Daily challenge", "오늘의 도전"},
}};

constexpr std::array rules{
    Label{"Open every cell that has no mine. Open a mine and the game is lost.",
          "지뢰가 없는 칸을 모두 열면 이겨요. 지뢰를 열면 져요."},
    Label{"A number counts the mines in the eight cells around it. A cell with none opens its "
          "neighbours for you.",
          "숫자는 주변 여덟 칸에 있는 지뢰의 수예요. 주변에 지뢰가 없으면 이웃한 칸이 저절로 "
          "열려요."},
    Label{"Flag the cells that you take for mines. When a number has as many flags around it as it "
          "says, a chord opens its other neighbours at once. If a flag was wrong, that opens a "
          "mine.",
          "지뢰라고 생각하는 칸에는 깃발을 꽂으세요. 숫자만큼 깃발을 꽂았다면 그 숫자를 눌러 "
          "나머지 칸을 한꺼번에 열 수 있어요. 깃발이 틀렸다면 지뢰가 터져요."},
    Label{"An ordinary board can force a guess. With No guessing on, every board can be cleared by "
          "reasoning alone.",
          "일반 판에서는 찍어야 할 때가 있어요. 찍기 없는 판을 켜면 언제나 추리만으로 끝까지 풀 수 "
          "있어요."},
};

constexpr std::array keys{
    KeyHelp{{"Left click, Enter", "왼쪽 클릭, Enter"},
            {"Open a cell, or chord on a number", "칸 열기, 숫자에서는 주변 한꺼번에 열기"}},
    KeyHelp{{"Right click, Space", "오른쪽 클릭, Space"},
            {"Set or remove a flag", "깃발 꽂기, 뽑기"}},
    KeyHelp{{"Both buttons", "양쪽 클릭"},
            {"Chord, as do the middle button and Shift+click",
             "주변 한꺼번에 열기 (가운데 버튼, Shift+클릭도 같음)"}},
    KeyHelp{{"Arrows", "방향키"},
            {"Move the cursor; Home, End and the page keys go further",
             "커서 옮기기 (Home, End, 페이지 키로 멀리)"}},
    KeyHelp{{"A", "A"},
            {"Make the hinted move, and show the next", "힌트대로 두고 다음 힌트 보기"}},
    KeyHelp{{"F", "F"},
            {"Flag mode: a left click sets a flag", "깃발 모드: 왼쪽 클릭으로 깃발 꽂기"}},
    KeyHelp{
        {"R", "R"},
        {"Try the same board again, as an assisted game", "같은 판 다시 하기 (도움 받은 게임)"}},
    KeyHelp{{"+, -, 0, Ctrl+wheel", "+, -, 0, Ctrl+휠"},
            {"Zoom the board in, out, and back", "판 확대, 축소, 원래 크기"}},
    KeyHelp{{"Wheel, Shift+arrows", "휠, Shift+방향키"},
            {"Move a large board, as does a drag with Ctrl or the middle button",
             "큰 판 옮기기 (Ctrl이나 가운데 버튼을 누른 채 끌어도 됨)"}},
};

constexpr std::array challenges{Label{"Small, for a beginner", "처음 하는 사람도 거뜬"},
                                Label{"Never needs a guess", "찍지 않고 푸는 판"}};

constexpr std::array switches{words::left_chords, words::question_marks};

constexpr std::array<std::array<std::string_view, 3>, 2> preset_sets{
    {{"easy", "normal", "hard"}, {"beginner", "intermediate", "expert"}}};

std::string size_and_mines(Language in, std::string_view preset) {
    const auto* level = std::ranges::find(levels, preset, &Level::name);
    return level == levels.end() ? "" : describe(in, Setup{level->board});
}

}  // namespace

constexpr About about{.name = {"Minesweeper", "지뢰찾기"},
                      .presets = std::span(categories).first<Game::presets.size()>(),
                      .reveal_switch = {"Mines", "지뢰"},
                      .rules = rules,
                      .keys = keys,
                      .analysis_switch = {"Odds", "확률"},
                      .categories = categories,
                      .switches = switches,
                      .short_name = Label{"Mines", "지뢰찾기"},
                      .preset_detail = size_and_mines,
                      .preset_sets = preset_sets,
                      .statistics = statistics,
                      .challenges = challenges};

std::string describe(Language in, const Setup& setup) {
    const auto [width, height] = setup.board.size;
    return fmt::format("{}×{} · {}", width, height,
                       Counted{"{} mine", {"{} mines", "지뢰 {}개"}}(in, setup.board.mines));
}

std::string describe(Language in, const Refusal& refusal) {
    using Reason = Refusal::Reason;
    switch (refusal.reason) {
    case Reason::bad_size:
        return Phrase<int>{"Width and height must be from 1 to {}.",
                           "가로와 세로는 1에서 {} 사이여야 해요."}(in, refusal.allowed);
    case Reason::too_many_mines:
        return Phrase<int, int>{"Too many mines ({1}): one cell must be safe, so the most is {0}.",
                                "지뢰 {1}개는 너무 많아요. 한 칸은 비워야 하므로 최대 {0}개예요."}(
            in, refusal.allowed, refusal.found);
    case Reason::game_over: return text::game_over(in);
    case Reason::outside: return text::off_the_board(in);
    case Reason::already_open:
        return Label{"That cell is already open.", "이미 열린 칸이에요."}(in);
    case Reason::flagged:
        return Label{"Remove the flag to open that cell.", "깃발을 뽑아야 열 수 있어요."}(in);
    case Reason::chord_on_covered:
        return Label{"A chord works on an open number.", "한꺼번에 열기는 숫자 칸에서만 돼요."}(in);
    case Reason::chord_flag_count:
        return Phrase<int, int>{"Flags around this number: {1}. A chord needs {0}.",
                                "주변 깃발이 {}개여야 하는데 {}개예요."}(in, refusal.allowed,
                                                                         refusal.found);
    case Reason::chord_opens_nothing:
        return Label{"Nothing is left to open there.", "주변에 더 열 칸이 없어요."}(in);
    case Reason::out_of_turn: return text::out_of_turn(in);
    case Reason::position_only: return words::position_only(in);
    case Reason::bad_layout: break;
    }
    return Label{"The mines do not fit the board's size, count or first-click rule.",
                 "지뢰 배치가 판의 크기, 지뢰 수 또는 첫 클릭 규칙과 맞지 않아요."}(in);
}

}  // namespace noripan::mines
