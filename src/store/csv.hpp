#pragma once

#include <string>
#include <vector>

#include "state/records.hpp"

namespace noripan::store {

/// As RFC 4180, with the byte order mark that spreadsheets need to show Hangul.
std::string records_as_csv(const std::vector<Record>& records);

/// Quoted as needed, and with an apostrophe before what a spreadsheet would run as a formula.
std::string csv_text(std::string_view text);

}  // namespace noripan::store
