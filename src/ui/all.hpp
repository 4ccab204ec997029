#pragma once

#include "games/all.hpp"
#include "ui/baseball/view.hpp"
#include "ui/inarow/omok_view.hpp"
#include "ui/inarow/tictactoe_view.hpp"
#include "ui/ladder/view.hpp"
#include "ui/mines/view.hpp"

namespace noripan::ui {

template <GameView... V>
struct ViewList {
    /// In the order of `Games`.
    static constexpr std::array<Icon, sizeof...(V)> icons{V::icon...};

    template <Playable G>
    using Of = std::tuple_element_t<GameChoice{G{}}.index(), std::tuple<V...>>;
};

using Views =
    ViewList<mines::View, baseball::View, ladder::View, inarow::TicTacToeView, inarow::OmokView>;

}  // namespace noripan::ui
