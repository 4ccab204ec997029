#pragma once

#include "contract/course.hpp"
#include "games/mines/rules/game.hpp"
#include "games/mines/solver/patterns.hpp"

namespace noripan::mines {

extern const Course course;

Comment task_of(Language in, const Exercise<Game>& exercise);
Comment comment_on(Language in, const Exercise<Game>& exercise, const Judgement<Game>& judgement);

}  // namespace noripan::mines
