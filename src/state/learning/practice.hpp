#pragma once

#include <deque>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/date.hpp"
#include "table/any_game.hpp"

namespace noripan {

// What an exercise is part of, which decides where it comes from and what solving it changes.

struct LessonTopic {
    const Lesson* lesson = nullptr;
    int step = 0;
};

struct PuzzleTopic {
    PuzzleId id;
    /// A day's puzzle leaves the rating alone, and so does a drill.
    std::optional<Day> daily;
};

struct MistakeTopic {
    /// Among the game's kept mistakes.
    std::string key;
    std::string exercise;
    /// How often it has come back and been failed.
    int failures = 0;
    Day due;
};

using Topic = std::variant<LessonTopic, PuzzleTopic, MistakeTopic>;

/// What the practice page is about.
struct Practice {
    const AnyGame* game = nullptr;
    Topic topic;
    Day today;
    /// Of the exercise. There is no such table until the worker has set it up.
    TableId table = 0;
    /// The first is with the judge. With an empty one, the player asks to be shown.
    std::deque<AnyMove> tries;
    /// On the last try.
    std::optional<Ruling> ruling;
    /// A try was wrong, or a move was shown.
    bool slipped = false;
    /// The last move was one that was shown.
    bool was_shown = false;
    bool solved = false;
    int rating_change = 0;
};

}  // namespace noripan
