#pragma once

#include "cli/requests.hpp"
#include "games/all.hpp"

// What `noripan info` says about one game's file beyond what it says about every game's.

namespace noripan::cli {

Report details(const mines::State& state, Millis time, Language in);

Report details(const auto& /*state*/, Millis /*time*/, Language /*in*/) {
    return {};
}

}  // namespace noripan::cli
