#pragma once

#include "contract/scene.hpp"
#include "games/omok/rules/game.hpp"
#include "toolkit/ui.hpp"

namespace noripan::omok {

/// The end of the game, though a replay stands in the middle of it.
State whole_game(const Scene<Game>& scene);

/// Where the game turned, if that was a person's move and they may play on from there now.
const Mistake* move_to_try_again(const Scene<Game>& scene);

/// Starts a game from just before that move, against the same opponent.
void try_again_button(ui::Ui& ui, const Scene<Game>& scene, std::string_view id, Rect rect,
                      const Mistake& turn);

}  // namespace noripan::omok
