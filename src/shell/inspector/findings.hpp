#pragma once

#include <optional>
#include <string>
#include <vector>

#include "contract/fact.hpp"
#include "contract/illustration.hpp"

// What the inspector has found out about a table, in forms that are the same for every game.

namespace noripan::ui {

/// Where the inspector stands. With neither, it shows the game as it is.
struct Viewpoint {
    /// The number of the action after which the board is shown.
    std::optional<int> action;
    /// Of that action's move, or else of a person's last.
    std::optional<int> step;

    bool operator==(const Viewpoint&) const = default;
};

/// A part of the rules that a move goes through.
struct Chapter {
    const Pseudocode* code = nullptr;
    int first_step = 0;
};

struct MoveSteps {
    std::string move;
    int count = 0;
    std::vector<Chapter> chapters;

    // Of the step on show.
    std::string sentence;
    CodeLine code;
    Picture picture;
};

/// Some facts, and the same before the last action or step.
struct FactsInChange {
    Facts before;
    Facts now;
};

struct ActionInWords {
    int number = 0;
    std::string deed;
    std::string cause;
    std::string change;
};

}  // namespace noripan::ui
