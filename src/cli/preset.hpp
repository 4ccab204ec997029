#pragma once

#include <algorithm>
#include <string>

#include "base/unicode.hpp"
#include "console/command.hpp"
#include "console/words.hpp"
#include "games/all.hpp"

namespace noripan::cli {

/// A setup that keeps the rules, from the value of `--preset`. It says what is wrong itself.
template <Playable G>
Result<typename G::Setup, Exit> read_preset(const std::string& preset, const Console& console) {
    const auto setup = std::ranges::count(G::presets, preset) > 0
                           ? G::with_preset(typename G::Setup{}, preset)
                           : G::read_setup(preset);
    if (!setup) {
        return unexpected(console.fail(
            Exit::bad_usage, text::bad_choice(console.language, "--preset", excerpt(preset),
                                              listed({G::presets.begin(), G::presets.end()}))));
    }
    if (const auto state = Match<G>::start(*setup); !state) {
        return unexpected(console.fail(Exit::bad_input, describe(console.language, state.error())));
    }
    return *setup;
}

}  // namespace noripan::cli
