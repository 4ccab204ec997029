#include "games/ladder/formats/list_file.hpp"

#include <algorithm>

#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "games/ladder/formats/list_words.hpp"
#include "games/ladder/formats/name_list.hpp"
#include "games/ladder/formats/xlsx.hpp"
#include "os/encoding.hpp"

namespace noripan::ladder {
namespace {

/// Some school systems export one and call it .xls.
bool is_web_page(std::string_view text) {
    const std::string start = ascii_lower(trim(text).substr(0, 4096));
    return start.starts_with("mime-version:") ||
           (start.starts_with('<') &&
            (start.find("<html") != std::string::npos ||
             start.find("<table") != std::string::npos || start.starts_with("<?xml")));
}

bool plainly_lists_people(const NameList& list) {
    const Reading* reading = list.find("");
    const auto is_name = [](const std::string& name) { return is_korean_name(name, 3, 3); };
    return std::ranges::any_of(list.table.headings, is_name_heading) ||
           (reading != nullptr && !reading->sample.empty() &&
            std::ranges::all_of(reading->sample, is_name));
}

}  // namespace

std::size_t ListFile::likely_sheet() const {
    std::optional<std::size_t> first_with_rows;
    for (std::size_t place = 0; place < sheets.size() && sheets.size() > 1; ++place) {
        const auto list = read_name_list(sheets[place].text);
        if (list && list->table.body.size() >= 2) {
            if (plainly_lists_people(*list)) {
                return place;
            }
            first_with_rows = first_with_rows.value_or(place);
        }
    }
    return first_with_rows.value_or(0);
}

Result<ListFile, ListError> read_list_file(std::string_view bytes, const std::string& encoding) {
    if (bytes.starts_with("PK\3\4")) {
        return read_xlsx(bytes).map(
            [](std::vector<Sheet> sheets) { return ListFile{std::move(sheets)}; });
    }
    if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
        return unexpected(ListError::old_workbook);
    }
    using namespace std::string_view_literals;
    const auto decoded = decode_file(bytes, encoding);
    if (!decoded) {
        return unexpected(ListError::unknown_encoding);
    }
    if (is_web_page(decoded->text)) {
        return unexpected(ListError::web_page);
    }
    if (decoded->text.size() > max_list_bytes) {
        return unexpected(ListError::too_long);
    }
    const bool is_unnamed = encoding.empty() && !has_byte_order_mark(bytes);
    if (is_unnamed && bytes.find("\0\0\0"sv) != std::string_view::npos) {
        return unexpected(ListError::not_text);
    }
    // uchardet does not know UTF-16, of which zeros are a sign.
    if (const bool has_nul = bytes.find('\0') != std::string_view::npos && !is_utf8(bytes);
        is_unnamed && (has_nul || decoded->basis == DecodedText::Basis::suggested)) {
        return ListFile{{{}}, has_nul ? "" : decoded->encoding, DecodedText::Basis::suggested};
    }
    if (decoded->text.find('\0') != std::string::npos) {
        return unexpected(ListError::has_nul);
    }
    return ListFile{{{.text = decoded->text}}, decoded->encoding, decoded->basis, decoded->whole};
}

}  // namespace noripan::ladder
