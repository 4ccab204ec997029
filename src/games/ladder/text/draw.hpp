#pragma once

#include "base/phrase.hpp"
#include "games/ladder/rules/bill.hpp"
#include "games/ladder/rules/game.hpp"

namespace noripan::ladder {

/// How a draw came about, which everything that shows it must say.
struct Circumstances {
    bool seeded = false;
    /// The hidden part may have been seen before the end.
    bool exposed = false;
};

/// A sentence each for a redraw, a seed and an exposure, as far as they apply.
std::vector<std::string> warnings_of(Language in, const Group& group, Circumstances circumstances);
/// That conditions applied, in a few words each. No pair is ever named.
std::vector<std::string> conditions_of(Language in, const Group& group);
/// The draw's own, or else a plain one.
std::string title_of(Language in, const Group& group);
std::string describe(Language in, Day day);
/// "2026-12-26 · 24 people · 2 absent". A draw without a day of its own has `today`.
std::string subtitle_of(Language in, const Group& group, Day today);
/// "Team 1: Al, Bo"
std::string describe(const PastDraw::Share& share);
/// A line for each swap and each rung that the players made after the seal.
std::vector<std::string> changes_of(Language in, const Group& group, const Visible& draw);

// A draw as far as it is revealed: a line for each result, for a chat; a line for each person; and
// a row for each, for a spreadsheet.
std::string as_message(Language in, const Group& group, const Visible& draw,
                       Circumstances circumstances, Day today);
std::string as_text(Language in, const Group& group, const Visible& draw,
                    Circumstances circumstances);
std::string as_csv(Language in, const Group& group, const Visible& draw,
                   Circumstances circumstances);

/// What the player on a rail has drawn; empty until that is revealed.
std::string result_for(const Visible& draw, int start);
/// The starting rails in the order of their results: the payer first, teams together, places from
/// the top, and last those who are not revealed.
std::vector<int> in_order_of_results(const Group& group, const Visible& draw);
/// How much of a seal stands for it on a badge and in a file's name.
inline constexpr std::size_t short_seal_digits = 8;
/// In groups of eight digits.
std::string spaced(std::string_view seal);

std::string describe(Language in, Amount amount);

namespace words {

inline constexpr Label edit{"Edit list", "명단 고치기"};
inline constexpr Label swap{"Swap places", "자리 바꾸기"};
inline constexpr Label copy_seal{"Copy seal", "봉인 복사"};
inline constexpr Label copy_results{"Copy results", "결과 복사"};
inline constexpr Label png{"PNG…", "이미지…"};
inline constexpr Label csv{"CSV…", "CSV…"};
inline constexpr Label reveal_all{"Reveal all", "모두 공개"};
inline constexpr Label skip{"Skip", "건너뛰기"};
inline constexpr Label pick_a_rail{"Everyone picks a number at the top. Then all is revealed.",
                                   "위에서 번호를 하나씩 골라요. 모두 고르면 결과가 나와요."};
inline constexpr Label before_reveal{"Choose places or add rungs. Then click a name to reveal it.",
                                     "자리를 고르거나 줄을 그어 보세요. 이름을 누르면 공개돼요."};
inline constexpr Label before_fixed_reveal{
    "Click a name or a result to reveal it. The conditions allow no swaps or added rungs.",
    "이름이나 결과를 누르면 공개돼요. 조건이 있어서 자리 바꾸기와 줄 긋기는 안 돼요."};
inline constexpr Label pick_two{"Click two names to swap their places.",
                                "자리를 바꿀 두 사람을 차례로 누르세요."};
inline constexpr Label on_clipboard{"Copied. Paste it into your chat.",
                                    "복사했어요. 채팅방에 붙여넣으세요."};
inline constexpr Phrase<std::string, std::string> pair{"{} → {}", "{} → {}"};

inline constexpr Label title{"Ladder draw", "사다리타기 결과"};
inline constexpr Label title_before_results{"Ladder draw", "사다리타기"};
inline constexpr Label sealed{"The ladder is sealed", "사다리를 봉인했어요"};
inline constexpr Label already_decided{"The ladder is already settled", "사다리는 이미 정해졌어요"};
inline constexpr Label about_the_seal{"What does the seal prove?", "봉인은 무엇을 증명하나요?"};
inline constexpr Label seal{"Seal", "봉인"};
inline constexpr Phrase<std::string> seal_line{"Seal: {}", "봉인: {}"};
inline constexpr Label seal_proves{"A matching seal proves only that the names, the hidden rungs "
                                   "and the results did not change after it was shown.",
                                   "봉인이 일치하면, 봉인을 보여 준 뒤로 이름과 숨긴 가로줄, "
                                   "결과가 바뀌지 않았다는 것만 증명돼요.",
                                   "봉인이 일치하면, 봉인을 보여 준 뒤로 이름과 숨긴 가로줄, "
                                   "결과가 바뀌지 않았다는 것만 증명됩니다."};
inline constexpr Label seal_is{
    "The seal is a fingerprint of the names, the hidden rungs and the results, taken before anyone "
    "chose. Change any of them, and it changes too.",
    "봉인은 아무도 고르기 전에 이름과 숨긴 가로줄, 결과에서 뜬 지문이에요. 그중 하나라도 바뀌면 "
    "봉인도 달라져요."};
inline constexpr Phrase<std::string> seal_badge{"Seal {}", "봉인 {}"};
inline constexpr Label check_saved{"Verify a saved draw", "저장한 사다리 확인하기"};
inline constexpr Label seal_shown{"The seal that was shown, or its first eight digits",
                                  "보여 줬던 봉인 (앞 여덟 자리 이상)"};
inline constexpr Label open_saved{"Open the saved draw…", "저장한 사다리 열기…"};
inline constexpr Label file_matches{"The saved draw matches the seal.",
                                    "저장한 사다리가 봉인과 일치해요."};
inline constexpr Phrase<int> file_matches_start{
    "The first {} digits match. Only all 64 are proof.",
    "앞 {}자리가 일치해요. 64자리가 모두 맞아야 증명돼요."};
inline constexpr Label file_differs{"The saved draw does not match the seal.",
                                    "저장한 사다리가 봉인과 일치하지 않아요."};
inline constexpr Label seal_too_short{"Give at least eight digits of the seal.",
                                      "봉인을 여덟 자리 이상 적어 주세요."};
inline constexpr Label not_a_draw{"That file holds no sealed draw.",
                                  "봉인된 사다리가 들어 있는 파일이 아니에요.",
                                  "봉인된 사다리가 들어 있는 파일이 아닙니다."};
inline constexpr Label present{"Present", "발표하기"};
inline constexpr Label leave_show{"Leave · Esc", "발표 끝내기 · Esc"};
inline constexpr Label open_curtain{"Begin · Space", "시작 · Space"};
inline constexpr Label next_person{"Next · Space", "다음 · Space"};
inline constexpr Label reveal_rest{"Reveal all · End", "모두 공개 · End"};
inline constexpr Label next_turn{"Next turn · Space", "다음 차례 · Space"};
inline constexpr Label show_ladder{"Ladder", "사다리 보기"};
inline constexpr Label show_board{"Results", "결과 보기"};
inline constexpr Label copy_text{"Copy text", "글로 복사"};
inline constexpr Label copy_picture{"Copy picture", "그림으로 복사"};
inline constexpr Label close_page{"Close", "닫기"};
inline constexpr Label not_revealed{"Not revealed yet", "아직 공개 전"};
inline constexpr Label not_sealed{"Made after the seal, and not covered by it:",
                                  "봉인 후 변경 (봉인에 포함되지 않음):"};
inline constexpr Label no_results_yet{"Results appear here as they arrive.",
                                      "도착하는 대로 결과가 여기에 나와요."};

inline constexpr Label paths_key{"Each player's way down, in the colour of their name",
                                 "사람마다 내려가는 길이에요. 이름과 같은 색이에요"};
inline constexpr Label classic_fill{"Classic fill, 5 rows", "기본 사다리 (5층)"};
inline constexpr Label fair_draw{"Noripan's draw", "놀이판의 사다리"};
inline constexpr Label chances_note{
    "The exact chance, in percent, of each start (row) reaching each end (column).",
    "출발(행)마다 각 도착(열)에 닿을 정확한 확률(%)이에요."};
inline constexpr Label point_for_figures{"For a figure, point at its square or Tab here.",
                                         "칸을 가리키거나 Tab으로 고르면 값이 나와요."};
inline constexpr Phrase<double> valid_share{"{:.2f}% of classic fills are valid.",
                                            "기본 사다리는 {:.2f}%만 탈 수 있어요."};
inline constexpr Phrase<int, int, double, double> chance_of_cell{
    "From {} to {}: {:.2f}% on a classic fill, {:.2f}% in a draw.",
    "{}번에서 {}번으로: 기본 사다리 {:.2f}%, 놀이판 {:.2f}%"};

inline constexpr Label verify_saved_draw{"Verify a saved draw", "저장한 사다리 확인"};
inline constexpr Label draw_not_counted{
    "This draw could not be counted, so a redraw may not be marked as one.",
    "이번 사다리의 횟수를 저장하지 못해서, 다시 뽑아도 표시되지 않을 수 있어요."};
inline constexpr Phrase<std::string> name_is_taken{
    "Not saved: another window has just saved a group as \"{}\". Replace it, or choose another "
    "name.",
    "저장하지 않았어요. 다른 창에서 같은 이름으로 저장했어요: \"{}\". 바꾸거나 다른 이름을 써 "
    "주세요."};

}  // namespace words
}  // namespace noripan::ladder
