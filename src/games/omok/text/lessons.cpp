// The notation of the positions is described with `read_exercise`, in the solver.
#include <array>

#include "games/omok/text/course.hpp"
#include "games/omok/text/game.hpp"
#include "games/omok/text/lessons/club_play.hpp"
#include "games/omok/text/lessons/forks.hpp"
#include "games/omok/text/lessons/rows.hpp"

namespace noripan::omok {
namespace {

constexpr std::array lessons{
    Lesson{"five",
           {"Five in a row", "다섯 개 잇기"},
           {"Look for your own five before anything else.",
            "무엇보다 먼저, 내가 다섯을 이을 수 있는지 보세요."},
           five_steps},
    Lesson{"block-four",
           {"Blocking a four", "4 막기"},
           {"A four is one stone short of five: block it at once.",
            "4는 한 수만 더 두면 오목이에요. 바로 막아요."},
           block_four_steps},
    Lesson{"three",
           {"The open three", "열린 3"},
           {"Three in a row with room at both ends forces an answer.",
            "양쪽이 트인 3을 만들면 상대가 막아야 해요."},
           three_steps},
    Lesson{
        "open-four",
        {"The open four", "열린 4"},
        {"Four in a row with both ends free cannot be stopped.", "양쪽이 트인 4는 막을 수 없어요."},
        open_four_steps},
    Lesson{"block-three",
           {"Blocking a three", "열린 3 막기"},
           {"Block an open three now, before it becomes an open four.",
            "열린 3은 열린 4가 되기 전에 바로 막아요."},
           block_three_steps},
    Lesson{"double-three",
           {"The double three", "삼삼"},
           {"Two open threes with one stone: only one can be blocked.",
            "한 수로 열린 3을 둘 만들면 상대는 하나밖에 못 막아요."},
           double_three_steps},
    Lesson{"four-three",
           {"The four-three", "사삼"},
           {"A four and an open three with one stone: the four gets blocked, and the three wins.",
            "한 수로 4와 열린 3을 함께 만들면, 상대가 4를 막는 사이에 3으로 이겨요."},
           four_three_steps},
    Lesson{"prevent",
           {"Stopping a double threat", "미리 막기"},
           {"Take the point where two of the other side's rows would meet.",
            "상대의 두 줄이 만날 자리를 미리 차지해요."},
           prevent_steps},
    Lesson{"chain",
           {"A chain of fours", "4로 몰아가기"},
           {"Each four must be blocked, so you keep the move until a double threat appears.",
            "4는 꼭 막아야 하니, 4를 이어 두면 두 위협이 겹칠 때까지 계속 내 차례예요."},
           chain_steps},
    Lesson{"bans",
           {"Forbidden points", "금수"},
           {"Under Renju, Black may not make a double three, a double four or six in a row.",
            "렌주룰에서 흑은 삼삼, 사사, 장목을 둘 수 없어요."},
           bans_steps},
    Lesson{"trap",
           {"Trapping Black", "금수 유도"},
           {"As White, make a four that Black could block only on a forbidden point.",
            "백일 때는, 흑이 금수 자리에서만 막을 수 있는 4를 만들어요."},
           trap_steps},
    Lesson{"opening",
           {"The opening", "오프닝"},
           {"Begin in the middle, stay close, and make two twos with one stone.",
            "가운데에서 시작해 가까이 두고, 한 수로 2를 둘 만들어요."},
           opening_steps},
};

constexpr std::array rule_pictures{
    RulePicture{"win-fast freestyle B "
                "........./"
                ".B......./"
                ".....WB../"
                ".....B.../"
                "...W!W.../"
                "..WB...../"
                "..B.W..../"
                "........./"
                ".........",
                1,
                {"Five in a row wins: across, down or diagonally.",
                 "가로, 세로, 대각선으로 다섯 개를 이으면 이겨요."}},
    RulePicture{"three freestyle B "
                "........./"
                "........./"
                ".....W.../"
                "........./"
                "...BBB.../"
                "...W...../"
                "....W..../"
                "........./"
                ".........",
                0,
                {"An open three has room at both ends. Block it now, or it becomes a four that "
                 "nothing stops.",
                 "열린 3은 양쪽이 트여 있어요. 바로 막지 않으면 막을 수 없는 4가 돼요."}},
    RulePicture{
        "three renju B "
        "........./"
        "........./"
        "..W.B..../"
        "...WB..../"
        "..BB...../"
        "........./"
        ".......W./"
        ".W......./"
        ".........",
        0,
        {"Some rules forbid certain points, such as this double three. They have a red cross.",
         "규칙에 따라 이런 삼삼 자리는 둘 수 없어요. 빨간 가위표로 나타나요."}},
};

constexpr std::array<Label, puzzle_levels> attack_needs{{
    {"A chain of two fours", "4를 두 번 잇기"},
    {"A chain of three or four fours", "4를 서너 번 잇기"},
    {"A chain of five or more fours", "4를 다섯 번 이상 잇기"},
    {"An open three, then fours", "열린 3을 한 번 둔 뒤 4로 몰기"},
    {"Two open threes, then fours", "열린 3을 두 번 둔 뒤 4로 몰기"},
}};

constexpr std::array<Label, puzzle_levels> defence_needs{{
    {"Stop a chain of two fours", "두 번 이어지는 4 막기"},
    {"Stop a chain of three or four fours", "서너 번 이어지는 4 막기"},
    {"Stop a chain of five or more fours", "다섯 번 이상 이어지는 4 막기"},
    {"Stop the fours, and the threes behind them", "4도 막고, 그 뒤에 숨은 3도 막기"},
    {"Find the only defence", "하나뿐인 수비 찾기"},
}};

/// By kind, and then by level.
constexpr auto puzzle_needs = []<std::size_t... level>(std::index_sequence<level...>) {
    return std::array{attack_needs[level]..., attack_needs[level]..., defence_needs[level]...};
}(std::make_index_sequence<puzzle_levels>());

constexpr std::array<Label, 3> puzzle_kind_labels{
    {{"Black", "흑 공격"}, {"White", "백 공격"}, {"Defence", "수비"}}};

constexpr std::array puzzle_rule_labels{words::rules[static_cast<int>(Rule::freestyle)],
                                        words::rules[static_cast<int>(Rule::renju)]};

}  // namespace

constexpr Course course{
    lessons,      rule_pictures,      {"Black plays and wins.", "흑 차례, 이기는 길을 찾으세요."},
    puzzle_needs, puzzle_rule_labels, puzzle_kind_labels};

}  // namespace noripan::omok
