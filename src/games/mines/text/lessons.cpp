// The notation of the positions is described with `read_exercise`, in the solver.
#include <array>

#include "games/mines/text/course.hpp"

namespace noripan::mines {
namespace {

constexpr std::array numbers_steps{
    LessonStep{"flag "
               "001oo/"
               "001xo/"
               "00111/"
               "00000",
               {"You win by opening every cell that has no mine. A number counts the mines in the "
                "eight cells around it. Look for a 1 with just one closed cell beside it.",
                "지뢰가 없는 칸을 모두 열면 이겨요. 숫자는 둘레 여덟 칸에 있는 지뢰 수예요. 안 "
                "열린 칸이 옆에 딱 하나뿐인 1을 찾아보세요."}},
    LessonStep{"flag "
               "01oo10/"
               "01xx10/"
               "012210/"
               "000000",
               {"A 2 that touches just two closed cells has found both its mines.",
                "2 옆에 안 열린 칸이 둘뿐이면 둘 다 지뢰예요."}},
    LessonStep{"flag "
               "*o1000/"
               "ox1000/"
               "111111/"
               "0012xo/"
               "001xo#/"
               "001o#*"},
};

constexpr std::array safe_steps{
    LessonStep{
        "open "
        "001ox/"
        "001Fo/"
        "00111/"
        "00000",
        {"The flag marks a mine. A 1 beside it has its one mine already, so its other cells are "
         "safe.",
         "깃발은 지뢰 자리예요. 깃발 옆의 1은 지뢰를 이미 찾았으니, 닿은 나머지 칸은 안전해요."}},
    LessonStep{"open "
               "012210/"
               "01FF10/"
               "02oo10/"
               "01xo10/"
               "01ox10",
               {"A 2 needs two flags before its other cells are safe.",
                "2는 깃발이 둘 있어야 나머지 칸이 안전해요."}},
    LessonStep{"open "
               "112110/"
               "1FoF10/"
               "2o*o20/"
               "1x#x10"},
};

constexpr std::array flags_steps{
    LessonStep{
        "open "
        "#*#o10/"
        "*oox10/"
        "ox2110/"
        "111000",
        {"Now do both. Find a certain mine, flag it if that helps, and open what it makes safe.",
         "이번에는 둘 다 해요. 확실한 지뢰를 찾아 깃발을 꽂고, 그 덕에 안전해진 칸을 여세요."}},
    LessonStep{"open "
               "111111/"
               "1xoox1/"
               "2o*#o2/"
               "1x##x1"},
    LessonStep{"open "
               "0001o*/"
               "0001xo/"
               "221111/"
               "xx1000/"
               "#o2000/"
               "#x1000"},
};

constexpr std::array chords_steps{
    LessonStep{
        "chord "
        "001ox/"
        "001Fo/"
        "00111/"
        "00000",
        {"When a number has all its flags, click the number itself: the rest around it opens at "
         "once. Players call this a chord.",
         "깃발을 다 꽂은 숫자는 숫자를 직접 눌러 보세요. 주변의 나머지 칸이 한꺼번에 열려요."}},
    LessonStep{"chord "
               "#*#o10/"
               "*oox10/"
               "ox2110/"
               "111000",
               {"A chord trusts your flags, so place the flag first.",
                "이 방법은 깃발을 그대로 믿어요. 깃발부터 정확히 꽂으세요."}},
    LessonStep{"chord "
               "111111/"
               "1xoox1/"
               "2o*#o2/"
               "1x##x1"},
};

constexpr std::array pattern_1_1_steps{
    LessonStep{"open "
               "#*##*/"
               "*#o*#/"
               "11111/"
               "00000",
               {"The 1 at the edge has its mine in one of two cells. The next 1 touches both of "
                "them, so its third cell is safe.",
                "가장자리 1의 지뢰는 두 칸 중 하나에 있어요. 옆의 1도 그 두 칸에 닿으니, 셋째 칸은 "
                "안전해요."}},
    LessonStep{"open "
               "*#10/"
               "#*10/"
               "#o10/"
               "*#10/"
               "#*10"},
    LessonStep{"open "
               "00000000/"
               "11111111/"
               "*#o*#o*#/"
               "#*###*##",
               {"What it proves can carry on along the wall.",
                "알아낸 칸을 바탕으로 벽을 따라 계속 풀 수 있어요."}},
};

constexpr std::array pattern_1_2_steps{
    LessonStep{"flag "
               "*##*#/"
               "#*x#*/"
               "12221/"
               "00000",
               {"The cells that a 1 and a 2 share hold one mine at most. So the 2 has its other "
                "mine in the cell beyond.",
                "1과 2가 함께 닿는 칸에는 지뢰가 하나까지만 들어갈 수 있어요. 그러니 2의 나머지 "
                "지뢰는 그 너머 "
                "칸에 있어요."}},
    LessonStep{"flag "
               "*#10/"
               "#*20/"
               "#x20/"
               "*#20/"
               "#*10"},
    LessonStep{"flag "
               "00000000/"
               "11112221/"
               "#*o#*x#*/"
               "##*###*#"},
};

constexpr std::array pattern_1_2_1_steps{
    LessonStep{"flag "
               "*##*#/"
               "oxoxo/"
               "11211/"
               "00000",
               {"This is a 1-2 from each side. So there is a mine in front of each 1 beside the 2.",
                "양쪽에서 1-2 패턴이 겹친 모양이에요. 2 양옆의 1 앞에 지뢰가 하나씩 있어요."}},
    LessonStep{"open "
               "#o10/"
               "*x10/"
               "#o20/"
               "#x10/"
               "*o10",
               {"That fills the numbers, and the cells beside those mines are safe.",
                "그러면 숫자가 다 채워지니, 지뢰 옆 칸들은 안전해요."}},
    LessonStep{"open "
               "0000000/"
               "1121111/"
               "oxoxoox/"
               "*##*##*"},
};

constexpr std::array pattern_1_2_2_1_steps{
    LessonStep{"flag "
               "*##*/"
               "oxxo/"
               "1221/"
               "0000",
               {"Each 1-2 puts a mine in front of the other 2.",
                "양쪽의 1-2 패턴이 저마다 건너편 2 앞에 지뢰가 있다고 알려 줘요."}},
    LessonStep{"open "
               "*o10/"
               "#x20/"
               "*x20/"
               "#o10"},
    LessonStep{"open "
               "00000000/"
               "11122111/"
               "xooxxoox/"
               "#*###*##"},
};

constexpr std::array reduction_steps{
    LessonStep{"open "
               "#*##*/"
               "*#o*#/"
               "22111/"
               "F1000",
               {"A 2 with a flag beside it needs only one more mine, so it acts as a 1. This 2-2 "
                "is really a 1-1.",
                "깃발이 하나 닿은 2는 지뢰가 하나만 더 필요하니 1과 같아요. 이 2-2는 사실 1-1 "
                "패턴이에요."}},
    LessonStep{"open "
               "*o10/"
               "#x21/"
               "#o3F/"
               "*x21/"
               "#o10",
               {"Subtract the flag from each of 2-3-2. Which pattern is left?",
                "2-3-2에서 깃발 수만큼 1씩 빼 보세요. 어떤 패턴이 남나요?"}},
    LessonStep{"open "
               "1F10/"
               "2331/"
               "oxxo/"
               "#*#*"},
};

constexpr std::array several_steps{
    LessonStep{"find "
               "#*###/"
               "x*#o*/"
               "*312#/"
               "#101*",
               {"Sometimes no two numbers are enough. Suppose that a cell is a mine, and follow "
                "what the numbers would then need.",
                "숫자 둘로는 모자랄 때가 있어요. 어떤 칸이 지뢰라고 치고, 주변 숫자가 어떻게 "
                "되는지 따라가 보세요."}},
    LessonStep{"find "
               "##*##/"
               "###1o/"
               "**o#1/"
               "#211*"},
    LessonStep{"find "
               "#**##/"
               "xoxox/"
               "*313*/"
               "#101#"},
};

constexpr std::array counting_steps{
    LessonStep{
        "open "
        "oo/"
        "*#/"
        "11/"
        "00",
        {"The counter above says that one mine is left, and the 1s have it between them. So what "
         "about the cells behind?",
         "위에 남은 지뢰가 하나라고 나와요. 그 하나는 1 옆에 있죠. 그럼 뒤쪽 칸은 어떨까요?"}},
    LessonStep{"flag "
               "x#10/"
               "x*10",
               {"Now three are left, and the numbers account for only one.",
                "이번에는 셋이 남았는데, 숫자 옆에는 하나뿐이에요."}},
    LessonStep{"open "
               "00000/"
               "11111/"
               "#*o#*/"
               "ooooo"},
};

constexpr std::array guessing_steps{
    LessonStep{
        "guess "
        "*###*/"
        "##1##/"
        "#*###/"
        "*#*#*",
        {"Nothing is certain here. Beside the 1, one cell in eight is a mine. The other five mines "
         "lie in the eleven cells farther off.",
         "확실한 칸이 없어요. 1 옆은 여덟 칸에 지뢰 하나, 나머지는 열한 칸에 지뢰 다섯이에요."}},
    LessonStep{"guess "
               "#*#*#/"
               "##3*#/"
               "*####/"
               "###*#",
               {"A cell that no number touches can be the better bet. The counter tells you how "
                "many mines are out there.",
                "숫자가 닿지 않은 칸이 더 나을 때도 있어요. 남은 지뢰 수로 따져 보세요."}},
    LessonStep{"guess "
               "*#*##*/"
               "##22##/"
               "###*#*/"
               "#*##*#"},
};

constexpr std::array lessons{
    Lesson{"numbers",
           {"What a number says", "숫자의 뜻"},
           {"When a number touches only as many closed cells as it shows, they are all mines.",
            "숫자 옆에 안 열린 칸이 딱 그 숫자만큼이면, 모두 지뢰예요."},
           numbers_steps},
    Lesson{"safe",
           {"Safe cells", "안전한 칸"},
           {"Once a number has all its mines, its other cells are safe.",
            "숫자의 지뢰를 다 찾았으면, 닿은 나머지 칸은 안전해요."},
           safe_steps},
    Lesson{"flags",
           {"Mines first, then safe cells", "지뢰 먼저, 안전한 칸은 그다음"},
           {"Find a certain mine, and see which numbers it fills.",
            "확실한 지뢰부터 찾고, 그 지뢰로 다 채워지는 숫자를 보세요."},
           flags_steps},
    Lesson{"chords",
           {"Opening around a number", "주변 한꺼번에 열기"},
           {"A click on a number that has all its flags opens the rest around it.",
            "깃발을 다 꽂은 숫자를 누르면 주변의 나머지 칸이 한꺼번에 열려요."},
           chords_steps},
    Lesson{"1-1",
           {"1-1", "1-1 패턴"},
           {"When a 1 touches all the cells of the 1 beside it, its other cells are safe.",
            "한 1에 닿은 칸이 모두 옆의 1에도 닿으면, 옆 1의 나머지 칸은 안전해요."},
           pattern_1_1_steps},
    Lesson{"1-2",
           {"1-2", "1-2 패턴"},
           {"Along a wall, a 2 beside a 1 has a mine in the cell that the 1 does not touch.",
            "벽을 따라 1 옆에 있는 2는, 1이 닿지 않는 칸에 지뢰가 있어요."},
           pattern_1_2_steps},
    Lesson{"1-2-1",
           {"1-2-1", "1-2-1 패턴"},
           {"Along a wall, 1-2-1 has its mines at the 1s, and the 2's cell is safe.",
            "벽을 따라 1-2-1이면 지뢰는 두 1 앞에 있고, 2 앞은 안전해요."},
           pattern_1_2_1_steps},
    Lesson{"1-2-2-1",
           {"1-2-2-1", "1-2-2-1 패턴"},
           {"Along a wall, 1-2-2-1 has its mines at the 2s.",
            "벽을 따라 1-2-2-1이면 지뢰는 두 2 앞에 있어요."},
           pattern_1_2_2_1_steps},
    Lesson{"reduction",
           {"Reduction", "빼고 보기"},
           {"Take the known mines away from each number, and look for a pattern in what is left.",
            "찾은 지뢰만큼 숫자에서 빼고, 남은 숫자에서 패턴을 찾아요."},
           reduction_steps},
    Lesson{
        "several",
        {"Three numbers at once", "숫자 셋 함께 보기"},
        {"Suppose a mine in a cell and follow the numbers. If one breaks, the cell is safe.",
         "어떤 칸이 지뢰라고 치고 숫자를 따라가 보세요. 맞지 않는 숫자가 나오면 그 칸은 안전해요."},
        several_steps},
    Lesson{"counting",
           {"Counting the mines", "남은 지뢰 세기"},
           {"Near the end, compare the mines that are left with those that the numbers need.",
            "끝이 가까우면, 남은 지뢰 수와 숫자들에 필요한 지뢰 수를 비교해요."},
           counting_steps},
    Lesson{"guessing",
           {"Guessing well", "잘 찍는 법"},
           {"When nothing is certain, choose the cell where a mine is least likely.",
            "확실한 칸이 없으면, 지뢰일 확률이 가장 낮은 칸을 골라요."},
           guessing_steps},
};

constexpr std::array rule_pictures{
    RulePicture{"flag "
                "001oo/"
                "001xo/"
                "00111/"
                "00000",
                0,
                {"A number counts the mines in the eight cells around it.",
                 "숫자는 둘레 여덟 칸에 있는 지뢰 수예요."}},
    RulePicture{
        "flag "
        "001oo/"
        "001xo/"
        "00111/"
        "00000",
        1,
        {"The 1 at the corner touches one covered cell, so that is a mine. A right click flags it.",
         "모서리의 1 옆에 안 열린 칸은 하나뿐이니 지뢰예요. 오른쪽 클릭으로 깃발을 꽂아요."}},
    RulePicture{"find "
                "001ox/"
                "001Fo/"
                "00111/"
                "00000",
                2,
                {"The other 1s now have their mine, so their other cells are safe. Open every safe "
                 "cell to win.",
                 "다른 1들도 지뢰를 찾았으니 나머지 칸은 안전해요. 안전한 칸을 모두 열면 이겨요."}},
};

constexpr std::array<Label, puzzle_levels> puzzle_needs{{
    {"One number at a time", "숫자 하나씩 보기"},
    {"Two numbers, one within the other", "한쪽에 포함되는 두 숫자"},
    {"Two numbers that overlap", "서로 걸치는 두 숫자"},
    {"Three or more numbers at once", "숫자 셋 이상 함께 보기"},
    {"The count of mines too", "남은 지뢰 수까지 따지기"},
}};

}  // namespace

constexpr Course course{
    lessons, rule_pictures, {"Find every safe cell.", "안전한 칸을 모두 찾으세요."}, puzzle_needs};

}  // namespace noripan::mines
