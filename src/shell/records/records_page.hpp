#pragma once

#include "shell/shell_pass.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {

/// One game's figures by preset, and for one preset the progress and the history.
class RecordsPage {
public:
    static void draw(const ShellPass& pass, Column& column);
    /// Cuts Export, Delete and Import from the bottom of the page, where they stay in view.
    void footer(const ShellPass& pass, Rect& area);

private:
    bool asking_to_delete_ = false;
};

}  // namespace noripan::ui
