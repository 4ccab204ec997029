#pragma once

#include "games/omok/rules/rule.hpp"

namespace noripan::omok {

/// What the lesson on openings asks for, which goes by how far the game has come.
enum class OpeningIdea { centre, touch, two_twos };
OpeningIdea opening_idea(const Position& position);

/// Whether the side to move follows it with a stone on this free point.
bool follows_opening_idea(const Position& position, Cell point);

}  // namespace noripan::omok
