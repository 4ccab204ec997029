#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/grid.hpp"
#include "base/parse.hpp"
#include "base/phrase.hpp"

// What goes with a step of the rules. A game with `steps` has, among its words:
//
//   code_of(state, step)          the CodeLine that the step is at
//   describe(in, state, step)     its sentence
//   picture_of(in, state, step)   its Picture

namespace noripan {

enum class Script { javascript, python };
inline constexpr Names<Script, 2> script_names{{"javascript", "python"}};

/// A few lines that say how a part of the rules works. Leading spaces indent a line.
struct Pseudocode {
    Label title;
    std::span<const Label> lines;
    /// The same as a function that runs. "mines-lay" is in `games/mines/code/lay.js.in` and
    /// `lay.py.in`, where a line that ends in `@2` stands for `lines[2]`.
    std::string_view listing;
};

struct CodeLine {
    const Pseudocode* code = nullptr;
    int line = 0;
};

/// A place that a step is about. Each game's view knows what the cell stands for.
struct Highlight {
    enum class Kind { current, waiting, good, bad, trail };

    Cell cell;
    Kind kind = Kind::current;
    std::string label;
};

/// A variable that the rules work with, such as a queue.
struct WorkingData {
    std::string name;
    std::vector<std::string> items;
};

struct Picture {
    std::vector<Highlight> highlights;
    std::vector<WorkingData> data;
    /// The step is about what is hidden, so the board shows that.
    bool reveals = false;
};

}  // namespace noripan
