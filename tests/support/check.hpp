#pragma once

#include <ostream>
#include <string_view>

#include <doctest/doctest.h>

namespace noripan::test {

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

}  // namespace noripan::test

/// Shows the whole text when it fails.
#define CHECK_CONTAINS(text, part) \
    CHECK_MESSAGE(noripan::test::contains(text, part), std::string(text))
