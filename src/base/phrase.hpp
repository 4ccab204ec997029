#pragma once

#include <functional>
#include <string>

#include <fmt/format.h>

#include "base/language.hpp"

namespace noripan {

/// {fmt} 9 has only the conversion, which 12 deprecates.
template <class Format>
fmt::string_view pattern_of(const Format& format) {
    if constexpr (requires { format.get(); }) {
        return format.get();
    } else {
        return format;
    }
}

/// Words whose language is chosen when they are shown.
using Sentence = std::function<std::string(Language)>;

/// One whole sentence or label in every language. The compiler checks each against `Args`.
template <class... Args>
struct Phrase {
    fmt::format_string<Args...> english;
    fmt::format_string<Args...> korean;
    /// Where the window and the command line share a sentence, but not its politeness.
    fmt::format_string<Args...> formal_korean = "";

    std::string operator()(Language language, const Args&... args) const {
        fmt::string_view pattern = pattern_of(language == Language::english ? english : korean);
        if (const fmt::string_view formal = pattern_of(formal_korean);
            language == Language::formal_korean && formal.size() > 0) {
            pattern = formal;
        }
        return fmt::vformat(pattern, fmt::make_format_args(args...));
    }

    Sentence with(const Args&... args) const {
        return [*this, args...](Language language) { return (*this)(language, args...); };
    }
};

using Label = Phrase<>;

/// A phrase about a count, for which English needs a singular.
struct Counted {
    fmt::format_string<int> english_one;
    Phrase<int> other;

    std::string operator()(Language language, int count) const {
        return language == Language::english && count == 1
                   ? fmt::vformat(pattern_of(english_one), fmt::make_format_args(count))
                   : other(language, count);
    }
};

}  // namespace noripan
