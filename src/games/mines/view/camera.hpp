#pragma once

#include "games/mines/view/placement.hpp"
#include "toolkit/widgets/scroll.hpp"

namespace noripan::mines {

/// Which part of the board is in view, and how large.
class Camera {
public:
    /// Follows the wheel, drags, fingers and keys. Keys zoom around `focus`.
    Placement update(ui::Ui& ui, GridSize board, Rect area, Cell focus);
    /// For what the wheel does.
    void buttons(ui::Ui& ui, Rect column);

    /// From the next update on.
    void show(Cell cell) { wanted_ = cell; }

    /// Whether the board is too large for its area, or has been zoomed.
    bool in_use() const { return zoomed_pitch || scrolls_; }
    /// The button that is held has moved the board, so its release is no click.
    bool dragging() const { return drag_ && drag_->moved; }

    /// None while the board fits itself to its area.
    std::optional<float> zoomed_pitch;

private:
    struct Drag {
        Point last;
        bool moved = false;
    };

    float pitch_in(GridSize board, Rect area) const;
    void zoom(const ui::Ui& ui, GridSize board, Rect area, Cell focus);
    void pan(const ui::Ui& ui, const Placement& place);

    ui::Scroll scroll_;
    /// Asked for by a button.
    float zoom_steps_ = 0;
    bool scrolls_ = false;
    /// What a finger needs, once one has been used.
    std::optional<float> finger_pitch_;
    std::optional<Drag> drag_;
    std::optional<Cell> wanted_;
};

}  // namespace noripan::mines
