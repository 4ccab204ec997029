#pragma once

#include <deque>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/date.hpp"
#include "games/all.hpp"

namespace noripan {

// What an exercise is part of, which decides where it comes from and what solving it changes.

struct LessonTopic {
    const Lesson* lesson = nullptr;
    int step = 0;
};

struct PuzzleTopic {
    PuzzleId id;
    /// A day's puzzle leaves the rating alone.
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

template <Playable G>
struct Attempt {
    Exercise<G> exercise;
    /// On the last try, if there has been one.
    std::optional<Judgement<G>> judgement;
    std::optional<typename G::Refusal> refusal;
};

/// A move for the judge. Without one, the player asks to be shown.
template <Playable G>
struct TryMove {
    std::optional<typename G::Move> move;
};

/// The exercise on the practice page. It is apart from every table, so no game or record feels it.
struct Practice {
    GameChoice game;
    Topic topic;
    Day today;
    GameId id = 0;
    Revision revision = 0;
    /// None until the worker has set it up.
    std::optional<Games::Any<Attempt>> attempt;
    /// The first is with the judge.
    std::deque<Games::Any<TryMove>> tries;
    /// A try was wrong, or a move was shown.
    bool slipped = false;
    /// The last move was.
    bool was_shown = false;
    bool solved = false;
    int rating_change = 0;
};

/// A game that has yet to be looked through for its player's mistakes.
template <Playable G>
struct EndedGame {
    Revision position = 0;
    typename G::Setup setup;
    std::vector<typename G::Move> moves;
};

}  // namespace noripan
