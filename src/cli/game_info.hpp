#pragma once

#include "cli/requests.hpp"
#include "games/all.hpp"

// What `noripan info` says about one game's file beyond what it says about every game's.

namespace noripan::cli {

struct Details {
    Json json = Json::object();
    std::string text;
    /// Shown to a person in place of the setup's notation.
    std::optional<std::string> setup;
};

Details details(const mines::State& state, Millis time, Language in);
Details details(const inarow::Omok::State& state, Millis time, Language in);

Details details(const auto& /*state*/, Millis /*time*/, Language /*in*/) {
    return {};
}

}  // namespace noripan::cli
