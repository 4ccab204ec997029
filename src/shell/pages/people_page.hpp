#pragma once

#include <optional>

#include "shell/shell_pass.hpp"
#include "toolkit/widgets/scroll.hpp"

namespace noripan::ui {

/// The people of this computer. A click on one makes them the player.
class PeoplePage {
public:
    void draw(const ShellPass& pass, Rect area);

private:
    void everyone(const ShellPass& pass, Rect area);
    /// False once it has closed.
    bool form(const ShellPass& pass, Rect area);

    Scroll scroll_;
    /// The one whose name and face are being chosen.
    std::optional<Person> edited_;
};

}  // namespace noripan::ui
