#include "games/ladder/formats/list_words.hpp"

#include <algorithm>
#include <cctype>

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

using Stretch = std::pair<std::size_t, std::size_t>;

/// A word processor makes dashes of hyphens, and a Korean keyboard has wide digits.
std::string with_plain_numbers(std::string_view cell) {
    std::u32string text = to_code_points(cell);
    for (char32_t& c : text) {
        if (c >= U'０' && c <= U'９') {
            c = c - U'０' + U'0';
        } else if ((c >= U'‐' && c <= U'―') || c == U'−' || c == U'－') {
            c = U'-';
        }
    }
    return to_utf8(text);
}

std::optional<Stretch> first_address(std::string_view text) {
    constexpr std::string_view edges = " <>()[],;/";
    const std::size_t at = text.find('@');
    if (at == std::string_view::npos) {
        return std::nullopt;
    }
    const Stretch word{text.find_last_of(edges, at) + 1,
                       std::min(text.find_first_of(edges, at), text.size())};
    return word.first < at && text.find('.', at) < word.second ? std::optional(word) : std::nullopt;
}

/// Digits that are joined to a Latin letter belong to a nickname.
std::optional<Stretch> first_long_number(std::string_view text) {
    constexpr std::string_view numerals = "0123456789";
    const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
    for (std::size_t start = text.find_first_of(numerals); start < text.size();) {
        const std::size_t end =
            std::min(text.find_first_not_of("0123456789-.()* ", start), text.size());
        const std::string_view run = text.substr(start, end - start);
        const bool in_a_word =
            start > 0 && std::isalpha(static_cast<unsigned char>(text[start - 1])) != 0;
        // "2014.3.5" is a date.
        const int fewest = std::ranges::count(trim(run), '.') >= 2 ? 6 : 7;
        if (std::ranges::count_if(run, is_digit) >= fewest && !in_a_word) {
            // "(02) 123-4567" begins with a bracket, and "+82 10" with a sign.
            const bool has_lead =
                start > 0 &&
                (text[start - 1] == '+' ||
                 (text[start - 1] == '(' && run.find(')') < run.find_last_of(numerals)));
            return Stretch{start - (has_lead ? 1 : 0), start + run.find_last_of("0123456789*") + 1};
        }
        start = text.find_first_of(numerals, end);
    }
    return std::nullopt;
}

}  // namespace

bool is_role(const std::string& cell) {
    return is_one_of(bare(cell), {"player", "member", "student", "employee", "attendee", "학생",
                                  "회원", "직원", "선수", "팀원", "멤버"});
}

bool is_class_heading(const std::string& cell) {
    return is_one_of(bare(cell), {"반", "학급", "학반", "분반", "반명", "학급명", "학년반",
                                  "학년/반", "class", "classroom", "homeroom", "section", "form"});
}

bool is_grade_heading(const std::string& cell) {
    return is_one_of(bare(cell), {"학년", "grade", "year"});
}

bool is_name_heading(const std::string& cell) {
    std::string word = bare(cell);
    if (is_one_of(word, {"name", "names", "fullname", "first", "firstname", "givenname", "nickname",
                         "person", "people", "이름", "성명", "성함", "닉네임"})) {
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

bool mentions_name(const std::string& cell) {
    const std::string words = ' ' + ascii_lower(cell);
    return std::ranges::any_of(
        Words{" name", " 이름", " 성명", " 성함"},
        [&](std::string_view word) { return words.find(word) != std::string::npos; });
}

bool is_surname_heading(const std::string& cell) {
    return is_one_of(bare(cell), {"last", "lastname", "surname", "familyname", "성", "성씨"});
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

bool reads_like_section(const std::string& cell) {
    const std::u32string text = to_code_points(cell);
    const auto is_one_in = [](char32_t c, std::u32string_view signs) {
        return signs.find(c) != std::u32string_view::npos;
    };
    if (text.size() < 2) {
        return false;
    }
    const bool enclosed = is_one_in(text.front(), U"[<【〈=") && is_one_in(text.back(), U"]>】〉=");
    const bool numbers_a_part = is_one_in(text.front(), U"123456789") && text.size() <= 5 &&
                                (is_one_in(text.back(), U"조팀반") || cell.ends_with("모둠"));
    return enclosed || numbers_a_part || is_one_in(text.front(), U"※■□▶") || cell.ends_with(':') ||
           cell.starts_with("# ") || cell.starts_with("## ") ||
           ascii_lower(cell).ends_with(" team");
}

bool is_total(const std::string& cell) {
    return is_one_of(bare(cell),
                     {"total", "subtotal", "grandtotal", "합계", "소계", "총계", "총원", "계"}) ||
           (cell.starts_with("총 ") && cell.ends_with("명"));
}

bool is_figure(const std::string& cell) {
    std::string plain = ascii_lower(fold_look_alikes(cell));
    const std::size_t at = plain.find('@', 1);
    // A form's time stamp has words after its minutes, or just before its hour.
    if (const std::size_t colon = plain.find(':');
        colon != std::string::npos && colon >= 8 && parse_count(plain.substr(0, 1)) &&
        parse_count(plain.substr(colon - 1, 1)) && parse_count(plain.substr(colon + 1, 2))) {
        plain.resize(4);
    }
    return (plain.find_first_not_of("0123456789 .,:/+-()%#") == std::string::npos &&
            !plain.empty()) ||
           (at != std::string::npos && plain.find('.', at) != std::string::npos);
}

bool is_formula_error(const std::string& cell) {
    return is_one_of(cell, {"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NULL!", "#NUM!",
                            "#SPILL!", "#CALC!"});
}

std::optional<int> row_number(const std::string& cell) {
    std::string number = fold_look_alikes(cell);
    for (const std::string_view ending : {".", "번"}) {
        number.resize(number.size() - (number.ends_with(ending) ? ending.size() : 0));
    }
    return parse_count(trim(number));
}

bool is_sex(const std::string& cell) {
    return is_one_of(ascii_lower(cell),
                     {"남", "여", "남자", "여자", "남성", "여성", "m", "f", "male", "female"});
}

bool is_korean(const std::string& cell) {
    return !cell.empty() && std::ranges::all_of(to_code_points(cell), [](char32_t c) {
        return c >= U'가' && c <= U'힣';
    });
}

bool is_korean_name(const std::string& cell, int fewest, int most) {
    constexpr std::u32string_view surnames =
        U"김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진나지엄"
        U"채원천방공현함변염여추도소석선설마길연위표명기반라왕금옥육인맹제모탁국어은편용예봉경";
    std::string name = cell.substr(0, cell.find('('));
    name.resize(name.find_last_not_of(" ABCabc") + 1);
    const std::u32string text = to_code_points(name);
    return is_korean(name) && std::ssize(text) >= fewest && std::ssize(text) <= most &&
           surnames.find(text.front()) != std::u32string_view::npos;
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

std::string without_contacts(const std::string& cell) {
    const std::string plain = with_plain_numbers(cell);
    std::string text = plain;
    std::optional<Stretch> taken_out;
    // A few are all that anyone has, and each takes a pass over the text.
    for (int left = 16; left > 0; --left) {
        const auto found = first_address(text) ? first_address(text) : first_long_number(text);
        if (!found) {
            break;
        }
        auto [start, end] = *found;
        const std::size_t open = text.substr(0, start).find_last_of("()[]<>");
        const std::size_t close = text.find_first_of(")]>", end);
        if (open != std::string::npos &&
            std::string_view("([<").find(text[open]) != std::string_view::npos &&
            close != std::string::npos) {
            start = open;
            end = close + 1;
        }
        text.replace(start, end - start, " ");
        // From the first one's start, and back from the text's end to the last one's.
        taken_out = {std::min(start, taken_out ? taken_out->first : start),
                     std::min(text.size() - start, taken_out ? taken_out->second : text.size())};
    }
    if (!taken_out) {
        return cell;
    }
    // Where the name comes first, what follows its contacts is a remark.
    if (text.find_first_not_of("0123456789.()-*#, ") < taken_out->first) {
        text.resize(text.size() - std::min(taken_out->second, text.size()));
    }
    constexpr std::string_view separators = " ,;:/-";
    text.erase(text.find_last_not_of(separators) + 1);
    return tidy_line(text.erase(0, text.find_first_not_of(separators)));
}

NameAndId split_id(const std::string& cell) {
    const auto is_id = [](std::string_view word) {
        const auto count = std::ranges::count_if(word, [](char c) { return c >= '0' && c <= '9'; });
        return count >= 4 && count <= 10 && word.front() != '-';
    };
    // "S2024001" has a letter, and "3-2-01" hyphens.
    const bool lettered = !cell.empty() && cell.front() >= 'A' && cell.front() <= 'Z';
    const std::size_t end = cell.find_first_not_of("0123456789-", lettered ? 1 : 0);
    if (const std::string id = cell.substr(0, end); end != std::string::npos && is_id(id)) {
        return {cell.substr(std::min(cell.find_first_not_of(" ._", end), cell.size())),
                id.substr(0, id.find_last_not_of('-') + 1)};
    }
    const std::string bare = cell.substr(0, cell.size() - (cell.ends_with(')') ? 1 : 0));
    const std::size_t start = bare.find_last_not_of("0123456789") + 1;
    const std::string id = bare.substr(start);
    const std::string name = bare.substr(0, bare.substr(0, start).find_last_not_of(" (") + 1);
    // Digits may be part of a nickname, as in "neo1234", or a year, as in "Blade Runner 2049".
    const bool is_year = id.size() == 4 && (id.starts_with("19") || id.starts_with("20"));
    const bool stands_apart = name.size() < start && !is_year;
    return is_id(id) && !name.empty() && (stands_apart || is_korean(name)) ? NameAndId{name, id}
                                                                           : NameAndId{cell};
}

std::string after_label(const std::string& cell) {
    std::string_view rest = cell;
    const std::string label(take_until(rest, ':'));
    return !rest.empty() && !label.starts_with("※") &&
                   (is_name_heading(label) || reads_like_title(label) || reads_like_section(label))
               ? std::string(trim(rest))
               : cell;
}

}  // namespace noripan::ladder
