#pragma once

#include "shell/shell_pass.hpp"
#include "table/any_game.hpp"

namespace noripan::ui {

/// The one menu: it saves, opens, copies and shares the game on screen.
class Menu {
public:
    enum class Answer { stays, closes, opens_panel };

    /// It stands on `corner`, its lower right.
    Answer draw(const ShellPass& pass, Point corner, const Stage& stage, AnyView& view,
                bool offers_panel);

private:
    /// As the last pass found it.
    float height_ = 0;
};

}  // namespace noripan::ui
