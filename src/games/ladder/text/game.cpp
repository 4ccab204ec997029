#include "games/ladder/text/game.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/unicode.hpp"

namespace noripan::ladder {
namespace {

constexpr std::array<Label, Game::presets.size()> presets{
    {{"Fair draw", "공정한 뽑기"}, {"Classic 5×5", "기본 5×5"}}};

constexpr std::array rules{
    Label{"Each player goes down a rail, crosses every rung whose end they meet, uphill too, and "
          "goes on down. No two players reach the same result.",
          "세로줄을 따라 내려가다가 가로줄을 만나면 오르막이라도 건너가서 다시 내려가요. 두 사람이 "
          "같은 곳에 도착하는 일은 없어요."},
    Label{"In a fair draw every pairing is equally likely. The middle and the results are sealed "
          "and covered. Until the first reveal, players may swap places and add rungs at the top; "
          "after it nothing can change.",
          "공정한 뽑기에서는 누가 어디에 도착하든 확률이 같아요. 가운데와 결과는 봉인해서 가려 "
          "둬요. 첫 공개 전에는 자리를 바꾸거나 맨 위에 가로줄을 그을 수 있고, 그 뒤에는 아무것도 "
          "바꿀 수 없어요."},
    Label{"A rung is level or slants either way. Two rungs may not meet at one point: such a "
          "ladder is invalid and cannot be traced.",
          "가로줄은 수평으로 놓거나 양쪽으로 기울일 수 있어요. 두 가로줄이 한 점에서 맞닿으면 "
          "올바르지 않은 사다리여서 탈 수 없어요."},
    Label{"On the classic ladder, Reset removes every rung. Random fill lays new ones, which may "
          "clash. Analyze marks the "
          "clashes. Display gives the ladder as text that you can copy.",
          "기본 사다리에서 초기화는 가로줄을 모두 없애요. 무작위 채우기는 가로줄을 새로 놓는데, "
          "서로 맞닿을 수도 있어요. 검사는 맞닿은 곳을 표시하고, 글자로 보기는 복사할 수 있는 "
          "그림을 보여 줘요."},
};

constexpr std::array keys{
    KeyHelp{{"Click a gap", "줄 사이 클릭"},
            {"Change its rung: level, slanting, none", "가로줄 바꾸기: 수평, 사선, 없음"}},
    KeyHelp{{"Right-click a gap", "줄 사이 오른쪽 클릭"}, {"Remove its rung", "가로줄 없애기"}},
    KeyHelp{{"Click a name", "이름 클릭"}, {"Trace that player", "길 따라가기"}},
    KeyHelp{{"Click a result", "결과 클릭"},
            {"In a draw, trace it back to its player", "뽑기에서 결과부터 거꾸로 타기"}},
    KeyHelp{{"Drag a name", "이름 끌기"},
            {"Swap places before the reveal", "공개 전에 자리 바꾸기"}},
    KeyHelp{{"Ctrl+V, Ctrl+Enter", "Ctrl+V, Ctrl+Enter"},
            {"Paste names, make the ladder", "명단 붙여넣기, 사다리 만들기"}},
    KeyHelp{{"Arrows, Enter", "방향키, Enter"},
            {"Choose a name or a gap, and press it", "이름이나 칸을 골라 누르기"}},
    KeyHelp{{"Space, Page Down", "Space, Page Down"},
            {"While presenting, reveal the next", "발표 중에 다음 사람 공개하기"}},
    KeyHelp{{"End, Esc", "End, Esc"},
            {"While presenting, reveal all; leave", "발표 중에 모두 공개하기, 끝내기"}},
    KeyHelp{{"Ctrl+C", "Ctrl+C"},
            {"Copy the results, or the classic ladder's picture",
             "결과 또는 기본 사다리의 글자 그림 복사하기"}},
};

}  // namespace

constexpr std::array<std::string_view, 5> list_extensions{"xlsx", "xls", "csv", "tsv", "txt"};

constexpr About about{.name = {"Ladder", "사다리타기"},
                      .presets = presets,
                      .reveal_switch = {"Paths", "경로"},
                      .rules = rules,
                      .keys = keys,
                      .analysis_switch = {"Chances", "확률"},
                      .short_name = Label{"Ladder", "사다리"},
                      .text_files = {"Lists of names", "명단"},
                      .text_extensions = list_extensions};

std::string describe(Language /*in*/, const Setup& setup) {
    if (!setup.group) {
        return "";
    }
    const std::string& title = setup.group->occasion.title;
    return excerpt(fmt::format("{}{}{}", title, title.empty() ? "" : ": ",
                               fmt::join(setup.group->names, " · ")),
                   60);
}

std::string describe(Language in, const Refusal& refusal) {
    using Reason = Refusal::Reason;
    switch (refusal.reason) {
    case Reason::outside: return text::off_the_board(in);
    case Reason::invalid_ladder:
        return Counted{"An invalid ladder cannot be traced: rungs meet at {} point.",
                       {"An invalid ladder cannot be traced: rungs meet at {} points.",
                        "가로줄이 {}곳에서 맞닿아 있어 사다리를 탈 수 없어요."}}(in, refusal.found);
    case Reason::already_traced:
        return Label{"That trace has been made already.", "이미 사다리를 탔어요."}(in);
    case Reason::already_empty:
        return Label{"The ladder has no rungs to remove.", "없앨 가로줄이 없어요."}(in);
    case Reason::player_count:
        if (refusal.found == 1) {
            return Phrase<int, int>{
                "A ladder needs {} to {} names, but there is only 1. Part them with commas or "
                "lines.",
                "이름이 {}개에서 {}개 사이여야 하는데 1개뿐이에요. 쉼표나 줄바꿈으로 나눠 주세요."}(
                in, min_players, max_players);
        }
        return Phrase<int, int, int>{"A ladder needs {} to {} names, but there are {}.",
                                     "이름이 {}개에서 {}개 사이여야 하는데 {}개예요."}(
            in, min_players, max_players, refusal.found);
    case Reason::result_count:
        return Phrase<std::string, std::string>{"There are {} but {}.",
                                                "이름은 {}인데 결과는 {}예요."}(
            in, Counted{"{} name", {"{} names", "{}개"}}(in, refusal.names),
            Counted{"{} result", {"{} results", "{}개"}}(in, refusal.found));
    case Reason::bad_label:
        return Phrase<std::string>{"\"{}\" is empty, or has stray spaces or control characters.",
                                   "비어 있거나 불필요한 공백, 제어 문자가 들어 있어요: \"{}\""}(
            in, refusal.label);
    case Reason::long_label:
        return Phrase<std::string, int, int>{"\"{}\" has {} characters, and the most is {}.",
                                             "\"{0}\": {2}자까지 쓸 수 있는데 {1}자예요."}(
            in, refusal.label, refusal.found, longest_label);
    case Reason::not_drawn: return Label{"Enter the names first.", "먼저 이름을 적어 주세요."}(in);
    case Reason::classic_only:
        return Label{"That works only on the classic ladder.", "기본 사다리에서만 돼요."}(in);
    case Reason::draw_only: return Label{"That works only in a draw.", "뽑기에서만 돼요."}(in);
    case Reason::rungs_would_meet:
        return Label{"That rung would meet its neighbour.",
                     "옆 가로줄과 맞닿아서 그을 수 없어요."}(in);
    case Reason::already_revealed:
        return Label{"The reveal has begun, so nothing can change.",
                     "공개가 시작되어 더는 바꿀 수 없어요."}(in);
    case Reason::bad_draw:
        return Label{"The hidden ladder is invalid, or does not fit the names.",
                     "숨긴 사다리가 올바르지 않거나 참가자와 맞지 않아요."}(in);
    case Reason::bad_conditions:
        return Label{"The conditions do not fit the names.", "조건이 참가자와 맞지 않아요."}(in);
    case Reason::too_many_pairs:
        return Phrase<int, int>{"At most {} pairs can be kept apart, and there are {}.",
                                "떼어 놓을 짝은 {}쌍까지인데 {}쌍이에요."}(in, max_pairs_apart,
                                                                           refusal.found);
    case Reason::paths_are_fixed:
        return Label{"Swaps and rungs are off, since they could break this draw's conditions.",
                     "조건이 깨질 수 있어서 자리를 바꾸거나 가로줄을 그을 수 없어요."}(in);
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
                                 "{}번째 층: {}번째 칸과 {}번째 칸의 가로줄이 맞닿아요.",
                                 "{}번째 층: {}번째 칸과 {}번째 칸의 가로줄이 맞닿습니다."}(
        in, left_gap.y + 1, left_gap.x + 1, left_gap.x + 2);
}

}  // namespace noripan::ladder
