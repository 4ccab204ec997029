#pragma once

#include "base/parse.hpp"

namespace noripan {

/// The window speaks Korean as to a friend, and the command line formally.
enum class Language { english, korean, formal_korean };
inline constexpr Names<Language, 2> language_names{{"en", "ko"}};

}  // namespace noripan
