#pragma once

#include "base/phrase.hpp"
#include "games/ladder/formats/name_list.hpp"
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
/// A line for each swap and each rung that the players made after the seal.
std::vector<std::string> changes_of(Language in, const Group& group, const Visible& draw);

/// A draw as far as it is revealed, for a chat and for a spreadsheet.
std::string as_text(Language in, const Group& group, const Visible& draw,
                    Circumstances circumstances);
std::string as_csv(Language in, const Group& group, const Visible& draw,
                   Circumstances circumstances);

/// What the player on a rail has drawn; empty until that is revealed.
std::string result_for(const Visible& draw, int start);
/// The starting rails in the order of their results: the payer first, teams together, places from
/// the top, and last those who are not revealed.
std::vector<int> in_order_of_results(const Group& group, const Visible& draw);
/// In groups of eight digits.
std::string spaced(std::string_view seal);

std::string describe(Language in, ListError error);
std::string describe(Language in, const Reading& reading);
std::string describe(Language in, Amount amount);

namespace words {

inline constexpr Label names{"Who takes part?", "참가자"};
inline constexpr Label names_placeholder{
    "Type or paste names, one on each line or with commas. You can drop a file here too.",
    "이름을 한 줄에 하나씩, 또는 쉼표로 나눠 적거나 붙여넣으세요. 파일을 끌어다 놓아도 돼요."};
inline constexpr Counted name_count{"{} name", {"{} names", "{}명"}};
inline constexpr Label add_player{"Add a player", "참가자 추가"};
inline constexpr Phrase<int> numbered_player{"Player{}", "참가자{}"};
inline constexpr Label paste{"Paste", "붙여넣기"};
inline constexpr Label clear{"Clear", "비우기"};
inline constexpr Label bring_back{"Restore", "되살리기"};
inline constexpr Label which_column{"Which are the names?", "어느 것이 이름인가요?"};
inline constexpr Label choose_column{"This is a table: choose the column with the names.",
                                     "표로 된 명단이에요. 이름이 있는 열을 골라 주세요."};
inline constexpr Phrase<std::string> read_as{"Names: {}", "읽은 이름: {}"};
inline constexpr Phrase<std::string> skipped{"Not taken as names: {}", "이름에서 뺀 줄: {}"};

inline constexpr Label stakes{"What is at stake?", "무엇을 정할까요?"};
/// By `Stakes`.
inline constexpr std::array stake_names{Label{"Who pays", "누가 쏠까"},
                                        Label{"Winners", "당첨자"},
                                        Label{"An order", "순서"},
                                        Label{"Teams", "팀 나누기"},
                                        Label{"Split a bill", "복불복 나눠 내기"},
                                        Label{"My own", "직접 입력"}};
inline constexpr Counted so_many_pay{"One pays", {"{} pay", "{}명이 쏴요"}};
inline constexpr Counted so_many_win{"One wins", {"{} win", "{}명 당첨"}};
inline constexpr Counted so_many_teams{"{} team", {"{} teams", "{}팀"}};
inline constexpr Label total{"Total, such as 50,000", "총액 (예: 50,000 또는 5만)"};
inline constexpr Label results_placeholder{"One result for each name, on a line of its own.",
                                           "결과를 참가자 수만큼 한 줄에 하나씩 적으세요."};
inline constexpr Phrase<std::string> results_are{"Results: {}", "결과: {}"};
inline constexpr Label pays{"Pays!", "쏜다!"};
inline constexpr Label free{"Safe", "통과"};
inline constexpr Label wins{"Wins!", "당첨!"};
inline constexpr Label blank{"No luck", "꽝"};
inline constexpr Phrase<int> place{"No. {}", "{}번째"};
inline constexpr Phrase<int> team{"Team {}", "{}팀"};
inline constexpr Phrase<int, int> too_many_chosen{
    "{} out of {} leaves nobody else. Choose fewer.",
    "{1}명 중에서 {0}명을 뽑을 수는 없어요. 수를 줄여 주세요."};
inline constexpr Phrase<int, int> too_many_teams{"{1} people cannot make {0} teams.",
                                                 "{1}명으로 {0}팀을 만들 수는 없어요."};
inline constexpr Label bad_total{"Give the total as a number, such as 50,000 or 45.50.",
                                 "총액을 50,000이나 5만처럼 적어 주세요."};
inline constexpr Label start{"Make the ladder", "사다리 만들기"};
inline constexpr Label back_to_draw{"Back to the ladder", "사다리로 돌아가기"};

inline constexpr Label groups{"Saved groups", "저장한 모임"};
inline constexpr Label group_name{"Group name", "모임 이름"};
inline constexpr Label save_group{"Save", "저장"};
inline constexpr Label replace_group{"Replace", "덮어쓰기"};
inline constexpr Label delete_group{"Delete", "삭제"};
inline constexpr Phrase<std::string> really_delete{"Delete {}", "{} 삭제"};

inline constexpr Label edit{"Edit names", "명단 고치기"};
inline constexpr Label swap{"Swap places", "자리 바꾸기"};
inline constexpr Label copy_seal{"Copy the seal", "봉인 복사"};
inline constexpr Label copy_results{"Copy results", "결과 복사"};
inline constexpr Label png{"PNG…", "이미지…"};
inline constexpr Label csv{"CSV…", "CSV…"};
inline constexpr Label reveal_all{"Reveal all", "모두 공개"};
inline constexpr Label skip{"Skip", "건너뛰기"};
inline constexpr Label before_reveal{
    "Click a name or a result to reveal it. Until then, you can add rungs at the top.",
    "이름이나 결과를 누르면 공개돼요. 그 전에는 맨 위에 가로줄을 그을 수 있어요."};
inline constexpr Label pick_two{"Click two names to swap their places.",
                                "자리를 바꿀 두 사람을 차례로 누르세요."};
inline constexpr Label on_clipboard{"Copied. Paste it into your chat.",
                                    "복사했어요. 채팅방에 붙여넣으세요."};
inline constexpr Phrase<std::string, std::string> pair{"{} → {}", "{} → {}"};

inline constexpr Label title{"Ladder draw", "사다리타기 결과"};
inline constexpr Label sealed{"The ladder is sealed", "사다리를 봉인했어요"};
inline constexpr Label already_decided{"The results are settled, and cannot change",
                                       "결과는 이미 정해져 있고 바꿀 수 없어요"};
inline constexpr Label about_the_seal{"What does the seal prove?", "봉인은 무엇을 증명하나요?"};
inline constexpr Label seal{"Seal", "봉인"};
inline constexpr Phrase<std::string> seal_line{"Seal: {}", "봉인: {}"};
inline constexpr Label seal_proves{"A matching seal proves only that the names, the hidden rungs "
                                   "and the results did not change after it was shown.",
                                   "봉인이 일치하면, 봉인을 보여 준 뒤로 이름과 숨긴 가로줄, "
                                   "결과가 바뀌지 않았다는 것만 증명돼요.",
                                   "봉인이 일치하면, 봉인을 보여 준 뒤로 이름과 숨긴 가로줄, "
                                   "결과가 바뀌지 않았다는 것만 증명됩니다."};
inline constexpr Label how_to_verify{
    "To check it, save the game and run \"noripan ladder verify\".",
    "확인하려면 게임을 저장한 뒤 \"noripan ladder verify\"를 실행하세요."};
inline constexpr Label not_sealed{"Made after the seal, and not covered by it:",
                                  "봉인 후 변경 (봉인에 포함되지 않음):"};
inline constexpr Label no_results_yet{"Results appear here as they arrive.",
                                      "도착하는 대로 결과가 여기에 나와요."};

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

inline constexpr Label draw_summary{"Make a fair draw", "공정한 사다리 뽑기"};
inline constexpr Label verify_summary{"Check a saved draw against its seal",
                                      "저장한 사다리가 봉인과 맞는지 확인하기"};
inline constexpr Label names_option{"The names, with commas", "이름 (쉼표로 구분)"};
inline constexpr Label names_file_option{"A list or a table of names; - is standard input",
                                         "이름 목록이나 표 파일 (-는 표준 입력)"};
inline constexpr Label encoding_option{"That file's encoding, such as CP949, GBK or UTF-16LE",
                                       "그 파일의 인코딩 (예: CP949, GBK, UTF-16LE)"};
inline constexpr Phrase<std::string> unknown_encoding{
    "--encoding: \"{}\" is not a known encoding. Try UTF-8, CP949, CP1252, GBK or UTF-16LE.",
    "--encoding: 알 수 없는 인코딩입니다: \"{}\". UTF-8, CP949, CP1252, GBK, UTF-16LE 등을 쓸 수 "
    "있습니다."};
inline constexpr Label column_option{"In a table: the column's heading or number, all, or rows",
                                     "표에서 읽을 열의 제목이나 번호, all 또는 rows"};
inline constexpr Label results_option{"The results, with commas; 1, 2, 3… is the default",
                                      "결과 (쉼표로 구분, 기본값은 1, 2, 3…)"};
inline constexpr Label draws_option{"How many draws; 1 is the default", "뽑을 횟수 (기본값 1)"};
inline constexpr Label save_option{"Save the draw as a game file; of several, the last",
                                   "게임 파일로 저장 (여러 번 뽑으면 마지막 것)"};
inline constexpr Label saved_draw_option{"A saved draw", "저장한 사다리 파일"};
inline constexpr Label seal_option{"The seal that was shown before the reveal",
                                   "공개 전에 보여 준 봉인"};
inline constexpr Label names_or_file{"Give either --names or --names-file.",
                                     "--names와 --names-file 중 하나를 쓰세요."};
inline constexpr Label ambiguous_table{
    "The file is a table, and it is not clear which column holds the names. Choose with --column:",
    "표로 된 파일인데 어느 열이 이름인지 알 수 없습니다. --column으로 골라 주세요:"};
inline constexpr Phrase<std::string> no_such_column{
    "There is no column \"{}\". The choices for --column are:",
    "그런 열이 없습니다: \"{}\". --column에 쓸 수 있는 값:"};
inline constexpr Label bad_seal{"--seal needs the seal's 64 hexadecimal digits.",
                                "--seal에는 16진수 64자리 봉인을 적어야 합니다."};
inline constexpr Label not_a_draw{"That file holds no sealed draw.",
                                  "봉인된 사다리가 들어 있는 파일이 아닙니다."};
inline constexpr Label verified{"Verified: the draw matches the seal.",
                                "확인했습니다. 사다리가 봉인과 일치합니다."};
inline constexpr Label changes_are_unsealed{
    "The swaps and rungs below were made after the seal, which does not cover them.",
    "아래의 자리 바꿈과 가로줄은 봉인 뒤에 한 것이어서 봉인에 들어가지 않습니다."};
inline constexpr Label not_verified{"Not verified: the draw does not match the seal.",
                                    "사다리가 봉인과 일치하지 않습니다."};

}  // namespace words
}  // namespace noripan::ladder
