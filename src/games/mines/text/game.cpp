#include "games/mines/text/game.hpp"

#include <algorithm>

#include "games/mines/text/statistics.hpp"

namespace noripan::mines {
namespace {

constexpr std::array<Label, Game::presets.size()> preset_labels{{
    {"Easy", "쉬움"},
    {"Normal", "보통"},
    {"Hard", "어려움"},
    {"Small", "작은 판"},
    {"Beginner", "초급"},
    {"Intermediate", "중급"},
    {"Expert", "고급"},
    {"Master", "최상급"},
    {"Custom", "직접 설정"},
}};

std::string name_category(Language in, std::size_t index) {
    constexpr std::array<Phrase<std::string>, Game::category_endings.size()> endings{{
        {"{}", "{}"},
        {"{}, no guess", "{} (찍기 없음)"},
        {"{}, no guess 1", "{} (찍기 없음 1단계)"},
        {"{}, no guess 2", "{} (찍기 없음 2단계)"},
        {"{}, no guess 3", "{} (찍기 없음 3단계)"},
        {"{}, no guess 4", "{} (찍기 없음 4단계)"},
        {"{}, no guess 5", "{} (찍기 없음 5단계)"},
        {"{}, safe start", "{} (첫 칸만 안전)"},
        {"{}, risky start", "{} (첫 칸 보호 없음)"},
        {"{}, race", "{} (경주)"},
    }};
    constexpr std::array dailies{Label{"Easy challenge", "쉬운 도전"}, text::daily};
    const std::size_t ending = index / preset_labels.size();
    const std::size_t preset = index % preset_labels.size();
    return ending < endings.size() ? endings[ending](in, preset_labels[preset](in))
                                   : dailies.at(preset)(in);
}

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

constexpr std::array switches{words::left_chords, words::race_best, words::classic_look,
                              words::question_marks};

constexpr std::array<std::array<std::string_view, 3>, 2> preset_sets{
    {{"easy", "normal", "hard"}, {"beginner", "intermediate", "expert"}}};

std::string size_and_mines(Language in, std::string_view preset) {
    const auto* level = std::ranges::find(levels, preset, &Level::name);
    return level == levels.end() ? "" : describe(in, Setup{level->board});
}

}  // namespace

constexpr About about{.name = {"Minesweeper", "지뢰찾기"},
                      .presets = preset_labels,
                      .reveal_switch = {"Mines", "지뢰"},
                      .rules = rules,
                      .keys = keys,
                      .analysis_switch = {"Odds", "확률"},
                      .name_category = name_category,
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

std::string no_layout_for(Language in, const Setup& setup) {
    constexpr Label of_level{
        "No board of that level was found in 2 seconds. Try another level or size.",
        "2초 안에 그 단계의 판을 찾지 못했어요. 단계나 크기를 바꿔 보세요."};
    return (setup.level ? of_level : words::no_layout)(in);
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
