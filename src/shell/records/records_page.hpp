#pragma once

#include "shell/shell_pass.hpp"
#include "toolkit/widgets/panels.hpp"
#include "toolkit/widgets/scroll.hpp"

namespace noripan::ui {

/// One game's figures by preset, and for one preset the progress and the history.
class RecordsPage {
public:
    void draw(const ShellPass& pass, Rect area, Scroll& scroll);

private:
    /// Cuts Export, Delete and Import from the bottom of the page, where they stay in view.
    void footer(const ShellPass& pass, Rect& area);

    bool asking_to_delete_ = false;
};

}  // namespace noripan::ui
