#include "games/ladder/formats/sifting.hpp"

#include <algorithm>
#include <optional>

#include "base/parse.hpp"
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
        if (entry->number.empty()) {
            std::string_view marker = entry->name;
            marker = marker.substr(
                0, marker.size() - std::min(after_marker(entry->name).size(), marker.size()));
            std::ranges::copy_if(marker, std::back_inserter(entry->number),
                                 [](char c) { return c >= '0' && c <= '9'; });
        }
        entry->name = after_marker(entry->name);
    }
    std::erase_if(entries, [](const Entry& entry) { return looks_blank(entry.name); });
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
        // Copied from a spreadsheet, a merged cell has its value only in its first row.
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

/// How many of the columns that nearly everyone has filled in are blank for each entry.
class Gaps {
public:
    explicit Gaps(const std::vector<Entry*>& people) {
        std::map<std::size_t, std::size_t> filled_in;
        for (const Entry* entry : people) {
            for (std::size_t column = 0; column < entry->details.size(); ++column) {
                filled_in[column] += entry->details[column].empty() ? 0 : 1;
            }
        }
        for (const auto& [column, count] : filled_in) {
            if (3 * count > 2 * people.size()) {
                usual_.push_back(column);
            }
        }
    }

    std::ptrdiff_t usual() const { return std::ssize(usual_); }
    std::ptrdiff_t in(const Entry& entry) const {
        return std::ranges::count_if(
            usual_, [&](std::size_t column) { return cell_at(entry.details, column).empty(); });
    }

private:
    std::vector<std::size_t> usual_;
};

/// A pupil who has just come has no number yet, but is otherwise like the rest. A note is not.
void take_unnumbered_people(std::vector<Entry>& entries) {
    const std::vector<Entry*> people = people_among(entries);
    const bool korean = 3 * passing(people, is_full_korean_name) >= 2 * std::ssize(people);
    const bool has_surnames = 3 * passing(people, has_several_words) >= 2 * std::ssize(people);
    const Gaps gaps(people);
    // One of the usual columns is that of the numbers.
    const bool has_other_columns = gaps.usual() > 1;
    bool below_the_first = false;
    for (Entry& entry : entries) {
        const std::string& name = entry.name;
        below_the_first |= entry.is_person();
        const bool looks_alike = korean ? is_korean_name(name, 3, 4) && !ends_in_role(name)
                                        : is_few_words(name) && has_no_digit(name) &&
                                              name.find(':') == std::string::npos &&
                                              has_several_words(name) == has_surnames;
        const bool filled_in = has_other_columns && gaps.in(entry) <= 1;
        if (entry.finding == Finding::unnumbered &&
            (filled_in || (looks_alike && below_the_first)) && !is_name_heading(name) &&
            !is_total(name) && !reads_like_section(name)) {
            entry.finding = Finding::lacks_number;
        }
    }
}

/// A sentence beside a roster may be about a pupil.
void find_notes(std::vector<Entry>& entries) {
    for (Entry& entry : entries) {
        if (!entry.is_person() &&
            (entry.name.starts_with("※") ||
             (entry.finding == Finding::unnumbered && std::ranges::count(entry.name, ' ') > 1))) {
            entry.finding = Finding::note;
        }
    }
}

}  // namespace

bool take_contacts_off(std::vector<Entry>& entries) {
    const auto has_name = [](const Entry& entry) {
        return entry.is_person() && !without_contacts(entry.name).empty();
    };
    const bool mostly_named = 2 * std::ranges::count_if(entries, has_name) >=
                              std::ranges::count_if(entries, &Entry::is_person);
    bool came_off = false;
    for (Entry& entry : entries) {
        const std::string name = without_contacts(entry.name);
        if (name != entry.name && (!name.empty() || mostly_named)) {
            came_off = true;
            // A university's ids are as long as telephone numbers, but have no leading zero.
            if (const std::string id = split_id(entry.name).id;
                entry.number.empty() && parse_count(id) && id.front() != '0' &&
                entry.name.starts_with(id + ' ')) {
                entry.number = id;
            }
            entry.finding = name.empty() && entry.is_person() ? Finding::figure : entry.finding;
            entry.name = name.empty() ? "…" : name;
        }
    }
    return came_off;
}

bool take_ids_off(std::vector<Entry>& entries) {
    const std::vector<Entry*> people = people_among(entries);
    std::set<std::string> names;
    for (const Entry* entry : people) {
        if (const auto [name, id] = split_id(entry->name); !id.empty() && !name.empty()) {
            names.insert(name);
        }
    }
    // In "Room 1001" and "Room 1002" the number is the name.
    if (names.size() < 2 || 3 * names.size() < people.size()) {
        return false;
    }
    for (Entry* entry : people) {
        if (auto [name, id] = split_id(entry->name); !id.empty() && !name.empty()) {
            entry->number = std::move(id);
            entry->name = std::move(name);
        }
    }
    return true;
}

void leave_out_strays(std::vector<Entry>& entries) {
    leave_out_if_few(entries, is_total, Finding::total);
    leave_out_if_few(entries, is_name_heading, Finding::heading);
    leave_out_if_few(entries, reads_like_section, Finding::heading);
    take_markers_off(entries);
    leave_out_if_few(entries, is_figure, Finding::figure);
    leave_out_if_few(entries, is_formula_error, Finding::no_name);
    take_unnumbered_people(entries);
    find_notes(entries);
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
    const Gaps gaps(people);
    std::set<std::string> seen;
    for (Entry* entry : people) {
        const std::string& name = entry->name;
        const bool unlike = (korean && (!is_korean_name(name) || ends_in_role(name))) ||
                            (few_words && !is_few_words(name)) ||
                            (without_digits && !has_no_digit(name)) ||
                            (gaps.in(*entry) > 1 && 3 * gaps.in(*entry) > 2 * gaps.usual());
        if (entry->finding == Finding::lacks_number) {
            continue;
        }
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
            entry->finding = name.ends_with(')') ? Finding::unlike : Finding::remarked;
        }
    }
    std::map<std::string, int> count;
    for (Entry& entry : entries) {
        entry.key = entry.name + '#' + std::to_string(++count[entry.name]);
    }
}

}  // namespace noripan::ladder
