// Turns the bytes of a file of names into text: one sheet, or each of a workbook's.
#pragma once

#include "games/ladder/formats/list_rows.hpp"
#include "os/encoding.hpp"

namespace noripan::ladder {

struct Sheet {
    /// Empty unless it is a workbook's.
    std::string name;
    std::string text;
    /// They are in the text, though the spreadsheet does not show them.
    int hidden_rows = 0;
    /// Why it has no text. The workbook's other sheets can still be read.
    std::optional<ListError> error;
};

struct ListFile {
    /// At least one.
    std::vector<Sheet> sheets;
    /// Empty for a workbook.
    std::string encoding;
    /// If it is only suggested, nothing has been read.
    DecodedText::Basis basis = DecodedText::Basis::stated;
    /// Otherwise some bytes mean nothing in that encoding.
    bool whole = true;

    /// The first sheet that plainly lists people or, if none does, that has rows enough for a draw.
    std::size_t likely_sheet() const;
};

/// The encoding is the user's, and may be empty.
Result<ListFile, ListError> read_list_file(std::string_view bytes,
                                           const std::string& encoding = "");

}  // namespace noripan::ladder
