#pragma once

#include <string>

#include <fmt/format.h>

#include "base/language.hpp"

namespace noripan {

/// One whole sentence or label in every language. The compiler checks each against `Args`.
template <class... Args>
struct Phrase {
    fmt::format_string<Args...> english;
    fmt::format_string<Args...> korean;
    /// Where the window and the command line share a sentence, but not its politeness.
    fmt::format_string<Args...> formal_korean = "";

    std::string operator()(Language language, const Args&... args) const {
        fmt::string_view pattern = language == Language::english ? english : korean;
        if (const fmt::string_view formal = formal_korean;
            language == Language::formal_korean && formal.size() > 0) {
            pattern = formal;
        }
        return fmt::vformat(pattern, fmt::make_format_args(args...));
    }
};

using Label = Phrase<>;

/// A phrase about a count, for which English needs a singular.
struct Counted {
    fmt::format_string<int> english_one;
    Phrase<int> other;

    std::string operator()(Language language, int count) const {
        return language == Language::english && count == 1
                   ? fmt::vformat(english_one, fmt::make_format_args(count))
                   : other(language, count);
    }
};

}  // namespace noripan
