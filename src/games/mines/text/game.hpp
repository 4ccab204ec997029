#pragma once

#include <cstdint>

#include "contract/about.hpp"
#include "games/mines/rules/game.hpp"

namespace noripan::mines {

extern const About about;
std::string describe(Language in, const Setup& setup);
std::string describe(Language in, const Refusal& refusal);

/// Why no board was dealt.
std::string no_layout_for(Language in, const Setup& setup);

std::string describe(Language in, const FileFault& fault);
std::string describe_figures(Language in, Game game, const NamedFigures& figures);

namespace words {

inline constexpr GameSwitch left_chords{
    "mines/left-chords",
    {"Left click chords", "왼쪽 클릭으로 주변 열기"},
    {"A click on a number that has its flags opens its other neighbours.",
     "깃발을 다 꽂은 숫자를 누르면 나머지 칸을 한꺼번에 열어요."},
    true};
inline constexpr GameSwitch question_marks{"mines/question-marks",
                                           {"Question marks", "물음표 표시"},
                                           {"Marking a flag again turns it into a question mark.",
                                            "깃발을 한 번 더 누르면 물음표로 바뀌어요."}};

inline constexpr GameSwitch race_best{
    "mines/race-best",
    {"Race your best", "내 최고 기록과 겨루기"},
    {"A line over the board shows how far your best game had come by now.",
     "내 최고 기록이 지금쯤 어디까지 풀었는지 판 위에 보여 줘요."}};
inline constexpr GameSwitch classic_look{
    "mines/classic",
    {"Classic look", "옛날 모양"},
    {"Grey tiles, and the numbers in their old colours.", "회색 칸과 옛날 숫자 색으로 그려요."}};

inline constexpr Label flag_mode{"Flag mode", "깃발 꽂기"};
inline constexpr Label regions{"Show openings and islands", "빈 영역과 섬 보기"};
inline constexpr Phrase<int, int> regions_key{
    "Openings (green, all zeros): {}. Islands (yellow, numbers that touch no zero): {}.",
    "빈 영역(초록, 0인 칸) {}개, 섬(노랑, 0에 닿지 않는 숫자) {}개"};
inline constexpr Label zoom_in{"Zoom in (+)", "확대 (+)"};
inline constexpr Label zoom_out{"Zoom out (-)", "축소 (-)"};
inline constexpr Label known_board{"The mines are laid already, so the first click can lose.",
                                   "지뢰가 이미 놓인 판이에요. 첫 클릭에 터질 수도 있어요."};
inline constexpr Label position_only{"A position without its mines: study it with F4 and H.",
                                     "지뢰 배치가 없는 장면이에요. F4와 H로 살펴보세요."};

inline constexpr Label mines_to_find{"Mines left", "남은 지뢰"};
inline constexpr Counted mines_left{"{} mine left", {"{} mines left", "남은 지뢰 {}개"}};
inline constexpr Phrase<std::int64_t> seconds{"{} s", "{}초"};
inline constexpr Label first_move{"Open any cell to begin.", "아무 칸이나 열어서 시작하세요."};
inline constexpr Label what_numbers_say{"A number counts the mines in the eight cells around it.",
                                        "숫자는 둘레 여덟 칸에 있는 지뢰 수예요."};
inline constexpr Label not_laid{"The mines are not laid yet: your first click lays them.",
                                "아직 지뢰가 없어요. 첫 칸을 열면 지뢰가 놓여요."};
inline constexpr Label clock_waits{"The clock waits for your next move.",
                                   "다음 칸을 누르면 시계가 가요."};
inline constexpr Label cleared{"Board cleared", "모두 찾았어요"};
inline constexpr Label computer_cleared{"The computer cleared it", "컴퓨터가 다 풀었어요"};
inline constexpr Label you_hit_mine{"You hit a mine", "지뢰를 밟았어요"};
inline constexpr Label hit_mine{"That was a mine", "지뢰였어요"};
inline constexpr Label computer_hit_mine{"The computer hit a mine", "컴퓨터가 지뢰를 밟았어요"};
inline constexpr Phrase<int> percent_cleared{"{}% cleared", "{}% 열었어요"};

inline constexpr Label width{"Width", "가로"};
inline constexpr Label height{"Height", "세로"};
inline constexpr Label mine_count{"Mines", "지뢰"};
inline constexpr Phrase<int> whole_numbers{
    "Give whole numbers: sides up to {}, and fewer mines than cells.",
    "정수로 적어 주세요. 가로와 세로는 {}까지, 지뢰는 칸 수보다 적어야 해요."};

inline constexpr std::array first_click_rules{
    Label{"First click opens an area", "첫 클릭은 빈칸"},
    Label{"First click is safe", "첫 클릭은 안전"},
    Label{"First click can lose", "첫 클릭 보호 없음"},
};
inline constexpr Label no_guess{"No guessing", "찍기 없는 판"};
inline constexpr Label any_level{"Any", "아무거나"};
inline constexpr Label no_guess_note{"Reasoning alone can clear the board.",
                                     "생각만 하면 끝까지 풀 수 있어요."};
inline constexpr Label no_guess_first_move{
    "Open any cell to begin. This board will never need a guess.",
    "아무 칸이나 열어서 시작하세요. 찍지 않고 끝까지 풀 수 있는 판이에요."};
inline constexpr Label dealing{"Looking for a board that needs no guess…",
                               "찍지 않고 풀 수 있는 판을 찾는 중…"};
inline constexpr Label no_layout{
    "No board without guesses was found in 2 seconds. Try fewer mines.",
    "2초 안에 찍기 없는 판을 찾지 못했어요. 지뢰를 줄여 보세요."};

}  // namespace words
}  // namespace noripan::mines
