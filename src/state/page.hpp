#pragma once

#include "base/parse.hpp"

namespace noripan {

enum class Page { game, replay, records, files, settings, help, today };
inline constexpr Names<Page, 7> page_names{
    {"game", "replay", "records", "files", "settings", "help", "today"}};

}  // namespace noripan
