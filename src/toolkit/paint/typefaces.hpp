#pragma once

#include <deque>
#include <map>

#include "toolkit/paint/typeface.hpp"

namespace noripan::ui {

/// The window's two faces, and any others that users' texts have needed.
class Typefaces {
public:
    explicit Typefaces(Host& host)
        : host_(host), regular_(host.fonts().regular), bold_(host.fonts().bold) {}

    const Typeface& main(Weight weight) const { return weight == Weight::bold ? bold_ : regular_; }
    /// The main one, unless only another has the character.
    const Typeface& with(Weight weight, char32_t character);
    const std::deque<Typeface>& others() const { return others_; }

private:
    const Typeface* find_other(char32_t character);

    Host& host_;
    Typeface regular_;
    Typeface bold_;
    std::deque<Typeface> others_;
    /// Null where no font has the character.
    std::map<char32_t, const Typeface*> other_for_;
};

}  // namespace noripan::ui
