#pragma once

#include <map>
#include <string>
#include <variant>
#include <vector>

#include "state/daily.hpp"

// What a player has learnt. It changes only by events, which the store applies to what it holds, so
// that progress from every window counts.

namespace noripan {

// Ratings are Elo's: 400 points more wins ten times as often.
inline constexpr int first_level_rating = 800;
inline constexpr int rating_between_levels = 300;
inline constexpr std::size_t most_mistakes = 100;

struct KeptMistake {
    std::string exercise;
    /// How often it has come back and been failed.
    int failures = 0;
    Day due;
};

struct GameLearning {
    /// The player has finished a game or begun an exercise.
    bool met = false;
    /// By the lesson's id.
    std::map<std::string, int, std::less<>> steps_done;
    /// Likewise: a bit for each step that has never been solved without a slip.
    std::map<std::string, int, std::less<>> slips;
    int rating = first_level_rating;
    /// Before each of the latest puzzles, oldest first.
    std::vector<int> past_ratings;
    int puzzles_tried = 0;
    /// By a digest of the exercise, so that one made twice is kept once.
    std::map<std::string, KeptMistake> mistakes;
};

struct Learning {
    /// By the game's id.
    std::map<std::string, GameLearning, std::less<>> games;
    std::map<Day, DailyResult> daily_puzzles;
};

namespace learnt {

struct MetGame {};

struct StepSolved {
    std::string lesson;
    /// From 0.
    int step = 0;
    bool slipped = false;
};

struct PuzzleTried {
    int level = 1;
    bool solved = false;
};

struct DailyPuzzleTried {
    Day day;
    DailyResult result;
};

struct MistakeMade {
    std::string exercise;
};

struct MistakeTried {
    std::string key;
    bool solved = false;
    Day today;
};

}  // namespace learnt

struct LearningEvent {
    const AnyGame* game = nullptr;
    std::variant<learnt::MetGame, learnt::StepSolved, learnt::PuzzleTried, learnt::DailyPuzzleTried,
                 learnt::MistakeMade, learnt::MistakeTried>
        what;
};

void apply_event(Learning& learning, const LearningEvent& event);

/// What a rating gains, or loses, by the first try at a puzzle.
int rating_change(int rating, learnt::PuzzleTried puzzle);

}  // namespace noripan
