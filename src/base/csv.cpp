#include "base/csv.hpp"

#include <csv.h>

#include "base/parse.hpp"
#include "base/unicode.hpp"

namespace noripan {
namespace {

/// Takes a quoted cell from the front of the text, unless its quotes are out of place.
std::optional<std::string> take_quoted(std::string_view& text, char separator) {
    std::optional<std::string> cell;
    const auto keep = [](void* bytes, std::size_t size, void* into) {
        static_cast<decltype(cell)*>(into)->emplace(static_cast<const char*>(bytes), size);
    };
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser, separator);
    std::size_t used = 0;
    while (used < text.size() && csv_parse(&parser, &text[used], 1, keep, nullptr, &cell) == 1 &&
           !cell) {
        ++used;
    }
    if (used == text.size()) {
        csv_fini(&parser, keep, nullptr, &cell);
    }
    csv_free(&parser);
    text.remove_prefix(cell ? used : 0);
    return cell;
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
    const std::string cell_ends{separator, '\n'};
    std::vector<CsvRow> rows(1);
    for (std::size_t cells = 0; cells < max_cells; ++cells) {
        const std::string_view plain = text.substr(0, text.find_first_of(cell_ends));
        const auto quoted =
            trim(plain).starts_with('"') ? take_quoted(text, separator) : std::nullopt;
        rows.back().emplace_back(quoted ? *quoted : plain);
        text.remove_prefix(quoted ? 0 : plain.size());
        if (text.empty()) {
            return rows;
        }
        rows.resize(rows.size() + (text.front() == '\n' ? 1 : 0));
        text.remove_prefix(1);
    }
    return std::nullopt;
}

}  // namespace noripan
