// Which ways there are to read a table, and which of them is meant.
#include "games/ladder/formats/name_list.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "games/ladder/formats/list_words.hpp"

namespace noripan::ladder {
namespace {

using Places = std::vector<std::size_t>;

constexpr std::size_t sample_size = 3;

bool is_wordy(const std::vector<std::string>& cells) {
    return 2 * std::ranges::count_if(cells, is_figure) < std::ssize(cells) + 1 &&
           !std::ranges::all_of(cells, is_figure);
}

/// A few values that many share, as in a column of classes.
bool is_category(const std::vector<std::string>& cells) {
    const std::set<std::string> distinct(cells.begin(), cells.end());
    return std::ranges::all_of(cells, is_sex) ||
           (cells.size() >= 4 && 2 * distinct.size() <= cells.size());
}

class Chooser {
public:
    explicit Chooser(ListTable found) : list_{std::move(found)} {}

    NameList choose() && {
        const bool headed = filled_cells(table().headings).size() > 1;
        const bool one_column = std::ranges::all_of(
            table().body, [](const CsvRow& row) { return filled_cells(row).size() == 1; });
        if (table().is_grid || (!headed && (one_column || table().body.size() == 1))) {
            list_.evident =
                add({table().is_grid ? std::string(every_cell) : "1", joined(table().headings)});
            add_words();
        } else {
            add_columns();
            if (!headed) {
                add_other_readings();
            }
        }
        label_readings();
        return std::move(list_);
    }

private:
    const ListTable& table() const { return list_.table; }

    std::size_t add(Reading reading) {
        // A wide table has too many single columns to read each in full.
        if (reading.sample.empty()) {
            reading.sample = roster_of(table(), reading).names();
        }
        reading.sample.resize(std::min(reading.sample.size(), sample_size));
        list_.readings.push_back(std::move(reading));
        return list_.readings.size() - 1;
    }

    void label_readings() {
        std::map<std::string, int> with_heading;
        for (const Reading& reading : list_.readings) {
            ++with_heading[reading.heading];
        }
        // Names come before whatever is said about the people.
        const auto first_words = std::ranges::find_if(list_.readings, is_wordy, &Reading::sample);
        for (Reading& reading : list_.readings) {
            if (!reading.heading.empty() && with_heading[reading.heading] > 1) {
                reading.known_by = Reading::KnownBy::heading_and_key;
            } else if (reading.heading.empty() &&
                       (reading.key == every_word ||
                        (first_words != list_.readings.end() && &reading == &*first_words))) {
                reading.known_by = Reading::KnownBy::sample;
            }
        }
    }

    void add_columns() {
        const CsvRow& headings = table().headings;
        Places named;
        Places asked;
        Places wordy;
        for (std::size_t column = 0; column < headings.size(); ++column) {
            std::vector<std::string> cells = table().column(column);
            if (is_name_heading(headings[column]) || is_role(headings[column])) {
                named.push_back(column);
            } else if (cells.empty()) {
                continue;
            }
            if (is_wordy(cells) && (wordy.empty() || !is_category(cells))) {
                wordy.push_back(column);
            }
            if (is_wordy(cells) && mentions_name(headings[column])) {
                asked.push_back(column);
            }
            cells.resize(std::max<std::size_t>(cells.size(), 1));
            add({std::to_string(column + 1),
                 headings[column],
                 {{.names = column, .end = headings.size()}},
                 std::move(cells)});
        }
        choose_among(!named.empty() ? named : !asked.empty() ? asked : wordy);
    }

    void choose_among(const Places& likely) {
        const CsvRow& headings = table().headings;
        if (likely.size() == 1) {
            choose_column(likely.front());
        } else if (likely.size() > 1) {
            const std::string& heading = headings[likely.front()];
            const bool alike = std::ranges::all_of(
                likely, [&](std::size_t column) { return headings[column] == heading; });
            const bool numbered = have_own_numbers(likely);
            if (numbered || (alike && !heading.empty())) {
                const std::size_t place = add(side_by_side(likely));
                list_.evident = alike && headings_repeat(list_.readings[place].blocks)
                                    ? std::optional(place)
                                    : std::nullopt;
            }
        }
    }

    void choose_column(std::size_t names) {
        const CsvRow& headings = table().headings;
        list_.evident =
            std::ranges::find(list_.readings, std::to_string(names + 1), &Reading::key) -
            list_.readings.begin();
        Block block{.names = names, .end = headings.size()};
        block.surnames = surnames_in(block);
        // One heading may be merged over the surname and the given name.
        const auto is_surname = [](const std::string& cell) { return is_korean_name(cell, 1, 1); };
        if (names + 1 < headings.size() && headings[names + 1].empty() &&
            !table().column(names + 1).empty() &&
            std::ranges::all_of(table().column(names), is_surname) &&
            std::ranges::none_of(table().column(names + 1), is_sex)) {
            block.surnames = block.names++;
        }
        if (block.surnames) {
            list_.evident =
                add({std::to_string(*block.surnames + 1) + '+' + std::to_string(block.names + 1),
                     joined({headings[*block.surnames], headings[block.names]}, "+"),
                     {block}});
        }
    }

    /// 성 heads a column of sexes too, and names may have their surnames already.
    std::optional<std::size_t> surnames_in(const Block& block) const {
        std::size_t place = block.first;
        while (place < block.end && !is_surname_heading(table().headings[place])) {
            ++place;
        }
        if (place == block.end || place == block.names ||
            std::ranges::all_of(table().column(place), is_sex)) {
            return std::nullopt;
        }
        const bool included = std::ranges::all_of(table().body, [&](const CsvRow& row) {
            const std::string& surname = cell_at(row, place);
            return cell_at(row, block.names).starts_with(surname) ||
                   cell_at(row, block.names).ends_with(surname);
        });
        return included ? std::nullopt : std::optional(place);
    }

    /// Each column has numbers before it that no other has.
    bool have_own_numbers(const Places& columns) const {
        std::set<std::string> numbers;
        return std::ranges::all_of(columns, [&](std::size_t column) {
            const auto cells = column > 0 ? table().column(column - 1) : CsvRow{};
            return !cells.empty() && std::ranges::all_of(cells, [&](const std::string& cell) {
                return row_number(cell) && numbers.insert(cell).second;
            });
        });
    }

    /// Otherwise the second names may be those of the parents.
    bool headings_repeat(const std::vector<Block>& blocks) const {
        const auto headings_of = [&](const Block& block) {
            const auto own =
                std::span(table().headings).subspan(block.first, block.end - block.first);
            return joined({own.begin(), own.end()});
        };
        return std::ranges::all_of(blocks, [&](const Block& block) {
            return headings_of(block) == headings_of(blocks.front());
        });
    }

    Reading side_by_side(const Places& columns) const {
        Reading reading{.heading = table().headings[columns.front()]};
        std::size_t lead = columns.front();
        for (std::size_t next = 1; next < columns.size(); ++next) {
            lead = std::min(lead, columns[next] - columns[next - 1] - 1);
        }
        for (const std::size_t column : columns) {
            if (!reading.blocks.empty()) {
                reading.blocks.back().end = column - lead;
                reading.key += '+';
            }
            reading.blocks.push_back(
                {.names = column, .first = column - lead, .end = table().headings.size()});
            reading.key += std::to_string(column + 1);
        }
        for (Block& block : reading.blocks) {
            block.surnames = surnames_in(block);
        }
        return reading;
    }

    /// Without headings it may be no table, but a list over several lines, or names with commas.
    void add_other_readings() {
        const Rows& rows = table().body;
        // A spreadsheet makes its rows equally long, and one comma in a row may be part of a name.
        const bool ragged = std::ranges::any_of(
            rows, [&](const CsvRow& row) { return row.size() != rows.front().size(); });
        const std::size_t first_cells = filled_cells(rows.front()).size();
        const bool runs_on = first_cells > 2 || (rows.size() == 2 && first_cells == 2);
        const bool has_values = std::ranges::any_of(rows, [](const CsvRow& row) {
            return std::ranges::any_of(row, is_figure) || std::ranges::any_of(row, is_sex);
        });
        const bool labelled = std::ranges::all_of(
            rows, [](const CsvRow& row) { return after_label(row.front()) != row.front(); });
        const std::size_t cells = add({std::string(every_cell)});
        if (labelled || (ragged && runs_on && !has_values)) {
            list_.evident = cells;
        }
        add({std::string(whole_rows)});
    }

    /// A Korean name has no space in it, so spaces may be all that parts the names.
    void add_words() {
        Reading reading{std::string(every_word)};
        const std::vector<std::string> words = roster_of(table(), reading).names();
        const std::size_t lines = roster_of(table(), list_.readings.front()).names().size();
        if (words.size() <= lines || !std::ranges::all_of(words, is_korean)) {
            return;
        }
        const std::size_t place = add(std::move(reading));
        const auto full_names = std::ranges::count_if(
            words, [](const std::string& word) { return is_korean_name(word, 3, 3); });
        // A word that many have is a rank, as in "김민수 주무관".
        const bool distinct = 10 * std::set(words.begin(), words.end()).size() > 9 * words.size();
        if (lines == 1 || (4 * full_names >= 3 * std::ssize(words) && distinct &&
                           2 * words.size() >= 3 * lines)) {
            list_.evident = place;
        }
    }

    NameList list_;
};

}  // namespace

const Reading* NameList::find(std::string_view choice) const {
    if (choice.empty()) {
        return evident ? &readings[*evident] : nullptr;
    }
    const std::string wanted = ascii_lower(tidy_line(choice));
    if (const auto found = std::ranges::find(readings, wanted, &Reading::key);
        found != readings.end()) {
        return &*found;
    }
    // Blocks side by side share their heading, which then means them all.
    const auto is_wanted = [&](const Reading& one) { return ascii_lower(one.heading) == wanted; };
    if (evident && is_wanted(readings[*evident])) {
        return &readings[*evident];
    }
    const auto found = std::ranges::find_if(readings, is_wanted);
    return found != readings.end() ? &*found : nullptr;
}

Result<NameList, ListError> read_name_list(std::string_view text) {
    auto rows = split_table(std::string(text));
    if (!rows) {
        return unexpected(rows.error());
    }
    std::size_t width = 0;
    for (const CsvRow& row : *rows) {
        width = std::max(width, row.size());
    }
    if (width * rows->size() > 4 * max_list_cells ||
        std::ranges::count(text, ' ') > 4 * std::ptrdiff_t{max_list_cells}) {
        return unexpected(ListError::too_long);
    }
    return Chooser(find_table(std::move(*rows))).choose();
}

}  // namespace noripan::ladder
