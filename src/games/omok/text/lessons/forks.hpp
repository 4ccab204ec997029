#pragma once

#include <array>

#include "contract/course.hpp"

// The lessons on two threats at once.
namespace noripan::omok {

inline constexpr std::array<LessonStep, 3> double_three_steps{
    LessonStep{
        "win-fast freestyle B "
        "........./"
        "........./"
        "..W.B..../"
        "...WB..../"
        "..BB!..../"
        "........./"
        ".......W./"
        ".W......./"
        ".........",
        {"One threat gets blocked, but two do not. Find the point where two of your rows cross.",
         "위협이 하나면 막히지만 둘이면 못 막아요. 내 두 줄이 만나는 자리를 찾으세요."}},
    LessonStep{"win-fast freestyle B "
               "........./"
               ".......W./"
               ".W......./"
               "........./"
               "....!..../"
               "...BWB.../"
               "..B.W.B../"
               "........./"
               "........."},
    LessonStep{"win-fast freestyle B "
               "........./"
               "....B..../"
               "..W.B..../"
               "...W...../"
               ".BB.!..../"
               "........./"
               "........./"
               "W......W./"
               "........."},
};

inline constexpr std::array<LessonStep, 3> four_three_steps{
    LessonStep{"win-fast freestyle B "
               "........./"
               "........./"
               "........./"
               "....B..W./"
               "...WB..W./"
               "WBBB!..W./"
               "........./"
               "........./"
               ".........",
               {"A four must be blocked at once. Make one that is also an open three.",
                "4는 백이 바로 막아야 해요. 4이면서 열린 3도 되는 자리를 찾으세요."}},
    LessonStep{"win-fast freestyle B "
               "........./"
               "...WWW.../"
               "........./"
               "........./"
               "....!..../"
               "...B.B.../"
               "..B.W.B../"
               ".......B./"
               "........W"},
    LessonStep{"win-fast freestyle B "
               "....W..../"
               "....B..../"
               "....B..W./"
               "...W...W./"
               "..BB!..../"
               "....B..W./"
               "........./"
               "........./"
               "........."},
};

inline constexpr std::array<LessonStep, 3> prevent_steps{
    LessonStep{"defend freestyle B "
               "........./"
               "........./"
               ".....B.../"
               "....W..../"
               "...BW..../"
               "BWWW!..../"
               "...B...../"
               ".......B./"
               ".........",
               {"White has no open three or four yet, but is one stone from a four-three.",
                "백에게 아직 열린 3도 4도 없지만, 한 수면 사삼이 돼요."}},
    LessonStep{"defend freestyle B "
               "........./"
               ".......B./"
               ".B......./"
               "..!!.!.../"
               "...!!..../"
               "...WBW.../"
               "..W.B.W../"
               ".......!./"
               "........."},
    LessonStep{"defend freestyle B "
               "....B..../"
               "....W..../"
               "...BW..../"
               "..BBW..../"
               ".WW!!..../"
               "....!..../"
               "........./"
               ".......B./"
               "........."},
};

inline constexpr std::array<LessonStep, 3> chain_steps{
    LessonStep{
        "win-fast freestyle B "
        "........./"
        "........./"
        ".......W./"
        "..BB...W./"
        "...WB..W./"
        "...WB..../"
        "WBBB!..../"
        "....W..../"
        ".........",
        {"White has to block each four. Use one to get the stone that you need for a four-three.",
         "백은 4를 꼭 막아야 해요. 4를 하나 두어, 사삼에 필요한 돌을 먼저 놓으세요."}},
    LessonStep{"win-fast freestyle B "
               ".........../"
               ".........../"
               ".........../"
               ".....W...../"
               "....WBW..../"
               "...B.BWB.../"
               "..W.!!B..../"
               ".....B...../"
               "....W....../"
               ".....W.B.../"
               "..........."},
    LessonStep{"win-fast freestyle B "
               ".........../"
               ".........../"
               ".........../"
               "...W......./"
               "....B.!..../"
               "...WWB...../"
               "...WB.B..../"
               "..WBB..!.../"
               "..W......../"
               ".........../"
               "..........."},
};

}  // namespace noripan::omok
