#include "games/mines/view/controller.hpp"

#include "games/mines/text/game.hpp"

namespace noripan::mines {

void Controller::update(const ui::Ui& ui, const Scene<Game>& scene, const Placement& place,
                        std::optional<Cell> pointed, bool dragging) {
    if (std::exchange(seen_position_, scene.position) != scene.position) {
        hand_.start_gesture();
    }
    // A release that came during a pause, or on another page, was never seen here.
    const bool missed_release = ui.event == nullptr && !ui.any_button_down();
    if (missed_release || dragging) {
        hand_.mouse = {};
    }
    hand_.mouse.options = {words::left_chords.is_on(scene.settings),
                           words::question_marks.is_on(scene.settings)};

    const auto face = pointed ? std::optional(scene.visible.faces[*pointed]) : std::nullopt;
    if (const auto what = dragging ? std::nullopt : event_of(ui, face, place)) {
        const GridSize board = scene.setup.board.size;
        PointerEvent event{*what, scene.clock.elapsed(ui.now),
                           near_board(place.dot_at(ui.pointer()), board)};
        if (!pointed && board.contains(event.cell())) {
            // That part of the board is scrolled out of view.
            event.dot = {-1, -1};
        }
        if (auto touch = hand_.follow(event, face)) {
            play(scene, std::move(*touch));
        }
    }
    follow_keys(ui, scene);
}

std::optional<MouseEvent> Controller::event_of(const ui::Ui& ui, std::optional<Face> face,
                                               const Placement& place) {
    const auto* change = ui.event_as<ButtonChanged>();
    if (change == nullptr) {
        return ui.event_as<PointerMoved>() != nullptr ? std::optional(MouseEvent::moved)
                                                      : std::nullopt;
    }
    const bool left = change->button == Button::left;
    if (left && change->down) {
        left_marks_ = flag_mode && face && !is_number(*face) && hand_.mouse.idle();
    }
    const bool is_long_press = ui.by_finger && !left;
    if (is_long_press && face && is_number(*face)) {
        return change->down ? MouseEvent::middle_down : MouseEvent::middle_up;
    }
    if (is_long_press && flag_mode) {
        return change->down ? MouseEvent::left_down : MouseEvent::left_up;
    }
    if (change->button == Button::right || (left && left_marks_)) {
        return change->down ? MouseEvent::right_down : MouseEvent::right_up;
    }
    if (!left) {
        return change->down ? MouseEvent::middle_down : MouseEvent::middle_up;
    }
    if (!change->down) {
        return MouseEvent::left_up;
    }
    // A press on a button or a scroll bar is no move, even if it is released over the board.
    constexpr float margin = 8;
    const bool beside = !place.scrolls && place.viewport.inset(-margin).contains(ui.pointer());
    if (!face && !beside && hand_.mouse.idle()) {
        return std::nullopt;
    }
    return change->modifiers.shift ? MouseEvent::shift_left_down : MouseEvent::left_down;
}

void Controller::follow_keys(const ui::Ui& ui, const Scene<Game>& scene) {
    flag_mode = flag_mode != ui::BoardCursor::pressed(ui, Key{'f'});
    const bool enter = ui::BoardCursor::pressed(ui, Key::enter);
    if (enter || ui::BoardCursor::pressed(ui, Key::space)) {
        use_cursor(scene, enter);
    }
}

void Controller::serve_reader(ui::Ui& ui, const Scene<Game>& scene, std::string_view id,
                              Cell cell) {
    cursor.serve_reader(ui, id, cell);
    const bool opens = ui.reader_does(ReaderActed::Deed::press, id);
    if (!ui.read_only && (opens || ui.reader_does(ReaderActed::Deed::mark, id))) {
        use_cursor(scene, opens);
    }
}

void Controller::use_cursor(const Scene<Game>& scene, bool opens) {
    const Face face = scene.visible.faces[cursor.cell()];
    const Touch::Kind opening = is_number(face) ? Touch::Kind::chord : Touch::Kind::open;
    const Touch::Kind kind = opens ? opening : hand_.mouse.options.mark_for(face);
    hand_.count_key(kind);
    play(scene, {kind, cursor.cell()});
}

void Controller::play(const Scene<Game>& scene, Touch touch) {
    cursor.move_to(touch.cell);
    if (!scene.setup.race) {
        touch.gesture = hand_.gesture();
    }
    scene.play(std::move(touch));
}

}  // namespace noripan::mines
