#pragma once

#include <string>

// What a tidy cell of a name list looks like, in Korean and English.

namespace noripan::ladder {

/// "이름", "Full name"
bool is_name_heading(const std::string& cell);
/// "학생", "Player": a heading, but just as well someone's role or nickname.
bool is_role(const std::string& cell);
/// "3반 명단", "Players:"
bool reads_like_title(const std::string& cell);
/// "합계"
bool is_total(const std::string& cell);
/// A number, a date, a telephone number or an e-mail address.
bool is_figure(const std::string& cell);
/// A rule, a code fence, or Excel's "sep=" line.
bool is_decoration(const std::string& line);

/// Without "1.", "(2)", "③" or a bullet at its start.
std::string after_marker(const std::string& cell);
/// Without "참가자:" at its start.
std::string after_label(const std::string& cell);

}  // namespace noripan::ladder
