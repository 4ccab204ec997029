#include "base/csv.hpp"

#include <algorithm>

#include <csv.h>

#include "base/parse.hpp"
#include "base/unicode.hpp"

namespace noripan {
namespace {

struct RowInProgress {
    CsvRow cells;
    bool ended = false;
};

void add_cell(void* text, std::size_t size, void* row) {
    static_cast<RowInProgress*>(row)->cells.emplace_back(
        std::string_view(static_cast<char*>(text), size));
}

void end_row(int /*line_end*/, void* row) {
    static_cast<RowInProgress*>(row)->ended = true;
}

/// Takes a row from the front of the text, unless its quotes are out of place.
std::optional<CsvRow> take_row(std::string_view& text, char separator, char quote) {
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_delim(&parser, separator);
    csv_set_quote(&parser, quote);
    RowInProgress row;
    std::size_t used = 0;
    while (used < text.size() && !row.ended && csv_error(&parser) == CSV_SUCCESS) {
        used += csv_parse(&parser, &text[used], 1, add_cell, end_row, &row);
    }
    const bool sound =
        csv_error(&parser) == CSV_SUCCESS && csv_fini(&parser, add_cell, end_row, &row) == 0;
    csv_free(&parser);
    text.remove_prefix(sound ? used : 0);
    return sound ? std::optional(std::move(row.cells)) : std::nullopt;
}

}  // namespace

std::string csv_text(std::string_view text) {
    const bool formula = trim(fold_look_alikes(text)).find_first_of("=+-@") == 0 ||
                         text.find_first_of("\t\r\n") == 0;
    std::string field = (formula ? "'" : "") + to_utf8(to_code_points(text));
    // Semicolons and tabs too, since some locales split on them.
    if (field.find_first_of("\",;\t\r\n") == std::string::npos) {
        return field;
    }
    std::string quoted(2 * field.size() + 2, '\0');
    quoted.resize(csv_write(quoted.data(), quoted.size(), field.data(), field.size()));
    return quoted;
}

std::optional<std::vector<CsvRow>> split_csv(std::string_view text, char separator,
                                             std::size_t max_cells) {
    // No byte of UTF-8.
    constexpr char no_quote = '\xFF';
    std::vector<CsvRow> rows;
    for (std::size_t cells = 0; !text.empty();) {
        auto row = take_row(text, separator, '"');
        if (!row) {
            row = take_row(text, separator, no_quote);
        }
        cells += row ? std::max<std::size_t>(row->size(), 1) : 0;
        if (!row || cells > max_cells) {
            return std::nullopt;
        }
        rows.push_back(std::move(*row));
    }
    return rows;
}

}  // namespace noripan
