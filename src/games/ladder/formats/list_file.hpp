// Turns the bytes of a file of names into text: one sheet, or each of a workbook's.
#pragma once

#include "games/ladder/formats/list_rows.hpp"

namespace noripan::ladder {

struct Sheet {
    /// Empty unless it is a workbook's.
    std::string name;
    std::string text;
    /// They are in the text, though the spreadsheet does not show them.
    int hidden_rows = 0;
};

struct ListFile {
    /// At least one.
    std::vector<Sheet> sheets;
    /// Empty for a workbook.
    std::string encoding;
    bool guessed = false;
    /// Otherwise some bytes mean nothing in that encoding.
    bool whole = true;

    /// The first sheet that has names enough for a draw.
    std::size_t likely_sheet() const;
};

/// An empty encoding is guessed, and a byte order mark knows better than the user.
Result<ListFile, ListError> read_list_file(std::string_view bytes,
                                           const std::string& encoding = "");

}  // namespace noripan::ladder
