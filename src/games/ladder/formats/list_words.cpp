#include "games/ladder/formats/list_words.hpp"

#include <algorithm>

#include "base/parse.hpp"
#include "base/unicode.hpp"

namespace noripan::ladder {
namespace {

using Words = std::initializer_list<std::string_view>;

/// In lower case, and without spaces, a remark in brackets, or punctuation.
std::string bare(const std::string& cell) {
    std::string word = ascii_lower(fold_look_alikes(cell));
    word.resize(std::min(word.find('(', 1), word.size()));
    std::erase_if(word, [](char c) {
        return std::string_view(" _-:*#[]<>.").find(c) != std::string_view::npos;
    });
    return word;
}

bool is_one_of(std::string_view word, Words words) {
    return std::ranges::count(words, word) > 0;
}

}  // namespace

bool is_role(const std::string& cell) {
    return is_one_of(bare(cell), {"player", "member", "student", "employee", "attendee", "학생",
                                  "회원", "직원", "선수", "팀원", "멤버"});
}

bool is_name_heading(const std::string& cell) {
    std::string word = bare(cell);
    if (is_one_of(word, {"name", "names", "fullname", "firstname", "nickname", "person", "people",
                         "이름", "성명", "성함", "닉네임"})) {
        return true;
    }
    for (const std::string_view ending : {"", "s", "name", "names", "명", "이름", "성명"}) {
        const std::string stem =
            word.ends_with(ending) ? word.substr(0, word.size() - ending.size()) : "";
        if (is_one_of(stem, {"participant", "참가자", "참석자", "참여자"}) ||
            (!ending.empty() && is_role(stem))) {
            return true;
        }
    }
    return false;
}

bool reads_like_title(const std::string& cell) {
    const std::string words = ' ' + ascii_lower(cell) + ' ';
    const bool names_a_class = cell.ends_with("반") && cell.find_first_of("0123456789") == 0;
    return cell.ends_with(':') || cell.starts_with("# ") || names_a_class ||
           cell.ends_with(" list") ||
           std::ranges::any_of(
               Words{"명단", "목록", "명부", "출석부", " 참가자 ", " 참석자 ", "list of ",
                     " roster ", " participants "},
               [&](std::string_view word) { return words.find(word) != std::string::npos; });
}

bool is_total(const std::string& cell) {
    return is_one_of(bare(cell), {"total", "grandtotal", "합계", "총계", "총원", "계"}) ||
           (cell.starts_with("총 ") && cell.ends_with("명"));
}

bool is_figure(const std::string& cell) {
    const std::string plain = fold_look_alikes(cell);
    const std::size_t at = plain.find('@', 1);
    return (plain.find_first_not_of("0123456789 .,:/+-()%#") == std::string::npos &&
            !plain.empty()) ||
           (at != std::string::npos && plain.find('.', at) != std::string::npos);
}

bool is_decoration(const std::string& line) {
    return (line.size() >= 3 && line.find_first_not_of("-=_:+|,; ") == std::string::npos) ||
           line.starts_with("```") || (line.starts_with("sep=") && line.size() <= 5);
}

std::string after_marker(const std::string& cell) {
    std::u32string text = to_code_points(cell);
    text.erase(text.begin(), std::ranges::find_if_not(text, [](char32_t c) {
                   return looks_blank(to_utf8({&c, 1}));
               }));
    const auto is_in = [&](std::size_t at, std::u32string_view signs) {
        return at < text.size() && signs.find(text[at]) != std::u32string_view::npos;
    };
    const bool circled = !text.empty() && ((text[0] >= U'①' && text[0] <= U'⑳') ||
                                           (text[0] >= U'㉑' && text[0] <= U'㉟') ||
                                           (text[0] >= U'㊱' && text[0] <= U'㊿'));
    std::size_t end = circled || is_in(0, U"•·▪◦") || (is_in(0, U"-*–") && is_in(1, U" ")) ? 1 : 0;
    if (end == 0) {
        const std::size_t first = is_in(0, U"([（") ? 1 : 0;
        const std::size_t after = text.find_first_not_of(U"0123456789０１２３４５６７８９", first);
        constexpr std::size_t max_digits = 3;
        const bool numbered =
            after > first && after - first <= max_digits &&
            (is_in(after, U" .)]:）．") || (is_in(after, U"번") && is_in(after + 1, U" .")));
        // "1.5" is a number and not the fifth of a list.
        end = numbered && !is_in(after + 1, U"0123456789")
                  ? text.find_first_not_of(U" .-", after + 1)
                  : 0;
    }
    return end == 0 ? cell : std::string(trim(to_utf8(text.substr(std::min(end, text.size())))));
}

std::string after_label(const std::string& cell) {
    std::string_view rest = cell;
    const std::string label(take_until(rest, ':'));
    return !rest.empty() && (is_name_heading(label) || reads_like_title(label))
               ? std::string(trim(rest))
               : cell;
}

}  // namespace noripan::ladder
