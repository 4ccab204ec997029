#pragma once

#include "shell/inspector/sections.hpp"

namespace noripan::ui {

/// The inspector of the table on screen, for as long as it is on. It only looks: no game is
/// changed.
class Inspector {
public:
    /// Call first in each pass.
    void update(const ShellPass& pass, const Table& table);
    bool is_looking_back() const { return inspection_.past() != nullptr; }

    /// Stands in for the upper bar while it looks back.
    void bar(Ui& ui, Rect bar);
    /// Draws the earlier position with a copy of the view, so that the real one is left as it was.
    void past_board(const ShellPass& pass, const Stage& live, const Cloned<AnyView>& view,
                    Rect area);
    /// A pointer that rests does not take the inspector's eye off a step.
    void point_at(std::optional<Cell> place);
    void card(const ShellPass& pass, Column& column, const Stage& stage, AnyView& view);

private:
    Inspection inspection_;
    StepSection steps_;
    ActionsSection actions_;
    Cloned<AnyView> past_view_;
    Revision step_shown_ = 0;
    /// It stays when the pointer leaves the board for the panel.
    std::optional<Cell> pointed_;
    std::optional<Cell> under_pointer_;
    /// One that an exercise has led to opens at that exercise's rule.
    bool is_new_ = true;
};

}  // namespace noripan::ui
