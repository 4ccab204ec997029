#include "games/ladder/formats/list_file.hpp"

#include "base/parse.hpp"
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

}  // namespace

std::size_t ListFile::likely_sheet() const {
    for (std::size_t place = 0; place < sheets.size() && sheets.size() > 1; ++place) {
        const auto list = read_name_list(sheets[place].text);
        if (list && list->table.body.size() >= 2) {
            return place;
        }
    }
    return 0;
}

Result<ListFile, ListError> read_list_file(std::string_view bytes, const std::string& encoding) {
    if (bytes.starts_with("PK\3\4")) {
        return read_xlsx(bytes).map(
            [](std::vector<Sheet> sheets) { return ListFile{std::move(sheets)}; });
    }
    if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
        return unexpected(ListError::old_workbook);
    }
    const bool marked = bytes.starts_with("\uFEFF") || bytes.starts_with("\xFF\xFE") ||
                        bytes.starts_with("\xFE\xFF");
    auto decoded = encoding.empty() || marked ? decode_name_list(bytes) : decode(bytes, encoding);
    if (!decoded) {
        return unexpected(ListError::unknown_encoding);
    }
    if (is_web_page(decoded->text)) {
        return unexpected(ListError::web_page);
    }
    if (decoded->text.size() > max_list_bytes) {
        return unexpected(ListError::too_long);
    }
    if (decoded->text.find('\0') != std::string::npos) {
        return unexpected(ListError::not_text);
    }
    return ListFile{
        {{.text = std::move(decoded->text)}}, decoded->encoding, decoded->guessed, decoded->whole};
}

}  // namespace noripan::ladder
