#pragma once

#include <string>

#include "base/language.hpp"
#include "games/mines/rules/analysis.hpp"

namespace noripan::mines {

/// For a list.
std::string name_of(Language in, const SpeedTip& tip);
/// For the moment before its move, with its cells marked.
std::string describe(Language in, const SpeedTip& tip);

}  // namespace noripan::mines
