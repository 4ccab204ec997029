// Finds where a list's headings end and its people begin.
#pragma once

#include <set>

#include "games/ladder/formats/list_rows.hpp"

namespace noripan::ladder {

struct ListTable {
    /// Titles, and last the headings if there are any.
    Rows top;
    /// As wide as the widest row, and blank if there are none.
    CsvRow headings;
    Rows body;
    /// Where the body had a `ditto`, by row and column. Those cells are blank.
    std::set<std::pair<std::size_t, std::size_t>> dittos;
    /// Its cells are numbered one by one, as under the photographs of a class.
    bool is_grid = false;

    /// Whether a row says again what stood at the top, as on a second page.
    bool repeats_top(const CsvRow& row) const;
    /// Its cells that are not blank, but for repeated headings.
    std::vector<std::string> column(std::size_t place) const;
    /// Whether a column counts the rows. Before the names any numbers that differ do, such as
    /// pupils' ids; after them, only 1, 2, 3.
    bool numbers_rows(std::size_t place, bool before_names) const;
};

ListTable find_table(Rows rows);

}  // namespace noripan::ladder
