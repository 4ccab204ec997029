#pragma once

#include <cstdint>
#include <string>

#include "base/random.hpp"

// A step of a lesson, a puzzle and a player's own mistake are all one thing: a position, a task,
// and a game's `judge`.

namespace noripan {

template <class G>
struct Exercise {
    typename G::Setup setup;
    typename G::State state;
    /// What is wanted, and how much of it has been done.
    typename G::Task task;
};

/// An `aside` is neither right nor wrong, such as a note. After a `right` move there is more to do.
enum class Ruling { aside, wrong, right, solved };

template <class G>
struct Judgement {
    Ruling ruling = Ruling::aside;
    /// Why, as a code for `text` to word.
    typename G::Feedback feedback;
};

inline constexpr int puzzle_levels = 5;

/// The same id gives the same puzzle everywhere.
struct PuzzleId {
    std::string seed;
    /// Its place in the seed's series, from 0.
    int number = 0;
    /// From 1.
    int level = 1;
    /// Among the game's `puzzle_rules`.
    int rule = 0;
    /// For a drill, in place of a level: the id of the lesson whose idea it takes.
    std::string_view pattern;
    /// Among the game's `puzzle_kinds`.
    int kind = 0;

    Random random() const {
        return Random(seed + " level " + std::to_string(level), static_cast<std::uint32_t>(number));
    }
};

}  // namespace noripan
