#include "games/ladder/formats/list_rows.hpp"

#include <algorithm>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "games/ladder/formats/list_words.hpp"

namespace noripan::ladder {
namespace {

constexpr std::string_view digits = "0123456789";

Result<Rows, ListError> split(std::string_view text, char separator) {
    auto rows = split_csv(text, separator, max_list_cells);
    if (!rows) {
        return unexpected(ListError::too_long);
    }
    for (CsvRow& row : *rows) {
        for (std::string& cell : row) {
            const std::string tidy = tidy_line(cell);
            cell = looks_blank(tidy) ? "" : tidy;
        }
    }
    std::erase_if(*rows, [](const CsvRow& row) {
        const std::string line = joined(row, "");
        return line.empty() || is_decoration(line);
    });
    return std::move(*rows);
}

/// Copied from a PDF, a table has only spaces. A column of sexes tells it from a list of names.
Rows split_at_spaces_if_table(const Rows& lines) {
    Rows rows;
    std::size_t cells = 0;
    std::size_t with_sex = 0;
    for (const CsvRow& line : lines) {
        const CsvRow& row = rows.emplace_back(words_of(line.front()));
        cells += row.size();
        with_sex += row.size() > 1 && is_korean(row.back()) && is_sex(row.back()) ? 1 : 0;
    }
    return 2 * with_sex > rows.size() && cells <= max_list_cells ? rows : lines;
}

/// Whether a comma between these two could be the one of "12,000".
bool could_group_digits(std::string_view before, std::string_view after) {
    const std::string_view number = before.substr(before.find_last_not_of("0123456789,") + 1);
    const std::string_view lead = number.substr(0, number.find(','));
    return !lead.empty() && lead.size() <= 3 && lead.front() != '0' &&
           std::min(after.find_first_not_of(digits), after.size()) == 3;
}

}  // namespace

const std::string& cell_at(const CsvRow& row, std::size_t column) {
    static const std::string blank;
    return column < row.size() ? row[column] : blank;
}

std::vector<std::string> filled_cells(const CsvRow& row) {
    std::vector<std::string> cells = row;
    std::erase(cells, "");
    return cells;
}

std::string joined(const CsvRow& row, std::string_view between) {
    std::string line;
    for (const std::string& cell : row) {
        line.append(line.empty() || cell.empty() ? "" : between).append(cell);
    }
    return line;
}

std::string quoted_if_needed(const std::string& cell) {
    if (cell.find_first_of("\",;|") == std::string::npos) {
        return cell;
    }
    std::string quoted = "\"";
    for (const char c : cell) {
        quoted.append(c == '"' ? 2 : 1, c);
    }
    return quoted + '"';
}

CsvRow words_of(std::string_view cell) {
    CsvRow words;
    while (!cell.empty()) {
        words.emplace_back(take_until(cell, ' '));
    }
    return words;
}

Result<Rows, ListError> split_table(std::string text) {
    if (text.find('\0') != std::string::npos) {
        return unexpected(ListError::has_nul);
    }
    if (text.size() > max_list_bytes) {
        return unexpected(ListError::too_long);
    }
    for (const std::string_view comma : {"，", "、"}) {
        for (auto at = text.find(comma); at != std::string::npos; at = text.find(comma, at)) {
            text.replace(at, comma.size(), ",  ");
        }
    }
    // The separator that parts the most rows. A tie goes to the one least likely in a name.
    Rows best;
    std::ptrdiff_t most_parted = -1;
    for (const char separator : {'\t', ';', '|', ','}) {
        auto rows = split(text, separator);
        if (!rows) {
            return unexpected(rows.error());
        }
        // A separator that only trails counts for a little, so that it does not stay on the names.
        std::ptrdiff_t parted = 0;
        for (const CsvRow& row : *rows) {
            parted += (row.size() > 1 ? 1 : 0) + (filled_cells(row).size() > 1 ? 2 : 0);
        }
        if (parted > most_parted) {
            most_parted = parted;
            best = std::move(*rows);
        }
    }
    return most_parted == 0 ? split_at_spaces_if_table(best) : best;
}

Result<std::vector<std::string>, ListError> read_plain_list(std::string_view text) {
    // On lines of their own, results may hold commas: "12,000".
    const auto rows = has_several_lines(text) ? split(text, '\t') : split_table(std::string(text));
    if (!rows) {
        return unexpected(rows.error());
    }
    std::vector<std::string> cells;
    for (const CsvRow& row : *rows) {
        std::ranges::move(filled_cells(row), std::back_inserter(cells));
    }
    return cells;
}

Result<std::vector<std::string>, ListError> read_results(std::string_view text, int wanted) {
    auto plain = read_plain_list(text);
    if (!plain || has_several_lines(text)) {
        return plain;
    }
    std::vector<std::string> amounts;
    bool leading_zero = false;
    bool has_unit = false;
    for (const std::string& item : *plain) {
        const std::string whole = amounts.empty() ? "" : amounts.back() + ',' + item;
        if (!whole.empty() && could_group_digits(amounts.back(), item) &&
            text.find(whole) != std::string_view::npos) {
            amounts.back() = whole;
            leading_zero = leading_zero || item.front() == '0';
            has_unit = has_unit || item.size() > 3;
        } else {
            amounts.push_back(item);
        }
    }
    const bool parted_otherwise =
        text.find(", ") != std::string_view::npos || text.find(';') != std::string_view::npos;
    const bool surely_amounts =
        leading_zero || (parted_otherwise && (has_unit || amounts.size() + 1 < plain->size()));
    return amounts.size() > 1 && (surely_amounts || std::ssize(amounts) == wanted) ? amounts
                                                                                   : plain;
}

}  // namespace noripan::ladder
