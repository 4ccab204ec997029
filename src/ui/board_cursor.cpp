#include "ui/board_cursor.hpp"

namespace noripan::ui {

bool BoardCursor::update(const Ui& ui, GridSize board) {
    const std::array<std::pair<Key, Cell>, 8> steps{{
        {Key::left, {-1, 0}},
        {Key::right, {1, 0}},
        {Key::up, {0, -1}},
        {Key::down, {0, 1}},
        {Key::home, {-board.width, 0}},
        {Key::end, {board.width, 0}},
        {Key::page_up, {0, -10}},
        {Key::page_down, {0, 10}},
    }};
    bool used = pressed(ui, Key::enter) || pressed(ui, Key::space) ||
                (ui.focus.on_board() && ui.focus.just_moved());
    for (const auto& [key, step] : steps) {
        if (ui.focus.on_board() && ui.pressed_or_repeated(key)) {
            cell_ = cell_ + step;
            used = true;
        }
    }
    cell_ = {std::clamp(cell_.x, 0, board.width - 1), std::clamp(cell_.y, 0, board.height - 1)};
    shown_ = used || (shown_ && ui.event_as<ButtonChanged>() == nullptr);
    return used;
}

void BoardCursor::draw(Ui& ui, Rect cell, float corner) const {
    if (shown_ && ui.focus.on_board()) {
        ui.paint.outline(cell.inset(-1), ui.theme.accent, corner + 1, cell.height < 24 ? 2 : 3);
        ui.report("cursor", cell, {});
    }
}

}  // namespace noripan::ui
