#include "games/mines/view/camera.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "games/mines/text/game.hpp"
#include "toolkit/gestures.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::mines {
namespace {

/// A board that would need smaller cells than this scrolls instead.
constexpr float smallest_fitted_pitch = 11;
constexpr float scrolling_pitch = 20;
constexpr float largest_pitch = 88;
constexpr float zoom_step = 1.25F;

Point extent_of(GridSize board, float pitch) {
    return Point{static_cast<float>(board.width), static_cast<float>(board.height)} * pitch;
}

float fitted_pitch(GridSize board, Rect area) {
    const Point cells = extent_of(board, 1);
    return std::min({area.width / cells.x, area.height / cells.y, largest_pitch});
}

float presses(const ui::Ui& ui, Key forward, Key back, Modifiers modifiers) {
    return (ui.pressed_or_repeated(forward, modifiers) ? 1.0F : 0.0F) -
           (ui.pressed_or_repeated(back, modifiers) ? 1.0F : 0.0F);
}

}  // namespace

Placement Camera::update(ui::Ui& ui, GridSize board, Rect area, Cell focus) {
    Placement place;
    const float pixels_to_a_unit = ui.paint.scale() / ui.host.display_scale();
    if (const auto pitch =
            ui.touched ? std::optional(ui::finger_size / pixels_to_a_unit) : std::nullopt;
        std::exchange(finger_pitch_, pitch) != pitch) {
        wanted_ = focus;
    }
    ui.even_if_read_only([&] {
        zoom(ui, board, area, focus);
        place = Placement::in(area, board, pitch_in(board, area), ui.paint.scale());
        pan(ui, place);
    });
    if (const auto cell = std::exchange(wanted_, std::nullopt)) {
        scroll_.reveal(place.rect_of(*cell).moved(place.origin * -1).inset(-2 * place.pitch()),
                       place.viewport);
    }
    place.origin = place.origin - scroll_.update(ui, "scroll/field", place.viewport,
                                                 extent_of(board, place.pitch()));
    ui.screen.unfinished |= std::exchange(scrolls_, place.scrolls) != place.scrolls;
    return place;
}

void Camera::buttons(ui::Ui& ui, Rect column) {
    column = column.centred(column.width, 2 * column.width + 4);
    ui.even_if_read_only([&] {
        for (const bool in : {false, true}) {
            if (button(ui, in ? "mines/zoom-in" : "mines/zoom-out", column.row(in ? 0 : 1, 2, 4),
                       ui.say(in ? words::zoom_in : words::zoom_out),
                       {.icon = in ? ui::icon::plus : ui::icon::minus})) {
                zoom_steps_ = in ? 1 : -1;
                ui.screen.unfinished = true;
            }
        }
    });
}

float Camera::pitch_in(GridSize board, Rect area) const {
    const float fitted = fitted_pitch(board, area);
    if (zoomed_pitch) {
        return std::clamp(*zoomed_pitch, std::min(fitted, smallest_fitted_pitch), largest_pitch);
    }
    // Somewhat smaller cells are better than a board that is not all in view.
    if (finger_pitch_) {
        return fitted < *finger_pitch_ * 0.7F ? *finger_pitch_ + 1 : fitted;
    }
    return fitted < smallest_fitted_pitch ? scrolling_pitch : fitted;
}

void Camera::zoom(const ui::Ui& ui, GridSize board, Rect area, Cell focus) {
    const auto* wheel = ui.event_as<WheelTurned>();
    const bool by_wheel = wheel != nullptr && wheel->modifiers.ctrl && area.contains(ui.pointer());
    const bool keys = ui.focus.on_board();
    const float by_key = keys ? presses(ui, Key{'+'}, Key{'-'}, {}) +
                                    presses(ui, Key{'+'}, Key{'-'}, {.shift = true})
                              : 0;
    const auto* drag = ui.event_as<Dragged>();
    const float by_fingers = drag != nullptr && area.contains(ui.in_units(drag->start))
                                 ? std::log(drag->stretch) / std::log(zoom_step)
                                 : 0;
    const float steps =
        std::exchange(zoom_steps_, 0) + by_key + by_fingers + (by_wheel ? wheel->amount.y : 0);
    const bool resets = keys && ui.pressed(Key{'0'});
    if (steps == 0 && !resets) {
        return;
    }
    const float scale = ui.paint.scale();
    Placement before = Placement::in(area, board, pitch_in(board, area), scale);
    before.origin = before.origin - scroll_.offset();
    zoomed_pitch =
        resets ? std::nullopt
               : std::optional(std::clamp(pitch_in(board, area) * std::pow(zoom_step, steps), 1.0F,
                                          largest_pitch));
    const Placement after = Placement::in(area, board, pitch_in(board, area), scale);

    // What lies at the anchor stays there.
    Point anchor = by_wheel ? ui.pointer() : before.viewport.centre();
    if (by_fingers != 0) {
        anchor = ui.in_units(drag->centre - drag->by);
    } else if (by_key != 0 || resets) {
        anchor = before.rect_of(focus).centre();
        wanted_ = focus;
    }
    const Point into_board = (anchor - before.origin) * (after.pitch() / before.pitch());
    scroll_.move_by(after.origin + into_board - anchor - scroll_.offset());
}

void Camera::pan(const ui::Ui& ui, const Placement& place) {
    if (ui.focus.on_board()) {
        constexpr Modifiers shift{.shift = true};
        scroll_.move_by({presses(ui, Key::right, Key::left, shift) * place.viewport.width / 4,
                         presses(ui, Key::down, Key::up, shift) * place.viewport.height / 4});
    }
    const auto* change = ui.event_as<ButtonChanged>();
    if (change != nullptr && change->down && place.scrolls &&
        place.viewport.contains(ui.pointer())) {
        const bool grabs = change->button == Button::left && change->modifiers.ctrl;
        drag_ = grabs || change->button == Button::middle ? std::optional(Drag{ui.pointer(), grabs})
                                                          : std::nullopt;
    } else if (change == nullptr && !ui.any_button_down()) {
        drag_.reset();
    }
    // The middle button is a chord until it has gone further than a fast hand slips.
    const float slack = std::max(place.pitch(), 20.0F);
    if (const Point pointer = ui.pointer();
        drag_ && pointer.x > -1e5F && (drag_->moved || (pointer - drag_->last).length() > slack)) {
        scroll_.move_by(drag_->last - pointer);
        drag_ = {pointer, true};
    }
}

}  // namespace noripan::mines
