// Takes the entries out of a table, in one of the ways to read it.
#include <algorithm>

#include "games/ladder/formats/list_words.hpp"
#include "games/ladder/formats/name_list.hpp"
#include "games/ladder/formats/sifting.hpp"

namespace noripan::ladder {
namespace {

std::string full_name(const std::string& surname, const std::string& given) {
    // Hangul and Chinese characters take three bytes, and their surname comes first.
    const bool east_asian = !surname.empty() && static_cast<unsigned char>(surname.front()) >= 0xE4;
    return east_asian ? surname + given : joined({given, surname}, " ");
}

std::vector<std::size_t> detail_columns(const Block& block) {
    std::vector<std::size_t> columns;
    for (std::size_t column = block.first; column < block.end; ++column) {
        if (column != block.names && column != block.surnames) {
            columns.push_back(column);
        }
    }
    return columns;
}

/// The column that has a number beside most names, if any has.
std::optional<std::size_t> numbering_of(const ListTable& table, const Block& block) {
    std::optional<std::size_t> best;
    std::ptrdiff_t most = (std::ssize(table.column(block.names)) - 1) / 2;
    for (const std::size_t column : detail_columns(block)) {
        const auto numbered = std::ranges::count_if(table.body, [&](const CsvRow& row) {
            return !cell_at(row, block.names).empty() && row_number(cell_at(row, column));
        });
        if (numbered > most && table.numbers_rows(column, column < block.names)) {
            best = column;
            most = numbered;
        }
    }
    return best;
}

/// A word such as 합계 among the names or before them, or else empty.
std::string total_label(const CsvRow& row, const Block& block) {
    for (std::size_t column = block.first; column <= block.names; ++column) {
        if (is_total(cell_at(row, column))) {
            return row[column];
        }
    }
    return "";
}

Entry entry_in(const CsvRow& row, const Block& block, std::optional<std::size_t> numbering) {
    Entry entry{cell_at(row, block.names)};
    if (block.surnames) {
        entry.name = full_name(cell_at(row, *block.surnames), entry.name);
    }
    for (const std::size_t column : detail_columns(block)) {
        if (column < row.size()) {
            entry.details.push_back(row[column]);
        }
    }
    const bool numbered = numbering && row_number(cell_at(row, *numbering));
    entry.number = numbered ? cell_at(row, *numbering) : "";
    const std::string total = total_label(row, block);
    if (!total.empty() && !numbered) {
        entry.name = total == entry.name ? total : joined({total, entry.name}, " ");
        entry.finding = Finding::total;
    } else if (entry.name.empty() || is_formula_error(entry.name)) {
        entry.finding = Finding::no_name;
    } else if (numbering && !numbered) {
        entry.finding = Finding::unnumbered;
    }
    // A form's spare lines have their numbers and nothing else.
    if (entry.name.empty() && filled_cells(entry.details).size() > (numbered ? 1 : 0)) {
        entry.name = numbered ? entry.number : "…";
    }
    return entry;
}

/// The body with each ditto's value filled in. A row that goes on with the person above it, and
/// has no number of its own, is left blank.
Rows with_dittos_filled(const ListTable& table, const Block& block,
                        std::optional<std::size_t> numbering) {
    Rows rows = table.body;
    for (const auto& [row, column] : table.dittos) {
        rows[row][column] = cell_at(rows[row - 1], column);
    }
    for (const auto& [row, column] : table.dittos) {
        if (column == block.names &&
            !(numbering && row_number(cell_at(table.body[row], *numbering)))) {
            rows[row].clear();
        }
    }
    return rows;
}

void add_blocks(const ListTable& table, const std::vector<Block>& blocks, Roster& roster) {
    for (const std::size_t column : detail_columns(blocks.front())) {
        roster.columns.push_back({static_cast<int>(column) + 1, table.headings[column]});
    }
    // Each with the last number seen, since blocks may be numbered across or down.
    std::vector<std::pair<int, Entry>> found;
    std::set<int> numbers;
    bool distinct = blocks.size() > 1;
    std::vector<bool> repeated;
    for (const CsvRow& row : table.body) {
        repeated.push_back(table.repeats_top(row));
    }
    for (const Block& block : blocks) {
        const auto numbering = numbering_of(table, block);
        int last = numbers.empty() ? 0 : *numbers.rbegin();
        const Rows rows = with_dittos_filled(table, block, numbering);
        for (std::size_t place = 0; place < rows.size(); ++place) {
            const CsvRow& row = rows[place];
            if (const auto number =
                    numbering ? row_number(cell_at(row, *numbering)) : std::nullopt) {
                last = *number;
                distinct = numbers.insert(last).second && distinct;
            }
            if (!repeated[place]) {
                found.emplace_back(last, entry_in(row, block, numbering));
            } else if (&block == &blocks.front()) {
                found.emplace_back(last, Entry{joined(row), Finding::heading});
            }
        }
    }
    if (distinct) {
        std::ranges::stable_sort(found, {}, &std::pair<int, Entry>::first);
    }
    for (auto& [number, entry] : found) {
        if (!entry.name.empty()) {
            roster.entries.push_back(std::move(entry));
        }
    }
}

void add_cells(const ListTable& table, bool as_rows, Roster& roster) {
    for (CsvRow row : table.body) {
        if (table.repeats_top(row)) {
            roster.entries.push_back({joined(row), Finding::heading});
            continue;
        }
        row.front() = after_label(row.front());
        for (std::string& cell : as_rows ? CsvRow{joined(row)} : filled_cells(row)) {
            roster.entries.push_back({std::move(cell)});
        }
    }
}

std::vector<Entry> parted_at_spaces(const std::vector<Entry>& entries) {
    std::vector<Entry> parted;
    for (const Entry& entry : entries) {
        for (std::string& word : entry.is_person() ? words_of(entry.name) : CsvRow{entry.name}) {
            parted.push_back({std::move(word), entry.finding});
        }
    }
    return parted;
}

}  // namespace

Roster roster_of(const ListTable& table, const Reading& reading) {
    Roster roster;
    for (const CsvRow& row : table.top) {
        roster.entries.push_back({joined(row), Finding::heading});
    }
    if (reading.blocks.empty()) {
        add_cells(table, reading.key == whole_rows, roster);
    } else {
        add_blocks(table, reading.blocks, roster);
    }
    roster.had_contacts = take_contacts_off(roster.entries);
    leave_out_strays(roster.entries);
    roster.had_contacts |= take_ids_off(roster.entries);
    if (reading.key == every_word) {
        roster.entries = parted_at_spaces(roster.entries);
        roster.parted_at_spaces = true;
    }
    point_out_doubts(roster.entries);
    return roster;
}

Roster roster_of(const std::vector<std::string>& names) {
    Roster roster;
    for (const std::string& name : names) {
        roster.entries.push_back({.name = name, .confirmed = true});
    }
    point_out_doubts(roster.entries);
    return roster;
}

}  // namespace noripan::ladder
