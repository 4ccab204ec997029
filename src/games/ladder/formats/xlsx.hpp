#pragma once

#include "games/ladder/formats/list_file.hpp"

namespace noripan::ladder {

/// The sheets of an Excel workbook that are not hidden, each as text with tabs between its cells.
Result<std::vector<Sheet>, ListError> read_xlsx(std::string_view bytes);

}  // namespace noripan::ladder
