#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <tuple>
#include <variant>

#include "games/baseball/game.hpp"
#include "games/inarow/omok.hpp"
#include "games/inarow/tictactoe.hpp"
#include "games/ladder/game.hpp"
#include "games/mines/game.hpp"

namespace noripan {

template <Playable... G>
struct GameList {
    static constexpr std::array ids{G::id...};

    /// A `Part<G>` for every game, and a `Part<G>` for any one game.
    template <template <class> class Part>
    using Each = std::tuple<Part<G>...>;
    template <template <class> class Part>
    using Any = std::variant<Part<G>...>;

    /// One of the games, as a value. Visiting it gives an empty `G`.
    using Choice = std::variant<G...>;
    static constexpr std::array choices{Choice{G{}}...};
};

/// Every game, in the order of the menu.
using Games = GameList<mines::Game, baseball::Game, ladder::Game, inarow::TicTacToe, inarow::Omok>;

using GameChoice = Games::Choice;

constexpr std::string_view id_of(GameChoice game) {
    return Games::ids[game.index()];
}

constexpr std::optional<GameChoice> find_game(std::string_view id) {
    for (const GameChoice game : Games::choices) {
        if (id_of(game) == id) {
            return game;
        }
    }
    return std::nullopt;
}

constexpr std::span<const std::string_view> presets_of(GameChoice game) {
    return std::visit([]<class G>(G) { return std::span<const std::string_view>(G::presets); },
                      game);
}

constexpr std::span<const std::string_view> categories_of(GameChoice game) {
    return std::visit(
        [&]<class G>(G) -> std::span<const std::string_view> {
            if constexpr (Categorised<G>) {
                return G::categories;
            }
            return presets_of(game);
        },
        game);
}

/// Of the other programs' formats in which a game can be saved.
constexpr std::span<const std::string_view> export_extensions_of(GameChoice game) {
    return std::visit(
        []<class G>(G) -> std::span<const std::string_view> {
            if constexpr (Exchanged<G>) {
                return G::export_extensions;
            }
            return {};
        },
        game);
}

constexpr std::optional<Measure> measure_of(GameChoice game) {
    return std::visit(
        []<class G>(G) -> std::optional<Measure> {
            if constexpr (Scored<G>) {
                return G::measure;
            }
            return std::nullopt;
        },
        game);
}

}  // namespace noripan
