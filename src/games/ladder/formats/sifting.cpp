#include "games/ladder/formats/sifting.hpp"

#include <algorithm>
#include <optional>

#include "base/unicode.hpp"
#include "games/ladder/formats/list_rows.hpp"
#include "games/ladder/formats/list_words.hpp"

namespace noripan::ladder {
namespace {

using Test = bool (*)(const std::string&);

std::vector<Entry*> people_among(std::vector<Entry>& entries) {
    std::vector<Entry*> people;
    for (Entry& entry : entries) {
        if (entry.is_person()) {
            people.push_back(&entry);
        }
    }
    return people;
}

std::ptrdiff_t passing(const std::vector<Entry*>& people, Test test) {
    return std::ranges::count_if(people, test, &Entry::name);
}

/// What most of a list looks like is a name, however odd.
void leave_out_if_few(std::vector<Entry>& entries, Test test, Finding finding) {
    const std::vector<Entry*> people = people_among(entries);
    const std::ptrdiff_t others = std::ssize(people) - passing(people, test);
    if (others >= 2 && 2 * others >= std::ssize(people)) {
        for (Entry* entry : people) {
            entry->finding = test(entry->name) ? finding : entry->finding;
        }
    }
}

bool has_marker(const std::string& name) {
    return after_marker(name) != name;
}

/// Markers go only if the list has several, so that a name that looks like one stays whole.
void take_markers_off(std::vector<Entry>& entries) {
    const std::vector<Entry*> people = people_among(entries);
    const std::ptrdiff_t marked = passing(people, has_marker);
    std::set<std::string> left;
    bool only_spaces = true;
    for (const Entry* entry : people) {
        left.insert(after_marker(entry->name));
        only_spaces = only_spaces && entry->name.find_first_of(".)") == std::string::npos;
    }
    // In "1 팀" and "2 팀" the number is the name.
    if (marked < 2 || 2 * marked <= std::ssize(people) || (left.size() == 1 && only_spaces)) {
        return;
    }
    for (Entry* entry : people) {
        entry->finding = has_marker(entry->name) ? Finding::name : Finding::unnumbered;
        entry->name = after_marker(entry->name);
    }
    std::erase_if(entries, [](const Entry& entry) { return looks_blank(entry.name); });
}

/// A mail program copies its recipients as "Ann Lee <ann@example.org>".
void take_addresses_off(std::vector<Entry>& entries) {
    for (Entry& entry : entries) {
        const std::size_t start = entry.name.rfind(" <");
        if (start != std::string::npos && start > 0 && entry.name.ends_with('>') &&
            entry.name.find('@', start) != std::string::npos) {
            entry.name.resize(start);
        }
    }
}

/// 남학생 and 전학생 have the shape of names.
bool ends_in_role(const std::string& name) {
    const std::u32string text = to_code_points(name);
    return text.size() == 3 && is_role(to_utf8(text.substr(1)));
}

bool is_few_words(const std::string& name) {
    return std::ranges::count(name, ' ') < 3;
}

/// Those with something, such as 전출, in brackets or in a column that is empty for most.
std::set<const Entry*> with_rare_remarks(const std::vector<Entry*>& people) {
    std::map<std::optional<std::size_t>, std::vector<const Entry*>> by_column;
    for (const Entry* entry : people) {
        if (entry->name.ends_with(')')) {
            by_column[std::nullopt].push_back(entry);
        }
        for (std::size_t column = 0; column < entry->details.size(); ++column) {
            if (!entry->details[column].empty() && !is_figure(entry->details[column])) {
                by_column[column].push_back(entry);
            }
        }
    }
    std::set<const Entry*> remarked;
    for (const auto& [column, entries] : by_column) {
        // A merged cell has its value only in its first row.
        if (2 * entries.size() < people.size() &&
            (!column || entries.front() != people.front() || entries.size() == 1)) {
            remarked.insert(entries.begin(), entries.end());
        }
    }
    return remarked;
}

bool is_full_korean_name(const std::string& name) {
    return is_korean_name(name, 3, 3);
}

bool has_no_digit(const std::string& name) {
    return name.find_first_of("0123456789") == std::string::npos;
}

bool has_several_words(const std::string& name) {
    return name.find(' ') != std::string::npos;
}

bool holds_several_names(const std::string& name) {
    std::string parted = name;
    std::ranges::replace_if(
        parted, [](char c) { return c == '/' || c == ',' || c == '&'; }, ' ');
    return std::ranges::count_if(words_of(parted), is_full_korean_name) > 1;
}

}  // namespace

void leave_out_strays(std::vector<Entry>& entries) {
    take_addresses_off(entries);
    leave_out_if_few(entries, is_total, Finding::total);
    leave_out_if_few(entries, is_name_heading, Finding::heading);
    leave_out_if_few(entries, reads_like_section, Finding::heading);
    take_markers_off(entries);
    leave_out_if_few(entries, is_figure, Finding::figure);
}

void point_out_doubts(std::vector<Entry>& entries) {
    const std::vector<Entry*> people = people_among(entries);
    const auto is_usual = [&](Test test) {
        const std::ptrdiff_t count = passing(people, test);
        return count >= 2 && 3 * count >= 2 * std::ssize(people);
    };
    const bool korean = is_usual(is_full_korean_name);
    const bool without_digits = is_usual(has_no_digit);
    const bool several_words = is_usual(has_several_words);
    const bool few_words = is_usual(is_few_words);
    const std::set<const Entry*> remarked = with_rare_remarks(people);
    std::set<std::string> seen;
    for (Entry* entry : people) {
        const std::string& name = entry->name;
        const bool unlike = (korean && (!is_korean_name(name) || ends_in_role(name))) ||
                            (few_words && !is_few_words(name)) ||
                            (without_digits && !has_no_digit(name));
        if (holds_several_names(name)) {
            entry->finding = Finding::several;
        } else if (entry == &entries.front() &&
                   (unlike || (several_words && !has_several_words(name)))) {
            // 명 means "name", as in 사원명.
            entry->finding =
                korean && name.ends_with("명") ? Finding::heading : Finding::maybe_heading;
        } else if (unlike) {
            entry->finding = Finding::unlike;
        } else if (!seen.insert(name).second) {
            entry->finding = Finding::twice;
        } else if (remarked.contains(entry)) {
            entry->finding = Finding::remarked;
        }
    }
    std::map<std::string, int> count;
    for (Entry& entry : entries) {
        entry.key = entry.name + '#' + std::to_string(++count[entry.name]);
    }
}

}  // namespace noripan::ladder
