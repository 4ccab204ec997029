#pragma once

#include <array>

#include "contract/course.hpp"

// The lessons on one row: fives, fours and threes.
namespace noripan::omok {

inline constexpr std::array<LessonStep, 3> five_steps{
    LessonStep{
        "win-fast freestyle B "
        "........./"
        "........./"
        "........./"
        "....W..../"
        ".WBBBB!../"
        "...W.W.../"
        "........./"
        "........./"
        ".........",
        {"Stones go on the crossings. Five of yours in a row win: across, down or diagonally.",
         "돌은 줄이 만나는 곳에 놓아요. 가로, 세로, 대각선으로 내 돌 다섯 개를 이으면 이겨요."}},
    LessonStep{"win-fast freestyle B "
               "........./"
               ".B......./"
               ".....WB../"
               ".....B.../"
               "...W!W.../"
               "..WB...../"
               "..B.W..../"
               "........./"
               ".........",
               {"The fifth stone may go in a gap.", "다섯째 돌은 가운데 빈자리에 놓아도 돼요."}},
    LessonStep{"win-fast freestyle B "
               "........./"
               "........./"
               ".....B.../"
               ".....!.../"
               ".W...B.../"
               ".W...B.../"
               ".W...B.../"
               ".W...W.../"
               ".B......."},
};

inline constexpr std::array<LessonStep, 3> block_four_steps{
    LessonStep{"defend freestyle B "
               "........./"
               "........./"
               "........./"
               "....BB.../"
               "........./"
               "..BWWWW!./"
               "........./"
               ".B......./"
               ".........",
               {"White has a four: one more stone would make five.",
                "백이 4를 만들었어요. 한 수만 더 두면 다섯이 돼요."}},
    LessonStep{"defend freestyle B "
               "........./"
               "........./"
               "..W....../"
               "...W.B.../"
               "....!..../"
               "..BB.W.../"
               ".....BW../"
               "........./"
               ".........",
               {"A four with a gap is just as dangerous.", "중간이 빈 4도 똑같이 위험해요."}},
    LessonStep{"defend freestyle B "
               "........./"
               "........./"
               "......W../"
               "......W../"
               ".....B!../"
               "...B..W../"
               ".....BW../"
               "......B../"
               "........."},
};

inline constexpr std::array<LessonStep, 3> three_steps{
    LessonStep{
        "three freestyle B "
        "........./"
        "........./"
        ".....W.../"
        "........./"
        ".!!BB!!../"
        "...W...../"
        "........./"
        "........./"
        ".........",
        {"Three stones in a row with room at both ends are an open three. It may have one gap.",
         "양쪽이 트인 채로 이어진 돌 세 개가 열린 3이에요. 중간에 한 칸 비어도 돼요."}},
    LessonStep{"three freestyle B "
               "........./"
               "........./"
               "......!../"
               "....W!.../"
               "....B..../"
               "..WBB..../"
               "..!...W../"
               ".!......./"
               ".........",
               {"A row that White has closed at one end does not count.",
                "백이 한쪽을 막은 줄은 열린 3이 아니에요."}},
    LessonStep{"three freestyle B "
               "........./"
               "........./"
               "..!....../"
               "...B.W.../"
               "..W.!BW../"
               ".....B.../"
               "..B.W.!../"
               "........./"
               "........."},
};

inline constexpr std::array<LessonStep, 3> open_four_steps{
    LessonStep{"win-fast freestyle B "
               "........./"
               "........./"
               "........./"
               "........./"
               "..!BBB!../"
               "........./"
               "...WWW.../"
               "........./"
               ".........",
               {"White did not block your open three. Make it four with both ends free: White can "
                "block only one end.",
                "백이 열린 3을 막지 않았어요. 양쪽이 트인 4로 만드세요. 백은 한쪽밖에 못 막아요."}},
    LessonStep{"win-fast freestyle B "
               "........./"
               "........./"
               "........./"
               ".....B.../"
               "....!.W../"
               "...B..W../"
               "..B...W../"
               "........./"
               "........."},
    LessonStep{"win-fast freestyle B "
               "........./"
               "......W../"
               "...B.!.../"
               ".....B.../"
               "...W.B.../"
               "...W.B.../"
               "...W...../"
               ".B...W.../"
               ".........",
               {"Mind which end: one of them leaves no room.",
                "어느 쪽에 둘지 잘 보세요. 한쪽은 자리가 모자라요."}},
};

inline constexpr std::array<LessonStep, 3> block_three_steps{
    LessonStep{"defend freestyle B "
               "........./"
               "........./"
               "........./"
               "....BB.../"
               "..!WWW!../"
               "...B...../"
               "........./"
               "........./"
               ".........",
               {"White has an open three. Once it is an open four, it is too late.",
                "백이 열린 3을 만들었어요. 열린 4가 되면 이미 늦어요."}},
    LessonStep{"defend freestyle B "
               "........./"
               "........./"
               "......!../"
               "..B..W.../"
               "....!..B./"
               "...W...../"
               "..W..B.../"
               ".!......./"
               ".........",
               {"A three with a gap is easy to overlook.", "중간이 빈 3은 놓치기 쉬워요."}},
    LessonStep{"defend freestyle B "
               "........./"
               ".W......./"
               "....B!.../"
               ".....WB../"
               ".....!.../"
               "....BW.../"
               ".....WB../"
               ".....!.../"
               "........."},
};

}  // namespace noripan::omok
