#include "games/ladder/formats/list_table.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "games/ladder/formats/list_words.hpp"

namespace noripan::ladder {
namespace {

/// A row and all that follow it.
using Rest = std::span<const CsvRow>;

/// A heading is looked for only this far down.
constexpr std::size_t max_title_rows = 12;

std::size_t filled(const CsvRow& row) {
    return row.size() - std::ranges::count(row, "");
}

std::ptrdiff_t marked_cells(const CsvRow& row) {
    return std::ranges::count_if(row, [](const std::string& cell) {
        const std::string name = after_marker(cell);
        return name != cell && !name.empty() && !is_figure(cell);
    });
}

/// Figures may follow the heading, as the days of a register do.
bool heads_names(const CsvRow& row) {
    const auto heading = std::ranges::find_if(row, is_name_heading);
    return heading != row.end() && std::none_of(row.begin(), heading, is_figure);
}

/// "Participants" above a number is part of a summary.
bool heads_a_count(Rest rows) {
    const CsvRow& row = rows.front();
    for (std::size_t column = 0; column < row.size(); ++column) {
        const std::string below = rows.size() > 1 ? cell_at(rows[1], column) : "";
        const bool is_contact = !below.empty() && without_contacts(below).empty();
        if (is_name_heading(row[column]) && !row_number(below) && !is_contact) {
            return false;
        }
    }
    return filled(row) > 1 &&
           std::ranges::any_of(rows.subspan(1).first(std::min(rows.size() - 1, max_title_rows)),
                               heads_names);
}

bool starts_numbering(Rest rows) {
    return rows.size() > 1 && row_number(filled_cells(rows[1]).front()).has_value();
}

/// "담임, 성명, 홍길동" heads nothing, if other headings follow at once or start the numbering.
std::optional<std::size_t> row_of_name_heading(Rest rows) {
    std::optional<std::size_t> found;
    for (std::size_t row = 0; row < std::min(rows.size(), max_title_rows); ++row) {
        if (!heads_names(rows[row]) || heads_a_count(rows.subspan(row)) ||
            (found && (rows[row] == rows[*found] || starts_numbering(rows.subspan(*found))))) {
            continue;
        }
        if (!found || row == *found + 1 || starts_numbering(rows.subspan(row))) {
            found = row;
        }
    }
    return found;
}

/// Whether some column has a word in this row, and figures or sexes in most of the rest.
bool heads_values(Rest rows) {
    const CsvRow& first = rows.front();
    for (std::size_t column = 0; column < first.size() && filled(first) > 1 && rows.size() > 2;
         ++column) {
        for (const auto test : {is_figure, is_sex}) {
            const auto is_value = [&](const CsvRow& row) { return test(cell_at(row, column)); };
            // Rows of notes may stand between the headings and the values, with blanks there.
            const auto next = std::find_if(rows.begin() + 1, rows.end(), [&](const CsvRow& row) {
                return !cell_at(row, column).empty();
            });
            if (!first[column].empty() && !is_value(first) && next != rows.end() &&
                is_value(*next) && rows.end() - next > 1 && next - rows.begin() < 4 &&
                3 * std::ranges::count_if(rows, is_value) >= 2 * (rows.end() - next)) {
                return true;
            }
        }
    }
    return false;
}

bool is_heading_row(Rest rows) {
    const CsvRow& row = rows.front();
    if (rows.size() == 1 && filled(row) > 1 && is_name_heading(row.front())) {
        // A table on its side: the heading, and then the names.
        return false;
    }
    const bool lone_role =
        filled(row) == 1 && is_role(joined(row)) && rows.size() > 1 && !is_role(joined(rows[1]));
    return std::ranges::any_of(row, is_name_heading) || lone_role || heads_values(rows);
}

/// A lone cell that reads like a title, or stands above a numbered list or an even table.
bool is_title_above(Rest rows) {
    const auto table =
        std::ranges::find_if(rows, [](const CsvRow& one) { return filled(one) > 1; });
    const bool above_table =
        table != rows.end() && (table + 1 != rows.end() || filled(*table) > 2) &&
        table - rows.begin() < 4 && std::all_of(table, rows.end(), [&](const CsvRow& one) {
            return one.size() == table->size();
        });
    const std::string cell = joined(rows.front());
    // "1반" above "2반" is the first of a list of classes.
    const bool titled =
        reads_like_title(cell) &&
        !(reads_like_section(cell) && std::ranges::all_of(rows, [](const CsvRow& one) {
              return reads_like_section(joined(one));
          }));
    return filled(rows.front()) == 1 && (titled || above_table);
}

std::size_t count_titles(Rest rows) {
    std::size_t titles = 0;
    while (titles < max_title_rows && titles + 1 < rows.size() &&
           is_title_above(rows.subspan(titles))) {
        ++titles;
    }
    return titles;
}

std::optional<std::size_t> first_row_of_grid(Rest rows) {
    const Rest top = rows.first(std::min(rows.size(), max_title_rows));
    const auto first = std::ranges::find_if(top, [](const CsvRow& row) {
        return marked_cells(row) > 1 && marked_cells(row) == std::ssize(filled_cells(row));
    });
    return first != top.end() ? std::optional(first - top.begin()) : std::nullopt;
}

/// A meeting's report lists its people again in a second table, under other headings. Anyone who
/// is only in that one stays, and is then pointed out.
void drop_repeating_tables(ListTable& table) {
    const auto names_in = [](const CsvRow& row) {
        return std::ranges::find_if(row, is_name_heading) - row.begin();
    };
    const auto other_columns = [](CsvRow row) {
        std::erase_if(row, is_name_heading);
        return joined(row);
    };
    const auto second = std::ranges::find_if(table.body, [&](const CsvRow& row) {
        return filled(row) > 1 && heads_names(row) &&
               other_columns(row) != other_columns(table.headings);
    });
    if (second == table.body.end() || !heads_names(table.headings)) {
        return;
    }
    std::set<std::string> listed;
    for (const CsvRow& row : Rest(table.body.begin(), second)) {
        listed.insert(filled(row) > 1 ? cell_at(row, names_in(table.headings)) : "");
    }
    const auto is_listed = [&, column = names_in(*second)](const CsvRow& row) {
        return listed.contains(cell_at(row, column));
    };
    if (2 * std::count_if(second, table.body.end(), is_listed) < table.body.end() - second - 1) {
        return;
    }
    const auto start =
        second != table.body.begin() && filled(*(second - 1)) == 1 ? second - 1 : second;
    table.body.erase(std::remove_if(start, table.body.end(),
                                    [&](const CsvRow& row) {
                                        return is_listed(row) || heads_names(row) ||
                                               filled(row) == 1;
                                    }),
                     table.body.end());
}

/// Blanks them, and drops the rows that have nothing else.
std::set<std::pair<std::size_t, std::size_t>> take_dittos(Rows& rows) {
    std::erase_if(rows, [](const CsvRow& row) {
        return std::ranges::count(row, ditto) == std::ssize(filled_cells(row));
    });
    std::set<std::pair<std::size_t, std::size_t>> dittos;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            if (rows[row][column] == ditto) {
                rows[row][column].clear();
                dittos.emplace(row, column);
            }
        }
    }
    return dittos;
}

}  // namespace

bool ListTable::repeats_top(const CsvRow& row) const {
    return std::ranges::any_of(top, [&](const CsvRow& above) {
        return std::ranges::equal(above, row) ||
               (filled(above) == filled(row) && joined(above) == joined(row));
    });
}

std::vector<std::string> ListTable::column(std::size_t place) const {
    std::vector<std::string> cells;
    for (const CsvRow& row : body) {
        if (const std::string& cell = cell_at(row, place);
            !cell.empty() && cell != headings[place]) {
            cells.push_back(cell);
        }
    }
    return cells;
}

bool ListTable::numbers_rows(std::size_t place, bool before_names) const {
    std::set<int> distinct;
    std::size_t count = 0;
    std::size_t in_step = 0;
    int last = 0;
    for (const std::string& cell : column(place)) {
        if (const auto number = row_number(cell)) {
            distinct.insert(*number);
            ++count;
            in_step += *number - 1 == last || (before_names && *number > last) ? 1 : 0;
            last = *number;
        }
    }
    // Numbers start again with each class, and a class's own number stays the same.
    const bool rises =
        before_names ? 3 * in_step > 2 * count || distinct.size() == count : in_step == count;
    return count >= 2 && rises;
}

ListTable find_table(Rows rows) {
    ListTable table;
    const auto dittos = take_dittos(rows);
    const auto headed = row_of_name_heading(rows);
    const auto grid = headed ? std::nullopt : first_row_of_grid(rows);
    std::size_t first = headed ? *headed : grid ? *grid : count_titles(rows);
    table.is_grid = grid.has_value();
    if (!grid && first < rows.size() && is_heading_row(Rest(rows).subspan(first))) {
        table.headings = rows[first++];
        // A heading that is merged over two rows stands in the upper one.
        for (std::size_t column = 0; first > 1 && column < table.headings.size(); ++column) {
            if (const std::string& above = cell_at(rows[first - 2], column);
                table.headings[column].empty() && is_name_heading(above)) {
                table.headings[column] = above;
            }
        }
    }
    const auto start = rows.begin() + static_cast<std::ptrdiff_t>(first);
    table.top.assign(rows.begin(), start);
    table.body.assign(start, rows.end());
    for (const auto& [row, column] : dittos) {
        if (row > first) {
            table.dittos.emplace(row - first, column);
        }
    }
    if (dittos.empty()) {
        drop_repeating_tables(table);
    }
    for (const CsvRow& row : table.body) {
        table.headings.resize(std::max(table.headings.size(), row.size()));
    }
    if (table.body.size() == 1 && is_name_heading(table.body.front().front())) {
        table.body.front().front().clear();
    }
    return table;
}

}  // namespace noripan::ladder
