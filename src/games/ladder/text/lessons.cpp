// The notation of the positions is described with `read_exercise`, in the rules.
#include <array>

#include "games/ladder/text/course.hpp"

namespace noripan::ladder {
namespace {

constexpr std::array trace_steps{
    LessonStep{
        "down 0 -./.-/..",
        {"Start at a name and go down. At every rung, cross to the next rail and go on down.",
         "이름에서 출발해 내려가요. 가로줄을 만날 때마다 옆 줄로 건너서 계속 내려가요."}},
    LessonStep{"down 2 -.-/.>./-../..</.-.",
               {"Slanted rungs are crossed too, even uphill.",
                "비스듬한 줄도 건너요. 올라가는 방향이어도요."}},
    LessonStep{
        "up 1 .-.-/-.>./.<.-/-.-./.-..",
        {"No two people ever arrive at the same result, so you can also trace from the bottom up.",
         "두 사람이 같은 곳에 도착하는 일은 없어요. 그래서 아래에서 거꾸로 올라가도 돼요."}},
};

constexpr std::array unfair_steps{
    LessonStep{"likeliest 0 ..../..../..../..../....",
               {"Five rows of rungs will be drawn here at random. On a fair ladder each result "
                "would have one chance in five.",
                "여기에 가로줄을 다섯 층으로 아무렇게나 그을 거예요. 공평하다면 어디든 확률이 "
                "5분의 1이어야 해요."}},
    LessonStep{"likeliest 6 ....../....../....../....../......",
               {"To get far, you need many rungs in just the right order.",
                "멀리 가려면 가로줄 여러 개가 딱 맞는 순서로 있어야 해요."}},
    LessonStep{"likeliest 2 ...../...../....."},
};

constexpr std::array lessons{
    Lesson{
        "trace",
        {"Tracing a ladder", "길 따라가기"},
        {"Go down, and cross every rung that you meet.", "내려가다가 가로줄을 만나면 꼭 건너요."},
        trace_steps},
    Lesson{"unfair",
           {"Why an ordinary ladder is unfair", "보통 사다리가 불공평한 이유"},
           {"With few rungs, people stay near where they start. Noripan's draw shuffles first, so "
            "every result is equally likely.",
            "가로줄이 적으면 출발한 곳 근처에 도착해요. 놀이판의 추첨은 결과를 먼저 섞어서 확률이 "
            "모두 같아요."},
           unfair_steps},
};

constexpr std::array rule_pictures{
    RulePicture{"down 0 -.-/.>./-../..</.-.",
                1,
                {"Go down from a name, and cross every rung that you meet.",
                 "이름에서 내려가다가 가로줄을 만나면 꼭 건너요."}},
    RulePicture{"down 2 -.-/.>./-../..</.-.",
                1,
                {"Everyone arrives at a different result.", "모두 서로 다른 곳에 도착해요."}},
};

}  // namespace

constexpr Course course{lessons, rule_pictures};

}  // namespace noripan::ladder
