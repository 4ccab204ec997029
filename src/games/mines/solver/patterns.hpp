#pragma once

#include <string_view>

#include "games/mines/rules/game.hpp"

namespace noripan::mines {

/// The id of the lesson on a hint's idea, which is also the name of its pattern. Empty for none.
std::string_view lesson_for(const Hint& hint, const Visible& game);

}  // namespace noripan::mines
