#pragma once

#include <variant>

#include "games/game.hpp"

namespace noripan {

template <Playable G>
struct Start {
    typename G::Setup setup;
    Seed seed;
};

template <Playable G>
struct Play {
    typename G::Move move;
};

struct AskHint {
    static constexpr std::string_view name = "hint";
};

/// What a game's own view can ask for.
template <Playable G>
using Request = std::variant<Start<G>, Play<G>, AskHint>;

}  // namespace noripan
