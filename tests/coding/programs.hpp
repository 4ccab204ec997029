#pragma once

#include "coding/check.hpp"
#include "coding/starters.hpp"
#include "coding/trial.hpp"
#include "support/check.hpp"
#include "support/paths.hpp"

namespace noripan::test::programs {

inline constexpr std::array scripts{Script::javascript, Script::python};

/// What the inspector shows of a rule, as one text.
inline std::string code_of(std::string_view listing, Script script) {
    std::string text;
    for (const coding::ListedLine& line : coding::listing_of(listing, script)) {
        text += line.text + '\n';
    }
    return text;
}

inline std::string with_change(std::string text, std::string_view from, std::string_view to) {
    const std::size_t at = text.find(from);
    REQUIRE_MESSAGE(at != std::string::npos, from);
    return text.replace(at, from.size(), to);
}

inline std::string write_code(const Scratch& scratch, Script script, std::string_view text) {
    return scratch.write(script == Script::javascript ? "내 code.js" : "내 code.py", text);
}

}  // namespace noripan::test::programs
