#pragma once

#include "base/phrase.hpp"

// What only a screen reader says.

namespace noripan::mines::spoken {

inline constexpr Phrase<int, int> board{"{} columns, {} rows", "가로 {}칸, 세로 {}칸"};
inline constexpr Label keys{
    "Arrows move, Enter opens, Space flags. N reads the neighbours, L the row, S the state.",
    "화살표로 움직이고, 엔터로 열고, 스페이스로 깃발을 꽂아요. N은 둘레, L은 줄, S는 상황을 "
    "읽어요."};
inline constexpr Phrase<int, int> place{"row {} column {}", "{}행 {}열"};

inline constexpr Label blank{"blank", "빈칸"};
/// By `Face`, from `covered` on.
inline constexpr std::array faces{Label{"closed", "안 열린 칸"},
                                  Label{"question mark", "물음표"},
                                  Label{"flag", "깃발"},
                                  Label{"wrong flag", "틀린 깃발"},
                                  Label{"mine", "지뢰"},
                                  Label{"flagged mine", "깃발 꽂은 지뢰"},
                                  Label{"exploded mine", "터진 지뢰"}};
inline constexpr Phrase<int> hides{"hides {}", "속은 {}"};
inline constexpr Phrase<std::string> risk{"risk {}", "위험 {}"};

inline constexpr Phrase<int> opened{"{} cells opened", "{}칸 열렸어요"};
inline constexpr Phrase<std::string> opened_one{"Opened {}", "열림: {}"};
inline constexpr Phrase<int> closed{"{} closed", "안 열린 칸 {}개"};
inline constexpr Counted seconds{"{} second", {"{} seconds", "{}초"}};

}  // namespace noripan::mines::spoken
