#pragma once

#include <string>

#include "contract/illustration.hpp"
#include "games/tictactoe/rules/game.hpp"

namespace noripan::tictactoe {

std::string describe_move(Language in, Game game, Cell move);

CodeLine code_of(const Game::State& state, const Game::RuleStep& step);
std::string describe(Language in, const Game::State& state, const Game::RuleStep& step);
Picture picture_of(Language in, const Game::State& state, const Game::RuleStep& step);

/// "wins in 3 moves"
std::string describe(Language in, const ValuedMove& move);

/// "+3"
std::string signed_score(const ValuedMove& move);

}  // namespace noripan::tictactoe
