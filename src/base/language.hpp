#pragma once

#include "base/parse.hpp"

namespace noripan {

enum class Language { english, korean };
inline constexpr Names<Language, 2> language_names{{"en", "ko"}};

}  // namespace noripan
