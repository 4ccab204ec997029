#pragma once

#include <string>
#include <string_view>

#include "base/parse.hpp"
#include "base/result.hpp"
#include "games/ladder/rules/ladder.hpp"

namespace noripan::ladder {

inline constexpr Names<Rung, rung_kinds> rung_pictures{{"   ", "---", "\\-\\", "/-/"}};

/// A line such as `|---|   |/-/|` for each row, each ended by a line break.
std::string write_picture(const Ladder& ladder);

struct PictureError {
    enum class Reason { empty, no_rails, unknown_rung, uneven_rows, player_count };
    Reason reason = Reason::empty;
    int line = 0;
    /// The text at fault, or the rails in this row and in the first.
    std::string text;
    int rails = 0;
    int first_row_rails = 0;
};

/// Blank lines, a chat's code fences and the space around rows and rungs do not matter.
Result<Ladder, PictureError> read_picture(std::string_view picture);

}  // namespace noripan::ladder
