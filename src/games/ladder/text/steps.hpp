#pragma once

#include <string>

#include "contract/illustration.hpp"
#include "games/ladder/rules/game.hpp"

namespace noripan::ladder {

std::string describe_move(Language in, Game game, const Move& move);

CodeLine code_of(const State& state, const RuleStep& step);
std::string describe(Language in, const State& state, const RuleStep& step);
Picture picture_of(Language in, const State& state, const RuleStep& step);

}  // namespace noripan::ladder
