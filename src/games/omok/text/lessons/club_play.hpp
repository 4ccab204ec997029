#pragma once

#include <array>

#include "contract/course.hpp"

// The lessons on what a club adds: Renju's bans, and the opening.
namespace noripan::omok {

inline constexpr std::array<LessonStep, 3> bans_steps{
    LessonStep{"ban renju B "
               "........./"
               "........./"
               "..W.B..../"
               "...WB..../"
               "..BB!..../"
               "........./"
               ".......W./"
               ".W......./"
               ".........",
               {"Going first is a big lead, so Renju forbids Black the double three. A four-three "
                "is allowed.",
                "먼저 두는 흑이 많이 유리해서, 렌주룰은 흑의 삼삼을 금지해요. 사삼은 괜찮아요."}},
    LessonStep{
        "ban renju B "
        "........./"
        "....W..../"
        "....B..../"
        "...WBW.../"
        "..WWB..../"
        "WBBB!..../"
        "........./"
        "........./"
        ".........",
        {"Two fours with one stone are forbidden too.", "한 수로 4를 둘 만드는 사사도 금수예요."}},
    LessonStep{"ban renju B "
               "........./"
               "........./"
               "........./"
               "...W..W../"
               ".BBB!BB../"
               "..W..W.../"
               ".......W./"
               "........./"
               ".........",
               {"So are six or more in a row.", "여섯 개 이상 잇는 장목도 금수예요."}},
};

inline constexpr std::array<LessonStep, 3> trap_steps{
    LessonStep{"win-fast renju W "
               "........./"
               ".W......./"
               "....B..B./"
               "...!B..../"
               "..BB...../"
               ".....W.../"
               "......W../"
               "..W....W./"
               "........B",
               {"Now you are White, and nothing is forbidden to you. Black may not play on the red "
                "cross, not even to block.",
                "이번에는 백이에요. 백에게는 금수가 없어요. 흑은 막기 위해서라도 빨간 가위표에는 "
                "둘 수 없어요."}},
    LessonStep{"win-fast renju W "
               "....W..../"
               "....B..../"
               "....B.W../"
               "....B!.../"
               ".....BBBW/"
               "...W...../"
               "..W....../"
               ".W......./"
               "B........"},
    LessonStep{"win-fast renju W "
               "....B..../"
               "....W..../"
               "....W..../"
               "....W..../"
               ".BBB.BB../"
               "....!..../"
               "........./"
               "........./"
               "W.......W"},
};

inline constexpr std::array<LessonStep, 3> opening_steps{
    LessonStep{"open renju B "
               "........./"
               "........./"
               "........./"
               "........./"
               "....!..../"
               "........./"
               "........./"
               "........./"
               ".........",
               {"The first moves are called the opening. A stone near the edge has few ways to "
                "make five, and one in the middle has most.",
                "처음 몇 수를 오프닝이라고 해요. 가장자리의 돌은 다섯을 이을 길이 적고, 한가운데의 "
                "돌은 가장 많아요."}},
    LessonStep{"open renju W "
               "........./"
               "........./"
               "........./"
               "...!!!.../"
               "...!B!.../"
               "...!!!.../"
               "........./"
               "........./"
               ".........",
               {"White stays close, to take one of Black's lines away. Beside the stone is a "
                "direct opening, and at its corner an indirect one.",
                "백은 바짝 붙어서 흑의 줄 하나를 막아요. 바로 옆에 두면 직접 오프닝, 대각선에 두면 "
                "간접 오프닝이에요."}},
    LessonStep{"open renju B "
               "........./"
               "........./"
               "........./"
               "....WB.../"
               "....B!!../"
               "...W.!.../"
               "........./"
               "........./"
               ".........",
               {"The third stone gives the opening one of 26 names; this is Kagetsu. Now save "
                "your threes and build twos: two stones in a line, with room at both ends.",
                "셋째 수에 따라 오프닝에는 26가지 이름이 붙어요. 이 모양은 화월이에요. 이제 3을 "
                "서두르지 말고, 양쪽이 트인 2를 늘려요."}},
};

}  // namespace noripan::omok
