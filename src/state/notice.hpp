#pragma once

#include <string>

namespace noripan {

/// Something that the window tells the player about itself, until it is dismissed.
struct Notice {
    enum class Kind { no_hangul_font, no_analysis };
    Kind kind = Kind::no_hangul_font;

    bool operator==(const Notice&) const = default;
};

}  // namespace noripan
