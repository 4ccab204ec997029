#pragma once

#include <string>

#include "games/mines/rules/analysis.hpp"

namespace noripan::mines {

/// Why another program's file cannot be read or written.
struct FileFault {
    enum class Cause {
        unsupported_format,
        unsupported_version,
        unsupported_mode,
        cut_off,
        bad_length,
        bad_size,
        bad_mine,
        bad_mine_count,
        bad_event,
        bad_line,
        bad_text,
        too_many_clicks,
        impossible,
        no_mines_yet,
    };

    Cause cause = Cause::cut_off;
    /// The version, mode, cell, code or line at fault, where there is one.
    std::string detail;
    int line = 0;
    Contradiction contradiction;
    /// Such as "AVF".
    std::string_view format;
};

}  // namespace noripan::mines
