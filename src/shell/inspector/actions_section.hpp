#pragma once

#include <functional>
#include <vector>

#include "shell/inspector/findings.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {

/// The actions, newest first and a few at a time. Choosing one shows the board as it was then.
class ActionsSection {
public:
    /// Call when the words may have changed.
    void forget() { rows_.clear(); }

    /// `describe` gets an action's age, which is 0 for the newest.
    void draw(Ui& ui, Column& column, int count, const std::function<ActionInWords(int)>& describe,
              Viewpoint& viewpoint);

private:
    void turn_to(Ui& ui, int page);

    int page_ = 0;
    std::vector<ActionInWords> rows_;
};

}  // namespace noripan::ui
