#include "games/ladder/formats/name_list.hpp"

#include <algorithm>

#include "base/csv.hpp"
#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "games/ladder/formats/list_words.hpp"

namespace noripan::ladder {
namespace {

using Rows = std::vector<CsvRow>;

/// A heading is looked for only this far down.
constexpr std::ptrdiff_t max_title_rows = 8;

bool is_blank(const std::string& cell) {
    return cell.empty();
}

std::ptrdiff_t filled(const CsvRow& row) {
    return std::ssize(row) - std::ranges::count_if(row, is_blank);
}

std::string joined(const CsvRow& row, std::string_view between) {
    std::string line;
    for (const std::string& cell : row) {
        line.append(line.empty() || cell.empty() ? "" : between).append(cell);
    }
    return line;
}

/// Without the rows that are empty or only draw a line.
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
        return filled(row) == 0 || is_decoration(joined(row, ""));
    });
    return std::move(*rows);
}

/// Splits at the separator that parts the most rows. A tie goes to the one least likely in a name.
Result<Rows, ListError> split_table(std::string text) {
    if (text.find('\0') != std::string::npos) {
        return unexpected(ListError::not_text);
    }
    if (constexpr std::size_t max_bytes = 1 << 20; text.size() > max_bytes) {
        return unexpected(ListError::too_long);
    }
    for (const std::string_view comma : {"，", "、"}) {
        for (auto at = text.find(comma); at != std::string::npos; at = text.find(comma, at)) {
            text.replace(at, comma.size(), ",  ");
        }
    }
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
            parted += (row.size() > 1 ? 1 : 0) + (filled(row) > 1 ? 2 : 0);
        }
        if (parted > most_parted) {
            most_parted = parted;
            best = std::move(*rows);
        }
    }
    return best;
}

std::vector<std::string> cells_of(const Rows& rows) {
    std::vector<std::string> cells;
    for (const CsvRow& row : rows) {
        std::ranges::remove_copy_if(row, std::back_inserter(cells), is_blank);
    }
    return cells;
}

/// Markers go only if the list has several, so that a name that looks like one stays whole.
std::vector<std::string> without_markers(std::vector<std::string> names) {
    const auto marked = std::ranges::count_if(
        names, [](const std::string& name) { return after_marker(name) != name; });
    if (marked >= 2 && 2 * marked > std::ssize(names)) {
        std::ranges::transform(names, names.begin(), after_marker);
        std::erase_if(names, looks_blank);
    }
    return names;
}

/// Finds the headings, titles and total of some rows, and what can be read from the rest.
class Table {
public:
    explicit Table(Rows rows) : rows_(std::move(rows)) {
        take_top_rows();
        if (rows_.size() > 2 && is_total(cells_of({rows_.back()}).front())) {
            list_.skipped.push_back(joined(rows_.back(), ", "));
            rows_.pop_back();
        }
    }

    NameList read() && {
        const bool one_column =
            std::ranges::all_of(rows_, [](const CsvRow& row) { return filled(row) == 1; });
        if (filled(headings_) < 2 && (one_column || rows_.size() == 1)) {
            add("1", joined(headings_, ""), cells_of(rows_));
            list_.evident = 0;
            return std::move(list_);
        }
        add_columns();
        if (filled(headings_) < 2) {
            add_other_readings();
        }
        return std::move(list_);
    }

private:
    /// Leaves the rows of names, and notes the headings and whatever else stood above them.
    void take_top_rows() {
        const auto top_end = rows_.begin() + std::min(std::ssize(rows_), max_title_rows);
        auto first = std::find_if(rows_.begin(), top_end, [](const CsvRow& row) {
            return std::ranges::any_of(row, is_name_heading) &&
                   std::ranges::none_of(row, is_figure);
        });
        if (first == top_end) {
            for (first = rows_.begin();
                 first != top_end && first + 1 != rows_.end() && is_title_above(first);) {
                ++first;
            }
        }
        if (first != rows_.end() && is_heading_row(first)) {
            headings_ = *first++;
        }
        for (auto row = rows_.begin(); row != first; ++row) {
            list_.skipped.push_back(joined(*row, ", "));
        }
        rows_.erase(rows_.begin(), first);
        if (!rows_.empty()) {
            std::string& cell = rows_.front().front();
            cell = is_name_heading(cell) ? "" : after_label(cell);
        }
    }

    bool is_heading_row(Rows::const_iterator row) const {
        if (row + 1 == rows_.end() && filled(*row) > 1 && is_name_heading(row->front())) {
            // A table on its side: the heading, and then the names.
            return false;
        }
        const bool lone_role = filled(*row) == 1 && is_role(joined(*row, "")) &&
                               row + 1 != rows_.end() && !is_role(joined(row[1], ""));
        return std::ranges::any_of(*row, is_name_heading) || lone_role || heads_figures(row);
    }

    /// A lone cell that reads like a title, or stands above a numbered list or an even table.
    bool is_title_above(Rows::const_iterator row) const {
        const auto is_marked = [](const CsvRow& one) {
            const std::string cell = cells_of({one}).front();
            return after_marker(cell) != cell;
        };
        const auto table =
            std::find_if(row, rows_.end(), [](const CsvRow& one) { return filled(one) > 1; });
        const bool above_table =
            table != rows_.end() && (table + 1 != rows_.end() || filled(*table) > 2) &&
            table - row < 4 && std::all_of(table, rows_.end(), [&](const CsvRow& one) {
                return one.size() == table->size();
            });
        const bool above_numbers = !is_marked(*row) && rows_.end() - row > 2 &&
                                   std::all_of(row + 1, rows_.end(), is_marked);
        return filled(*row) == 1 &&
               (reads_like_title(joined(*row, "")) || above_numbers || above_table);
    }

    /// Whether some column has a word in this row and figures in all the rest.
    bool heads_figures(Rows::const_iterator row) const {
        for (std::size_t column = 0;
             column < row->size() && filled(*row) > 1 && rows_.end() - row > 2; ++column) {
            if (!is_blank((*row)[column]) && !is_figure((*row)[column]) &&
                std::all_of(row + 1, rows_.end(), [&](const CsvRow& one) {
                    return column < one.size() && is_figure(one[column]);
                })) {
                return true;
            }
        }
        return false;
    }

    void add(std::string_view key, std::string heading, std::vector<std::string> names) {
        list_.readings.push_back(
            {std::string(key), std::move(heading), without_markers(std::move(names))});
    }

    void add_columns() {
        std::vector<std::vector<std::string>> columns(headings_.size());
        for (const CsvRow& row : rows_) {
            columns.resize(std::max(columns.size(), row.size()));
            for (std::size_t column = 0; column < row.size(); ++column) {
                if (!is_blank(row[column])) {
                    columns[column].push_back(row[column]);
                }
            }
        }
        headings_.resize(columns.size());
        std::vector<std::size_t> named;
        std::vector<std::size_t> wordy;
        for (std::size_t column = 0; column < columns.size(); ++column) {
            if (is_name_heading(headings_[column]) || is_role(headings_[column])) {
                named.push_back(list_.readings.size());
            } else if (columns[column].empty()) {
                continue;
            }
            if (!std::ranges::all_of(columns[column], is_figure)) {
                wordy.push_back(list_.readings.size());
            }
            add(std::to_string(column + 1), headings_[column], columns[column]);
        }
        if (const auto& likely = named.empty() ? wordy : named; likely.size() == 1) {
            list_.evident = likely.front();
        }
    }

    /// Without headings it may be no table, but a list over several lines, or names with commas.
    void add_other_readings() {
        const std::vector<std::string> cells = cells_of(rows_);
        // A spreadsheet makes its rows equally long, and one comma in a row may be part of a name.
        const bool ragged = std::ranges::any_of(
            rows_, [&](const CsvRow& row) { return row.size() != rows_.front().size(); });
        const bool runs_on =
            filled(rows_.front()) > 2 || (rows_.size() == 2 && filled(rows_.front()) == 2);
        if (ragged && runs_on && std::ranges::none_of(cells, is_figure)) {
            list_.evident = list_.readings.size();
        }
        add(every_cell, "", cells);

        std::vector<std::string> lines;
        for (const CsvRow& row : rows_) {
            lines.push_back(joined(row, ", "));
        }
        add(whole_rows, "", std::move(lines));
    }

    Rows rows_;
    CsvRow headings_;
    NameList list_;
};

}  // namespace

const Reading* NameList::find(std::string_view choice) const {
    if (choice.empty()) {
        return evident ? &readings[*evident] : nullptr;
    }
    const std::string wanted = ascii_lower(tidy_line(choice));
    for (const auto part : {&Reading::key, &Reading::heading}) {
        const auto found = std::ranges::find(
            readings, wanted, [&](const Reading& one) { return ascii_lower(one.*part); });
        if (found != readings.end()) {
            return &*found;
        }
    }
    return nullptr;
}

Result<NameList, ListError> read_name_list(std::string_view text) {
    auto rows = split_table(std::string(text));
    if (!rows) {
        return unexpected(rows.error());
    }
    return Table(std::move(*rows)).read();
}

Result<std::vector<std::string>, ListError> read_plain_list(std::string_view text) {
    // On lines of their own, results may hold commas: "12,000".
    const auto rows = has_several_lines(text) ? split(text, '\t') : split_table(std::string(text));
    if (!rows) {
        return unexpected(rows.error());
    }
    return cells_of(*rows);
}

}  // namespace noripan::ladder
