// The notation of the positions is described with `read_exercise`, in the solver.
#include <array>

#include "games/baseball/text/course.hpp"

namespace noripan::baseball {
namespace {

constexpr std::array scores_steps{
    LessonStep{"score 482 1S0B",
               {"The secret is three different digits, on show just for now. A digit in its right "
                "place is a strike.",
                "정답은 서로 다른 숫자 세 개예요. 지금만 보여 줄게요. 숫자와 자리가 다 맞으면 "
                "스트라이크예요."}},
    LessonStep{"score 482 0S1B",
               {"A digit of the secret in the wrong place is a ball.",
                "정답에 있는 숫자인데 자리가 다르면 볼이에요."}},
    LessonStep{"score 705 1S2B",
               {"A score adds them up, but never says which digit earned which.",
                "판정은 합계만 알려 줘요. 어느 숫자가 맞았는지는 말해 주지 않아요."}},
};

constexpr std::array out_steps{
    LessonStep{"out 789 123",
               {"In a real game the secret is hidden. An out, also written 0B0S, means that none "
                "of your digits is in it.",
                "실제 게임에서는 정답이 안 보여요. 아웃(0B0S)은 부른 숫자가 정답에 하나도 없다는 "
                "뜻이에요."}},
    LessonStep{"out 258 582",
               {"When balls and strikes add up to three, you have all the digits.",
                "볼과 스트라이크를 더해 셋이면 숫자는 다 찾은 거예요."}},
    LessonStep{"out 260 134 578"},
};

constexpr std::array in_steps{
    LessonStep{"in 459 123 145",
               {"The 1 is out. So which digits earned the two balls?",
                "1은 없는 숫자예요. 그럼 2볼은 어느 숫자에서 나왔을까요?"}},
    LessonStep{"in 607 124 126 241"},
    LessonStep{"in 930 123 456 789 127 458"},
};

constexpr std::array places_steps{
    LessonStep{
        "secret 231 123 245",
        {"Three balls: every digit has to move. The second try then pins one of them down.",
         "3볼이면 숫자가 모두 자리를 옮겨야 해요. 둘째 시도가 그중 하나의 자리를 알려 줘요."}},
    LessonStep{"secret 574 457 179"},
    LessonStep{"secret 806 860 812",
               {"With two balls and one strike, one digit stays and the other two swap.",
                "2볼 1스트라이크면 하나는 그대로 두고 나머지 둘을 맞바꿔요."}},
};

constexpr std::array together_steps{
    LessonStep{"secret 459 123 145 678 409",
               {"Cross out, find what is in, then find the places. The Memo button keeps your "
                "notes on the keys.",
                "없는 숫자를 지우고, 있는 숫자를 찾고, 자리를 정해요. 메모 버튼으로 숫자에 표시해 "
                "둘 수 있어요."}},
    LessonStep{"secret 125 085 091 903 928"},
    LessonStep{"secret 750 540 235 907"},
};

constexpr std::array probe_steps{
    LessonStep{"probe 128 123 456 340",
               {"The secret is 127, 128 or 129. Trying them in turn may take three tries. Try 807 "
                "instead: each of the three would score it differently.",
                "정답은 127, 128, 129 중 하나예요. 차례로 부르면 세 번까지 걸려요. 대신 807을 불러 "
                "보세요. 후보마다 판정이 달라서 한 번에 가려져요."}},
    LessonStep{"probe 561 569 789 029",
               {"Now it is 561, 563 or 564.", "이번에는 561, 563, 564 중 하나예요."}},
    LessonStep{"probe 471 371 380 392"},
};

constexpr std::array lessons{
    Lesson{"scores",
           {"Strikes and balls", "스트라이크와 볼"},
           {"A strike is a right digit in the right place. A ball is a right digit in the wrong "
            "place.",
            "숫자와 자리가 다 맞으면 스트라이크, 숫자만 맞으면 볼이에요."},
           scores_steps},
    Lesson{"out",
           {"Crossing digits out", "없는 숫자 지우기"},
           {"After an out, cross all its digits off.", "아웃이 나오면 그 숫자를 모두 지워요."},
           out_steps},
    Lesson{"in",
           {"Digits that must be in", "꼭 들어가는 숫자"},
           {"Leave out the digits that are out, and see what is left to earn the score.",
            "없는 숫자를 빼고, 남은 숫자로 판정을 설명해 보세요."},
           in_steps},
    Lesson{"places",
           {"Finding the places", "자리 찾기"},
           {"A ball rules a place out, and a strike settles one.",
            "볼은 그 자리가 아니라는 뜻이고, 스트라이크는 그 자리가 맞다는 뜻이에요."},
           places_steps},
    Lesson{"together",
           {"Putting scores together", "판정 맞춰 보기"},
           {"Before you pitch a guess, check that it would have earned every score so far.",
            "던지기 전에, 그 숫자가 정답이라면 지금까지의 판정이 다 맞는지 확인해요."},
           together_steps},
    Lesson{"probe",
           {"A guess that cannot win", "떠보는 수"},
           {"A guess that cannot win may be best, if each secret would score it differently.",
            "정답일 수 없는 수라도, 후보마다 판정이 다르게 나오면 최선일 수 있어요."},
           probe_steps},
};

constexpr std::array rule_pictures{
    RulePicture{"score 482 0S0B 419",
                0,
                {"A right digit in the right place is a strike.",
                 "숫자와 자리가 다 맞으면 스트라이크예요."}},
    RulePicture{"score 482 0S0B 245",
                0,
                {"A right digit in the wrong place is a ball. With neither, the guess is an out.",
                 "숫자만 맞으면 볼이에요. 둘 다 없으면 아웃이에요."}},
    RulePicture{"secret 231 123 245",
                1,
                {"The scores narrow the secret down. Three strikes win.",
                 "판정을 보며 정답을 좁혀 가요. 3스트라이크면 이겨요."}},
};

constexpr std::array<Label, puzzle_levels> puzzle_needs{{
    {"One score at a time", "판정 하나씩 보기"},
    {"Two scores together", "판정 둘 함께 보기"},
    {"Three scores together", "판정 셋 함께 보기"},
    {"Four digits, three scores together", "네 자리, 판정 셋 함께 보기"},
    {"Five digits, three scores together", "다섯 자리, 판정 셋 함께 보기"},
}};

}  // namespace

constexpr Course course{lessons,
                        rule_pictures,
                        {"Only one secret fits the scores.", "판정에 맞는 정답은 하나뿐이에요."},
                        puzzle_needs};

}  // namespace noripan::baseball
