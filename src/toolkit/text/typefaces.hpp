#pragma once

#include <array>
#include <deque>
#include <map>

#include "toolkit/text/typeface.hpp"

namespace noripan::ui {

/// The window's two faces, and any others that users' texts have needed.
class Typefaces {
public:
    explicit Typefaces(Host& host)
        : host_(host), regular_(host.fonts().regular), bold_(host.fonts().bold) {}

    const Typeface& main(Weight weight) const { return weight == Weight::bold ? bold_ : regular_; }
    /// The face for each code point of a line. A word keeps to one face where it can.
    std::vector<const Typeface*> for_line(std::u32string_view line, Weight weight);

private:
    /// For one character as a reader sees it.
    const Typeface& for_character(std::u32string_view character, Weight weight);
    const Typeface* find_other(FontWish wish);

    Host& host_;
    Typeface regular_;
    Typeface bold_;
    /// By weight.
    std::array<std::deque<Typeface>, 2> others_;
    /// Null where no font has the character.
    std::map<FontWish, const Typeface*> found_;
};

}  // namespace noripan::ui
