#include "toolkit/widgets/board_cursor.hpp"

namespace noripan::ui {
namespace {

using Steps = std::initializer_list<std::pair<Key, Cell>>;

std::optional<Cell> step_among(const Ui& ui, Steps steps) {
    for (const auto& [key, step] : steps) {
        if (ui.pressed_or_repeated(key)) {
            return step;
        }
    }
    return std::nullopt;
}

std::optional<Cell> step_or_leap(const Ui& ui, GridSize board) {
    const auto leap = step_among(ui, {{Key::home, {-board.width, 0}},
                                      {Key::end, {board.width, 0}},
                                      {Key::page_up, {0, -10}},
                                      {Key::page_down, {0, 10}}});
    return leap ? leap : arrow_step(ui);
}

}  // namespace

std::optional<Cell> arrow_step(const Ui& ui) {
    return step_among(
        ui, {{Key::left, {-1, 0}}, {Key::right, {1, 0}}, {Key::up, {0, -1}}, {Key::down, {0, 1}}});
}

bool BoardCursor::update(const Ui& ui, GridSize board) {
    const auto step = ui.focus.on_board() ? step_or_leap(ui, board) : std::nullopt;
    const bool used = step || pressed(ui, Key::enter) || pressed(ui, Key::space) ||
                      (ui.focus.on_board() && ui.focus.just_moved());
    cell_ = board.nearest(cell_ + step.value_or(Cell{}));
    shown_ = used || (shown_ && ui.event_as<ButtonChanged>() == nullptr);
    return used;
}

void BoardCursor::serve_reader(Ui& ui, std::string_view id, Cell cell) {
    using enum ReaderActed::Deed;
    if (ui.reader_does(focus, id) || ui.reader_does(press, id) || ui.reader_does(mark, id)) {
        ui.focus.return_to_board();
        show_at(cell);
    }
    if (cell == cell_) {
        ui.put_cursor_on(id);
    }
}

void BoardCursor::draw(Ui& ui, Rect cell, float corner) const {
    if (shown_ && ui.focus.on_board()) {
        ui.paint.outline(cell.inset(-1), ui.theme.accent, corner + 1, cell.height < 24 ? 2 : 3);
        ui.report("cursor", cell, {});
    }
}

}  // namespace noripan::ui
