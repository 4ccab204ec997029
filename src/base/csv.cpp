#include "base/csv.hpp"

#include "base/parse.hpp"
#include "base/unicode.hpp"

namespace noripan {
namespace {

/// Takes a cell in quotes from the front of the text, if one is there and ends where a cell should.
std::optional<std::string> take_quoted(std::string_view& text, std::string_view cell_ends) {
    // No name is near this long, and it keeps a text full of stray quotes from taking for ever.
    constexpr std::size_t longest = 1000;
    std::size_t at = text.find_first_not_of(' ');
    if (at == std::string_view::npos || text[at] != '"') {
        return std::nullopt;
    }
    std::string cell;
    for (++at; at < text.size() && cell.size() < longest; ++at) {
        if (text[at] != '"' || text.substr(at++, 2) == "\"\"") {
            cell += text[at];
            continue;
        }
        at = std::min(text.find_first_not_of(' ', at), text.size());
        if (at < text.size() && cell_ends.find(text[at]) == std::string_view::npos) {
            break;
        }
        text.remove_prefix(at);
        return cell;
    }
    return std::nullopt;
}

}  // namespace

std::string csv_text(std::string_view text) {
    const bool formula = trim(fold_look_alikes(text)).find_first_of("=+-@") == 0 ||
                         text.find_first_of("\t\r\n") == 0;
    std::string field = formula ? "'" : "";
    for (const char c : to_utf8(to_code_points(text))) {
        field.append(c == '"' ? 2 : 1, c);
    }
    // Semicolons and tabs too, since some locales split on them.
    return field.find_first_of("\",;\t\r\n") == std::string::npos ? field : '"' + field + '"';
}

std::optional<std::vector<CsvRow>> split_csv(std::string_view text, char separator,
                                             std::size_t max_cells) {
    const std::string cell_ends{separator, '\n'};
    std::vector<CsvRow> rows(1);
    for (std::size_t cells = 0; cells < max_cells; ++cells) {
        auto cell = take_quoted(text, cell_ends);
        if (!cell) {
            cell = text.substr(0, text.find_first_of(cell_ends));
            text.remove_prefix(cell->size());
        }
        rows.back().push_back(std::move(*cell));
        if (text.empty()) {
            return rows;
        }
        if (text.front() == '\n') {
            rows.emplace_back();
        }
        text.remove_prefix(1);
    }
    return std::nullopt;
}

}  // namespace noripan
