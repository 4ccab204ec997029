#pragma once

#include <array>

#include "contract/about.hpp"
#include "games/omok/rules/level.hpp"

namespace noripan::omok {

/// Animals of the zodiac, by `Level`.
inline constexpr std::array characters{
    Character{"omok/level/beginner",
              Portrait::mouse,
              {"Mouse", "쥐"},
              {"I am new at this, and often miss your threats.",
               "이제 막 배웠어요. 위험한 줄을 자주 놓쳐요."},
              {"Squeak! I really won!", "찍찍! 정말 이겼어요!"},
              {"When did that become five?", "언제 다섯 개가 됐죠?"}},
    Character{"omok/level/learner",
              Portrait::rabbit,
              {"Rabbit", "토끼"},
              {"I hurry, so I sometimes miss a diagonal.", "서두르다가 대각선을 가끔 놓쳐요."},
              {"Hop, hop, five!", "깡충깡충, 다섯!"},
              {"I should have looked twice.", "한 번 더 살펴볼걸."}},
    Character{"omok/level/easy",
              Portrait::sheep,
              {"Sheep", "양"},
              {"I block you, but I make no plans.", "막기는 잘해요. 작전은 없지만요."},
              {"Baa! That just happened.", "매애, 어쩌다 이겼네요."},
              {"I could not block them all.", "다 막을 수가 없었어요."}},
    Character{"omok/level/normal",
              Portrait::pig,
              {"Pig", "돼지"},
              {"I play by feel, and my nose is good.", "느낌대로 둬요. 냄새는 잘 맡거든요."},
              {"Oink! I smelt that one.", "꿀꿀! 느낌이 딱 왔어요."},
              {"My nose let me down.", "오늘은 코가 막혔나 봐요."}},
    Character{"omok/level/keen",
              Portrait::dog,
              {"Dog", "개"},
              {"I chase my own attacks, and forget yours.", "내 공격만 쫓아가요. 뒤는 안 봐요."},
              {"Woof! Got it!", "멍멍! 잡았다!"},
              {"You got there first!", "한발 늦었네요!"}},
    Character{"omok/level/careful",
              Portrait::monkey,
              {"Monkey", "원숭이"},
              {"I know your tricks as well as mine.", "내 꾀도 쓰고, 상대의 꾀도 살펴요."},
              {"Hee hee, you fell for it!", "히히, 걸려들었죠!"},
              {"Even a monkey can fall from a tree.", "원숭이도 나무에서 떨어지네요."}},
    Character{"omok/level/hard",
              Portrait::horse,
              {"Horse", "말"},
              {"I run a few moves ahead.", "몇 수 앞까지 달려가 봐요."},
              {"First past the post!", "히힝! 내가 먼저 도착!"},
              {"What a finish! Well run.", "멋진 승부였어요. 빠르네요!"}},
    Character{
        "omok/level/strong",
        Portrait::snake,
        {"Snake", "뱀"},
        {"I like long fights, and read them to the end.", "긴 싸움이 좋아요. 끝까지 읽거든요."},
        {"Sss. You were wrapped up long ago.", "스르륵, 아까부터 감고 있었어요."},
        {"You slipped right through.", "쏙 빠져나갔네요."}},
    Character{"omok/level/expert",
              Portrait::tiger,
              {"Tiger", "호랑이"},
              {"Give me one chance, and I pounce.", "빈틈이 보이면 놓치지 않아요."},
              {"Roar! One chance was enough.", "어흥! 빈틈 하나면 충분해요."},
              {"You have tamed a tiger.", "호랑이를 잡다니, 대단해요."}},
    Character{"omok/level/master",
              Portrait::dragon,
              {"Dragon", "용"},
              {"I hold nothing back.", "봐주지 않아요. 온 힘을 다해요."},
              {"A brave try. Come again.", "용감했어요. 또 오세요."},
              {"I bow to you, master.", "진정한 고수를 만났군요."}}};
static_assert(characters.size() == level_names.words.size());

}  // namespace noripan::omok
