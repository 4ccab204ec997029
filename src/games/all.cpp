// games: a folder for each game, and this one list of them. Nothing else includes a game.

#include "table/any_game.hpp"

namespace noripan {

// Each is in its game's module.cpp.
// clang-format off
namespace mines { AnyGame make_game(); }
namespace baseball { AnyGame make_game(); }
namespace ladder { AnyGame make_game(); }
namespace tictactoe { AnyGame make_game(); }
namespace omok { AnyGame make_game(); }
// clang-format on

std::span<const AnyGame* const> all_games() {
    static const std::array games{mines::make_game(), baseball::make_game(), ladder::make_game(),
                                  tictactoe::make_game(), omok::make_game()};
    static const auto pointers =
        std::apply([](const auto&... game) { return std::array{&game...}; }, games);
    return pointers;
}

}  // namespace noripan
