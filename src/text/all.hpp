#pragma once

#include "games/all.hpp"
#include "text/baseball.hpp"
#include "text/ladder.hpp"
#include "text/mines.hpp"
#include "text/tictactoe.hpp"

namespace noripan {

inline const About& about(GameChoice choice) {
    return std::visit([](auto game) -> const About& { return about(game); }, choice);
}

}  // namespace noripan
