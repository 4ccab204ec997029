#pragma once

#include <string>
#include <vector>

#include "state/records.hpp"

namespace noripan::store {

/// As RFC 4180, with the byte order mark that spreadsheets need to show Hangul.
std::string records_as_csv(const std::vector<Record>& records);

}  // namespace noripan::store
