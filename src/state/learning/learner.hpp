#pragma once

#include <optional>
#include <string>
#include <vector>

#include "state/game_state.hpp"

namespace noripan {

/// Where a player stands in one game's course, and what comes next.
class Learner {
public:
    Learner(const GameState& state, const AnyGame* game);

    bool is_new() const { return !learnt_->met; }

    int steps_done(const Lesson& lesson) const;
    bool is_done(const Lesson& lesson) const {
        return steps_done(lesson) >= std::ssize(lesson.steps);
    }
    int lessons_done() const;
    /// For a lesson that is done: three, less one for each step with a slip, and at least one.
    int stars(const Lesson& lesson) const;
    static constexpr int most_stars = 3;
    /// The first that is not done, if there is one.
    const Lesson* next_lesson() const;
    /// Where it was left, or from its start if it is done.
    LessonTopic resume(const Lesson& lesson) const;

    int rating() const { return learnt_->rating; }
    /// Oldest first, and ending with the present one.
    std::vector<int> ratings() const;
    int puzzles_tried() const { return learnt_->puzzles_tried; }
    /// 0 follows the rating.
    Setting<int> level_setting() const;
    int chosen_level() const;
    /// The name of one of the game's `puzzle_rules`.
    Setting<std::string> rule_setting() const;
    int rule() const;
    /// The same for its `puzzle_kinds`.
    Setting<std::string> kind_setting() const;
    int kind() const;
    PuzzleTopic next_puzzle() const;

    /// Those that are due soonest come first.
    std::vector<MistakeTopic> mistakes() const;
    std::vector<MistakeTopic> mistakes_due(Day today) const;

private:
    const GameSettings* settings_;
    const GameLearning* learnt_;
    const AnyGame* game_;
};

/// What follows an exercise that has been solved, if anything does.
std::optional<Topic> topic_after(const GameState& state, const Practice& practice, Day today);

/// The last game that has puzzles sets the day's.
const AnyGame* daily_puzzle_game();
PuzzleTopic daily_puzzle(Day day);

}  // namespace noripan
