// What `ladder draw` and `ladder verify` say.
#pragma once

#include <string>

#include "base/phrase.hpp"

namespace noripan::ladder::words {

inline constexpr Label draw_summary{"Make a fair draw", "공정한 사다리 뽑기"};
inline constexpr Label verify_summary{"Check a saved draw against its seal",
                                      "저장한 사다리가 봉인과 맞는지 확인하기"};
inline constexpr Label names_option{"The names, with commas", "이름 (쉼표로 구분)"};
inline constexpr Label names_file_option{"A list, a table or an .xlsx; - is standard input",
                                         "이름 목록, 표 또는 .xlsx 파일 (-는 표준 입력)"};
inline constexpr Label class_option{"Only this class, of a list that has several",
                                    "여러 반이 든 명단에서 이 반만"};
inline constexpr Phrase<std::string> name_the_class{
    "The list has several classes. Choose one with --class: {}",
    "명단에 여러 반이 있습니다. --class로 하나를 고르십시오: {}"};
inline constexpr Label no_classes{"The list has no column that parts it into classes.",
                                  "명단에 반을 나누는 열이 없습니다."};
inline constexpr Label column_option{
    "In a table: the column's heading or number, all, rows or words",
    "표에서 읽을 열의 제목이나 번호, all, rows 또는 words"};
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
inline constexpr Label verified{"Verified: the draw matches the seal.",
                                "확인했습니다. 사다리가 봉인과 일치합니다."};
inline constexpr Label changes_are_unsealed{
    "The swaps and rungs below were made after the seal, which does not cover them.",
    "아래의 자리 바꿈과 가로줄은 봉인 뒤에 한 것이어서 봉인에 들어가지 않습니다."};
inline constexpr Label not_verified{"Not verified: the draw does not match the seal.",
                                    "사다리가 봉인과 일치하지 않습니다."};

inline constexpr Label sheet_option{"In a workbook: the sheet's name or number",
                                    "엑셀 파일에서 읽을 시트의 이름이나 번호"};
inline constexpr Label absent_option{"Who is away today, with commas",
                                     "오늘 빠진 사람 (쉼표로 구분)"};
inline constexpr Label teams_option{"Make so many teams", "이 수만큼 팀 만들기"};
inline constexpr Label team_size_option{"Make teams of at most so many",
                                        "이 인원을 넘지 않는 팀 만들기"};
inline constexpr Label balance_option{"Share a column's values evenly among the teams",
                                      "이 열의 값을 팀마다 고르게 나누기"};
inline constexpr Label apart_option{"Keep two people in different teams; up to 20 times",
                                    "두 사람을 다른 팀에 넣기 (20번까지)"};
inline constexpr Label title_option{"What the draw is for", "사다리의 제목"};
inline constexpr Label one_kind_of_results{"Give only one of --results, --teams and --team-size.",
                                           "--results, --teams, --team-size 중 하나만 쓰세요."};
inline constexpr Label conditions_need_teams{
    "--balance and --apart need teams: give --teams or --team-size.",
    "--balance와 --apart는 --teams나 --team-size와 함께 써야 합니다."};
inline constexpr Phrase<std::string> not_a_pair{
    "--apart takes two different names, such as A,B, and not \"{}\".",
    "--apart에는 A,B처럼 서로 다른 두 이름을 적어야 합니다: \"{}\""};
inline constexpr Phrase<std::string, std::string> nobody_called{
    "{}: nobody in the list is called \"{}\".", "{}: 명단에 없는 이름입니다: \"{}\""};
inline constexpr Phrase<std::string, std::string> several_called{
    "{0}: several people are called \"{1}\". Write \"{1}#1\" for the first, \"{1}#2\" for the "
    "second.",
    "{0}: 같은 이름이 여럿입니다. 첫째는 \"{1}#1\", 둘째는 \"{1}#2\"처럼 적어 주세요."};
inline constexpr Phrase<std::string, std::string> nothing_to_balance{
    "--balance: there is no column \"{}\". The other columns are: {}",
    "--balance: 그런 열이 없습니다: \"{}\". 쓸 수 있는 열: {}"};
inline constexpr Phrase<std::string, std::string> no_such_sheet{
    "--sheet: there is no sheet \"{}\". The sheets are: {}",
    "--sheet: 그런 시트가 없습니다: \"{}\". 있는 시트: {}"};
inline constexpr Phrase<std::string, std::string> sheet_read{
    "The sheet \"{}\" was read. --sheet chooses among: {}",
    "\"{}\" 시트를 읽었습니다. --sheet로 고를 수 있는 시트: {}"};
inline constexpr Phrase<std::string> guessed_encoding{
    "The list names no encoding, and was read as {}. If the names look wrong, save it as UTF-8, or "
    "use --encoding.",
    "인코딩 표시가 없어서 {}(으)로 읽었습니다. 이름이 깨져 보이면 UTF-8로 다시 저장하거나 "
    "--encoding을 지정해 주세요."};
inline constexpr Phrase<std::string> name_the_encoding{
    "The list is not in UTF-8, and names no encoding. Save it as UTF-8, or name it: perhaps "
    "--encoding {}, or for Korean, CP949.",
    "명단이 UTF-8이 아니고 인코딩 표시도 없습니다. UTF-8로 다시 저장하거나 인코딩을 지정해 주세요. "
    "짐작으로는 --encoding {}이고, 한글 명단이면 CP949입니다."};
inline constexpr Label nul_or_utf16{
    "The list has a NUL character in it. Save it again as UTF-8 or, if it is in UTF-16, use "
    "--encoding UTF-16LE or UTF-16BE.",
    "명단에 NUL 문자가 들어 있습니다. UTF-8로 다시 저장하거나, UTF-16 파일이면 --encoding UTF-16LE "
    "또는 UTF-16BE를 지정해 주세요."};
inline constexpr Phrase<std::string> broken_encoding{
    "Parts of the list cannot be read as {}. Save it as UTF-8, or name its encoding with "
    "--encoding.",
    "{}(으)로 읽을 수 없는 부분이 있습니다. UTF-8로 다시 저장하거나 --encoding을 지정해 주세요."};
inline constexpr Phrase<std::string, std::string> doubt{
    "Taken as a name, but check it: \"{}\" ({})",
    "이름으로 넣었지만 확인이 필요합니다: \"{}\" ({})"};

}  // namespace noripan::ladder::words
