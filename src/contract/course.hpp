#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/phrase.hpp"
#include "contract/exercise.hpp"
#include "contract/illustration.hpp"

// What a game teaches. A game with `lessons` has a Course and, among its words:
//
//   task_of(in, exercise)                the Comment that sets the task
//   comment_on(in, exercise, judgement)  the Comment on a try
//   lesson_for(hint, visible)            with hints: the id of the lesson on its idea, if any

namespace noripan {

struct LessonStep {
    /// In the notation of the game's `read_exercise`.
    std::string_view exercise;
    /// Empty for a position that is only practice.
    Label teaching{"", ""};
};

struct Lesson {
    /// Progress is stored under it.
    std::string_view id;
    Label title;
    /// The idea in one sentence. It ends the lesson, and is a hint's nudge.
    Label gist;
    std::span<const LessonStep> steps;
};

/// A picture for the help page: an exercise after so many right moves.
struct RulePicture {
    std::string_view exercise;
    int moves = 0;
    Label caption;
};

struct Course {
    std::span<const Lesson> lessons;
    std::span<const RulePicture> pictures;
    /// In a game with puzzles: what the first kind asks, what each level of each kind needs, and
    /// the names of their rules and kinds.
    Label puzzle{"", ""};
    std::span<const Label> levels;
    std::span<const Label> rules;
    std::span<const Label> kinds;

    const Label& needs_of(const PuzzleId& id) const {
        return levels[id.kind * puzzle_levels + id.level - 1];
    }

    const Lesson* find(std::string_view id) const {
        const auto found = std::ranges::find(lessons, id, &Lesson::id);
        return found != lessons.end() ? &*found : nullptr;
    }
};

/// A sentence or two, and the places that they are about.
struct Comment {
    std::string text;
    std::vector<Highlight> highlights;
};

}  // namespace noripan
