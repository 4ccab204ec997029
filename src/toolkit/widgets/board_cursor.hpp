#pragma once

#include "base/grid.hpp"
#include "toolkit/ui.hpp"

namespace noripan::ui {

/// Where the arrow key of this pass points, if there is one.
std::optional<Cell> arrow_step(const Ui& ui);

/// The keyboard's place on a board. It shows from the first key until the next click.
class BoardCursor {
public:
    explicit BoardCursor(Cell start = {}) : cell_(start) {}

    /// Follows the arrows, and says whether a key for the board was pressed.
    bool update(const Ui& ui, GridSize board);

    Cell cell() const { return cell_; }
    bool shown() const { return shown_; }
    void move_to(Cell cell) { cell_ = cell; }
    /// Brings it out there.
    void show_at(Cell cell) {
        cell_ = cell;
        shown_ = true;
    }

    /// Whether a key that acts on the cursor's cell was pressed.
    static bool pressed(const Ui& ui, Key key) { return ui.focus.on_board() && ui.pressed(key); }

    void draw(Ui& ui, Rect cell, float corner) const;
    /// For a cell in the tree of meaning: the cursor is a screen reader's focus, and follows it.
    void serve_reader(Ui& ui, std::string_view id, Cell cell);

private:
    Cell cell_;
    bool shown_ = false;
};

}  // namespace noripan::ui
