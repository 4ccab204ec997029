#pragma once

#include <fmt/format.h>

#include "os/files.hpp"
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

/// On Windows the sources may lie on another drive than the one that the files page shows.
inline std::string copy_of(const Scratch& scratch, const std::string& fixture) {
    return scratch.write(fixture.substr(fixture.rfind('/') + 1),
                         *read_file(source_path("tests/fixtures/" + fixture)));
}

}  // namespace noripan::test
