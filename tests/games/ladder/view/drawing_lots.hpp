#pragma once

#include <fmt/format.h>

#include "support/headless.hpp"

// What the tests of a draw do again and again.
namespace noripan::test {

inline void paste_names(Headless& window, const std::string& names) {
    window.host().copied = names;
    window.press(Key{'v'}, {.ctrl = true});
}

inline void start_draw(Headless& window, const std::string& names,
                       const std::string& stakes = "pay") {
    paste_names(window, names);
    window.click("ladder/stakes/" + stakes);
    window.click("ladder/start");
}

inline std::string pupils(int count) {
    std::string names;
    for (int i = 0; i < count; ++i) {
        names += fmt::format("학생{}\r\n", i);
    }
    return names;
}

}  // namespace noripan::test
