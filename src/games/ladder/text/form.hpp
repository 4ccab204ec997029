// What is said about a list of names, and on the form that sets a draw up.
#pragma once

#include <array>

#include "base/phrase.hpp"
#include "games/ladder/formats/name_list.hpp"
#include "games/ladder/rules/teams.hpp"

namespace noripan::ladder {

std::string describe(Language in, ListError error);
std::string describe(Language in, const Reading& reading);
std::string describe(Language in, const RosterColumn& column);
/// In a word or two. Empty for a plain name.
std::string describe(Language in, Finding finding);
/// Which condition to loosen.
std::string describe(Language in, TeamSearch::Verdict verdict);
/// The entries that are no people, on one line.
std::string left_out_of(const Roster& roster);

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
inline constexpr Label names_first{"Give the names first.", "이름부터 적어 주세요."};
/// By `Stakes`.
inline constexpr std::array stake_names{
    Label{"Who pays", "누가 쏠까"},     Label{"Winners", "당첨자"},
    Label{"An order", "순서"},          Label{"Teams", "팀 나누기"},
    Label{"Split a bill", "나눠 내기"}, Label{"My own", "직접 입력"}};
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
inline constexpr Phrase<int> class_group{"Group {}", "{}모둠"};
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
inline constexpr Label delete_group{"Delete", "지우기"};
inline constexpr Phrase<std::string> really_delete{"Delete {}", "{} 지우기"};

inline constexpr Label open_a_list{"Open a list of names", "명단 열기"};
inline constexpr Label open_list{"Open a file…", "파일 열기…"};
inline constexpr Label as_checks{"Check list", "출석부"};
inline constexpr Label as_typed{"Text", "직접 입력"};
inline constexpr Label correct{"Correct", "고치기"};
inline constexpr Label done{"Done", "완료"};
inline constexpr Label absent{"absent", "결석"};
inline constexpr Phrase<int> so_many_absent{"{} absent", "결석 {}명"};
inline constexpr Label had_a_turn{"had a turn", "이미 뽑힘"};
inline constexpr Label taken_out{"left out", "뺌"};
inline constexpr Counted rows_left_out{
    "{} row left out. Tick it if it is a person.",
    {"{} rows left out. Tick any that is a person.", "뺀 줄 {}개. 사람이면 체크해 주세요."}};
inline constexpr Phrase<std::string> doubts{"Look these over in the check list: {}",
                                            "출석부에서 확인해 주세요: {}"};
inline constexpr Label some_remarked{"The list has remarks. Untick anyone who has left.",
                                     "명단에 비고가 있어요. 전출한 사람은 체크를 풀어 주세요."};
inline constexpr Label contacts_came_off{"Ids and contacts were left off the names.",
                                         "이름 옆의 학번과 연락처는 뺐어요.",
                                         "이름 옆의 학번과 연락처는 뺐습니다."};
inline constexpr Label parted_at_spaces{"Spaces were taken to part the names.",
                                        "빈칸을 이름 사이의 구분으로 읽었어요.",
                                        "빈칸을 이름 사이의 구분으로 읽었습니다."};
inline constexpr Counted hidden_rows{
    "A row that the sheet hides was read too.",
    {"{} rows that the sheet hides were read too.", "시트에 숨겨진 {}줄도 읽었어요.",
     "시트에 숨겨진 {}줄도 읽었습니다."}};
inline constexpr Phrase<std::string> encoding_is_a_guess{
    "Read as {}, which is a guess. If the names look wrong, choose another encoding.",
    "{}(으)로 짐작해서 읽었어요. 이름이 깨져 보이면 다른 인코딩을 골라 주세요."};
inline constexpr Phrase<std::string> encoding_does_not_fit{
    "Parts of the list cannot be read as {}. Choose another encoding.",
    "{}(으)로 읽을 수 없는 부분이 있어요. 다른 인코딩을 골라 주세요."};
inline constexpr Label which_sheet{"Which sheet?", "어느 시트인가요?"};
inline constexpr Label choose_encoding{
    "The file does not say how its letters are stored. Choose the line that reads right.",
    "파일에 인코딩 표시가 없어요. 바르게 보이는 줄을 골라 주세요."};
inline constexpr Label other_column{"Not the names?", "이름이 아닌가요?"};
inline constexpr Phrase<std::string> mostly_empty{
    "The column {} is empty for half of the people or more, so it cannot mix the teams well.",
    "{} 열은 절반 이상이 비어 있어서 고르게 섞을 수 없어요.",
    "{} 열은 절반 이상이 비어 있어서 고르게 섞을 수 없습니다."};
inline constexpr Label holds_more{
    "This group was saved with its whole roster. Erase all that no draw uses, from the backups "
    "too? That cannot be undone.",
    "이 모임에는 명단 전체가 저장되어 있어요. 이름과 고르게 섞는 열만 남기고 백업에서도 지울까요? "
    "되돌릴 수 없어요."};
inline constexpr Label forget_rest{"Erase the rest", "나머지 지우기"};
inline constexpr Label keep_rest{"Keep it", "그대로 두기"};
inline constexpr Phrase<std::string> sheet_is{"Sheet: {}", "시트: {}"};
inline constexpr Label title_placeholder{"A title, if you like", "제목 (없어도 돼요)"};
inline constexpr Label by_number{"By number", "팀 수로"};
inline constexpr Label by_size{"By size", "인원으로"};
inline constexpr Phrase<int> teams_of{"Teams of {}", "{}명씩"};
inline constexpr Phrase<std::string> mix_evenly{"Mix evenly: {}", "고르게 섞기: {}"};
inline constexpr Label no_value{"blank", "빈칸"};
inline constexpr Label keep_apart{"Keep pairs apart…", "떼어 놓을 짝…"};
inline constexpr Counted kept_apart{"{} pair kept apart…",
                                    {"{} pairs kept apart…", "떼어 놓을 짝 {}쌍…"}};
inline constexpr Label pairs_note{
    "Click two names to keep them in different teams. Only this page names the pairs.",
    "다른 팀에 넣을 두 사람을 차례로 누르세요. 누구인지는 이 화면에만 나와요."};
inline constexpr Label take_turns{"Take turns", "모두 한 번씩 뽑힐 때까지"};
inline constexpr Phrase<int> no_more_pairs{"{} pairs are the most. Delete one to add another.",
                                           "짝은 {}쌍까지예요. 더 넣으려면 하나를 지우세요."};
inline constexpr Label searching{"Looking for teams that fit…", "조건에 맞는 팀을 찾고 있어요…"};
inline constexpr Phrase<int> numbered_group{"Group {}", "모임 {}"};
inline constexpr Label past_draws{"Past draws", "지난 사다리"};
inline constexpr Label unfinished_draw{"partly revealed", "일부만 공개"};
inline constexpr Label which_class{"Which class?", "어느 반인가요?"};
inline constexpr Label one_class{"One class…", "반 고르기…"};
inline constexpr Label choose_class{"The list has several classes. Choose one.",
                                    "명단에 여러 반이 있어요. 하나를 골라 주세요."};
inline constexpr Label has_left{"Has left", "전출"};
inline constexpr Label has_left_note{"Takes them out of the group for good", "모임에서 아주 빼요"};
inline constexpr Label turn_kept{"turn kept", "밀린 차례"};
inline constexpr Label duty_placeholder{"A duty, such as Cleaning", "당번 이름 (예: 청소)"};
inline constexpr Label no_duty{"No name", "이름 없음"};
inline constexpr Phrase<int, int> turns_so_far{"{} of {} have had a turn",
                                               "{1}명 중 {0}명이 했어요"};
inline constexpr Label reset_rota{"Reset", "처음부터"};
inline constexpr Label undo_rota{"Undo last", "되돌리기"};
inline constexpr Label undo_rota_note{
    "Gives back the turns of this rota's last draw, or undoes its reset",
    "이 당번의 마지막 뽑기를 치지 않거나, 처음부터 하기를 취소해요"};
inline constexpr Label rota_was_reset{"The rota was reset.", "당번을 처음부터 다시 세요."};
inline constexpr Phrase<std::string> new_teammates{"Not the teammates of {}",
                                                   "{} 때와 다른 친구끼리"};
inline constexpr Label draw_not_kept{
    "Its ladder is not in Records. It is still in play, or its record was deleted.",
    "그 사다리는 기록에 없어요. 아직 진행 중이거나 기록을 지웠어요."};
inline constexpr Label no_history{"This group's draws will be listed here.",
                                  "이 모임의 사다리 결과가 여기에 쌓여요."};

}  // namespace words
}  // namespace noripan::ladder
