#include "text/ladder.hpp"

#include "text/shell.hpp"

namespace noripan::ladder {
namespace {

constexpr std::array<Label, Game::presets.size()> presets{{{"Classic 5×5", "기본 5×5"}}};

constexpr std::array rules{
    Label{
        "Each player goes down a rail, crosses every rung whose end they meet, uphill too, and "
        "goes on down. No two players reach the same result.",
        "세로줄을 따라 내려가다가 가로줄을 만나면 오르막이라도 건너가서 다시 내려갑니다. 두 사람이 "
        "같은 곳에 도착하는 일은 없습니다."},
    Label{"A rung is level or slants either way. Two rungs may not meet at one point: such a "
          "ladder is invalid and cannot be traced.",
          "가로줄은 수평으로 놓거나 양쪽으로 기울일 수 있습니다. 두 가로줄이 한 점에서 맞닿으면 "
          "올바르지 "
          "않은 사다리여서 탈 수 없습니다."},
    Label{
        "Reset removes every rung. Random fill lays new ones, which may clash. Analyze marks the "
        "clashes. Display gives the ladder as text that you can copy.",
        "초기화는 가로줄을 모두 없앱니다. 무작위 채우기는 가로줄을 새로 놓는데, 서로 맞닿을 수도 "
        "있습니다. 검사는 맞닿은 곳을 표시하고, 글자로 보기는 복사할 수 있는 그림을 보여 줍니다."},
};

constexpr std::array keys{
    KeyHelp{{"Click a gap", "줄 사이 클릭"},
            {"Change its rung: level, slanting, none", "가로줄 바꾸기: 수평, 사선, 없음"}},
    KeyHelp{{"Right-click a gap", "줄 사이 오른쪽 클릭"}, {"Remove its rung", "가로줄 없애기"}},
    KeyHelp{{"Click a name", "이름 클릭"}, {"Trace that player", "사다리 타기"}},
    KeyHelp{{"Arrows, Enter", "방향키, Enter"},
            {"Choose a name or a gap, and press it", "이름이나 칸을 골라 누르기"}},
    KeyHelp{{"Ctrl+C", "Ctrl+C"}, {"Copy the text picture", "글자 그림 복사하기"}},
};

constexpr About about_game{
    {"Ladder", "사다리타기"}, presets, {"Show paths", "경로 보기"}, rules, keys};

}  // namespace

const About& about(Game /*game*/) {
    return about_game;
}

std::string describe(Language in, const Refusal& refusal) {
    using Reason = Refusal::Reason;
    switch (refusal.reason) {
    case Reason::outside: return text::off_the_board(in);
    case Reason::invalid_ladder:
        return Counted{"An invalid ladder cannot be traced: rungs meet at {} point.",
                       {"An invalid ladder cannot be traced: rungs meet at {} points.",
                        "가로줄이 {}곳에서 맞닿아 있어 사다리를 탈 수 없습니다."}}(in,
                                                                                   refusal.clashes);
    case Reason::already_traced:
        return Label{"That trace has been made already.", "이미 사다리를 탔습니다."}(in);
    case Reason::already_empty:
        return Label{"The ladder has no rungs to remove.", "없앨 가로줄이 없습니다."}(in);
    case Reason::out_of_turn: break;
    }
    return text::out_of_turn(in);
}

std::string describe(Language in, const PictureError& error) {
    using Reason = PictureError::Reason;
    switch (error.reason) {
    case Reason::no_rails:
        return Phrase<int, std::string>{
            "Line {}: a row must begin and end with |, but this is \"{}\".",
            "{}번째 줄: 줄은 |로 시작하고 |로 끝나야 합니다: \"{}\""}(in, error.line, error.text);
    case Reason::unknown_rung:
        return Phrase<int, std::string>{
            R"(Line {}: "{}" is not a rung. A gap holds ---, \-\, /-/ or spaces.)",
            R"({}번째 줄: 알 수 없는 가로줄입니다: "{}". ---, \-\, /-/ 또는 공백만 쓸 수 있습니다.)"}(
            in, error.line, error.text);
    case Reason::uneven_rows:
        return Phrase<int, int, int>{"Line {}: this row has {} rails, but the first has {}.",
                                     "{}번째 줄: 세로줄이 {}개인데 첫 줄은 {}개입니다."}(
            in, error.line, error.rails, error.first_row_rails);
    case Reason::player_count:
        return Phrase<int, int, int, int>{"Line {}: a ladder has {} to {} players, not {}.",
                                          "{}번째 줄: 참가자는 {}명에서 {}명까지인데 {}명입니다."}(
            in, error.line, min_players, max_players, error.rails);
    case Reason::empty: break;
    }
    return Label{"The picture has no rows.", "사다리 그림이 비어 있습니다."}(in);
}

std::string describe_clash(Language in, Cell left_gap) {
    return Phrase<int, int, int>{"Row {}: the rungs in gaps {} and {} share a point.",
                                 "{}번째 층: {}번째 칸과 {}번째 칸의 가로줄이 맞닿습니다."}(
        in, left_gap.y + 1, left_gap.x + 1, left_gap.x + 2);
}

}  // namespace noripan::ladder
