#pragma once

#include <variant>

#include "games/game.hpp"
#include "state/file_dialog.hpp"

namespace noripan {

template <Playable G>
struct Start {
    typename G::Setup setup;
    Seed seed;
    /// Takes the seed of the game that it replaces, which was only a form for this one.
    bool keeps_seed = false;
};

template <Playable G>
struct Play {
    typename G::Move move;
};

struct AskHint {
    static constexpr std::string_view name = "hint";
};

struct Shelve {
    static constexpr std::string_view name = "shelve";
    std::string key;
    std::string text;
};

/// Asks the player where to save it.
struct SaveDocument {
    static constexpr std::string_view name = "save document";
    Document document;
};

/// What a game's own view can ask for.
template <Playable G>
using Request = std::variant<Start<G>, Play<G>, AskHint, Shelve, SaveDocument>;

}  // namespace noripan
