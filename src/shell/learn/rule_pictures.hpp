#pragma once

#include "shell/shell_pass.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {

/// A game's rules as a few positions, one at a time, for the help page.
class RulePictures {
public:
    void card(const ShellPass& pass, Column& column, const AnyGame* game);

private:
    void picture(const ShellPass& pass, const AnyGame* game, Rect area);

    int place_ = 0;
    /// Without a match until it is first drawn.
    Table shown_{.role = Role::exercise};
    Cloned<AnyView> view_;
};

}  // namespace noripan::ui
