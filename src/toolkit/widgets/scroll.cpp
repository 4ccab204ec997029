#include "toolkit/widgets/scroll.hpp"

#include <cmath>
#include <utility>

#include <fmt/format.h>

namespace noripan::ui {
namespace {

constexpr float notch = 48;
constexpr float shortest_thumb = 24;

Point extent_of(Rect rect) {
    return {rect.width, rect.height};
}

}  // namespace

Point Scroll::update(Ui& ui, std::string_view id, Rect viewport, Point content_size) {
    if (const auto* wheel = ui.event_as<WheelTurned>();
        wheel != nullptr && !wheel->modifiers.ctrl &&
        viewport.inset(-bar_room).contains(ui.pointer())) {
        const bool only_sideways = content_size.y <= viewport.height && wheel->amount.x == 0;
        offset_ = offset_ - (only_sideways ? Point{wheel->amount.y, 0} : wheel->amount) * notch;
    }
    if (const auto* drag = ui.event_as<Dragged>();
        drag != nullptr && viewport.contains(ui.in_units(drag->start))) {
        offset_ = offset_ - ui.in_units(drag->by);
    }
    drag_bar(ui, fmt::format("{}/down", id),
             {viewport.right(), viewport.y, bar_room, viewport.height}, &Point::y, content_size.y);
    drag_bar(ui, fmt::format("{}/across", id),
             {viewport.x, viewport.bottom(), viewport.width, bar_room}, &Point::x, content_size.x);
    const float scale = ui.paint.scale();
    return {std::round(offset_.x * scale) / scale, std::round(offset_.y * scale) / scale};
}

void Scroll::drag_bar(Ui& ui, std::string_view id, Rect track, float Point::*axis, float content) {
    const float length = extent_of(track).*axis;
    const float hidden = content - length;
    float& offset = offset_.*axis;
    if (hidden < 1) {
        offset = 0;
        return;
    }
    const float thumb = std::min(std::max(length * length / content, shortest_thumb), length - 1);
    const float travel = length - thumb;
    const Interaction interaction = ui.surface_target(id, track);
    ui.offer_finger(track, FingerUse::slide);
    if (interaction.held) {
        const float along = ui.pointer().*axis - track.origin().*axis;
        if (interaction.grabbed) {
            const float into_thumb = along - offset / hidden * travel;
            grab_ = into_thumb >= 0 && into_thumb <= thumb ? into_thumb : thumb / 2;
        }
        offset = (along - grab_) / travel * hidden;
    }
    offset = std::clamp(offset, 0.0F, hidden);

    Point from = track.origin();
    Point extent = extent_of(track);
    from.*axis += offset / hidden * travel;
    extent.*axis = thumb;
    ui.paint.fill(Rect{from.x, from.y, extent.x, extent.y}.inset(3),
                  interaction.hovered || interaction.held ? ui.theme.dim : ui.theme.piece, 3);
    ui.report(id, track, {});
}

void Scroll::reveal(Rect part, Rect viewport) {
    offset_.x = std::min(std::max(offset_.x, part.right() - viewport.width), part.x);
    offset_.y = std::min(std::max(offset_.y, part.bottom() - viewport.height), part.y);
}

void Scroll::column(Ui& ui, std::string_view id, Rect viewport,
                    const std::function<void(Column&)>& body) {
    const float top = viewport.y - update(ui, id, viewport, {0, column_height_}).y;
    const bool focus_is_elsewhere = ui.focused_rect.has_value();
    Column column{viewport.x, top, viewport.width};
    ui.paint.clipped(viewport.inset(-4, 0), [&] { body(column); });
    if (const float height = column.y - top - card_gap; std::abs(height - column_height_) > 0.5F) {
        column_height_ = height;
        ui.screen.unfinished = true;
    }
    if (std::exchange(wants_end_, false)) {
        offset_.y = column_height_;
        ui.screen.unfinished = true;
    }
    if (!focus_is_elsewhere && ui.focused_rect && ui.focus.just_moved()) {
        reveal({0, ui.focused_rect->y - top - notch, 0, ui.focused_rect->height + 2 * notch},
               viewport);
        ui.screen.unfinished = true;
    }
}

void Scroll::follow_keys(const Ui& ui, Rect viewport) {
    const auto presses = [&](Key forward, Key back) {
        return (ui.pressed_or_repeated(forward) ? 1.0F : 0.0F) -
               (ui.pressed_or_repeated(back) ? 1.0F : 0.0F);
    };
    offset_.y += presses(Key::down, Key::up) * notch +
                 presses(Key::page_down, Key::page_up) * (viewport.height - notch);
}

}  // namespace noripan::ui
