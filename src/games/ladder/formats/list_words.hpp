#pragma once

#include <optional>
#include <string>

// What a tidy cell of a name list looks like, in Korean and English.

namespace noripan::ladder {

/// "이름", "Full name"
bool is_name_heading(const std::string& cell);
/// "성함을 적어 주세요": a question of a form that asks for a name.
bool mentions_name(const std::string& cell);
/// "성", "Last name"
bool is_surname_heading(const std::string& cell);
/// "반", "Class"
bool is_class_heading(const std::string& cell);
/// "학년", "Grade"
bool is_grade_heading(const std::string& cell);
/// "학생", "Player": a heading, but just as well someone's role or nickname.
bool is_role(const std::string& cell);
/// "3반 명단", "Players:"
bool reads_like_title(const std::string& cell);
/// "[1조]", "2팀": what stands above a part of a list.
bool reads_like_section(const std::string& cell);
/// "합계"
bool is_total(const std::string& cell);
/// A number, a date, a telephone number or an e-mail address.
bool is_figure(const std::string& cell);
/// "#N/A", "#REF!": what a spreadsheet shows for a formula that has failed.
bool is_formula_error(const std::string& cell);
/// The number in "7", "07." or "7번".
std::optional<int> row_number(const std::string& cell);
/// "남", "F"
bool is_sex(const std::string& cell);
/// Whether it has Hangul syllables and nothing else.
bool is_korean(const std::string& cell);
/// A common surname and so many syllables in all. "김민수B" and "김민수(2)" count as "김민수".
bool is_korean_name(const std::string& cell, int fewest = 2, int most = 4);
/// A rule, a code fence, or Excel's "sep=" line.
bool is_decoration(const std::string& line);

/// Without "1.", "(2)", "③" or a bullet at its start.
std::string after_marker(const std::string& cell);
/// Without e-mail addresses and numbers of seven digits or more, any brackets round them, and any
/// remark after them.
std::string without_contacts(const std::string& cell);
struct NameAndId {
    std::string name;
    std::string id;
};
/// Parts a name from a pupil's id at either end of it, if it has one.
NameAndId split_id(const std::string& cell);
/// Without "참가자:" at its start.
std::string after_label(const std::string& cell);

}  // namespace noripan::ladder
