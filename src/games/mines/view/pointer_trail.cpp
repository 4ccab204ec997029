#include "games/mines/view/pointer_trail.hpp"

#include <algorithm>

namespace noripan::mines {
namespace {

constexpr Millis trail_time{1000};
constexpr std::size_t moves_followed = 12;
constexpr std::size_t longest_trail = 200;

void draw_arrow(const ui::Ui& ui, Point tip) {
    const std::array outline{tip, tip + Point{12, 12}, tip + Point{5, 12}, tip + Point{0, 17}, tip};
    ui.paint.stroke(outline, ui.theme.background, 3);
    ui.paint.triangle(tip, outline[1], outline[2], ui.theme.text);
    ui.paint.triangle(tip, outline[2], outline[3], ui.theme.text);
    ui.paint.stroke({tip, outline[2]}, ui.theme.text, 1);
}

}  // namespace

PointerTrail::PointerTrail(const Playback<Game>& playback) : now_(playback.time) {
    const std::size_t played = playback.played;
    Clicks ignored;
    for (std::size_t i = played - std::min(played, moves_followed);
         i < std::min(played + 1, playback.history.size()); ++i) {
        const auto* touch = std::get_if<Touch>(&playback.history[i].move);
        if (touch == nullptr || !touch->gesture) {
            continue;
        }
        for (const PointerEvent& event : touch->gesture->events) {
            if (i == played && event.time >= now_) {
                break;
            }
            mouse_.feed(event.what, std::nullopt, ignored);
            events_.push_back(event);
        }
    }
}

std::optional<Cell> PointerTrail::cell() const {
    return events_.empty() ? std::nullopt : std::optional(events_.back().cell());
}

void PointerTrail::draw(ui::Ui& ui, const Placement& place) const {
    if (events_.empty()) {
        return;
    }
    const std::span recent = std::span(events_).last(std::min(events_.size(), longest_trail));
    for (std::size_t i = 1; i < recent.size(); ++i) {
        const float age = std::chrono::duration<float>(now_ - recent[i].time) / trail_time;
        if (age >= 1) {
            continue;
        }
        const float opacity = std::min(1 - age, 1.0F);
        const Point point = place.point_of(recent[i].dot);
        ui.paint.line(place.point_of(recent[i - 1].dot), point, faded(ui.theme.accent, opacity), 2);
        if (recent[i].what == MouseEvent::left_up || recent[i].what == MouseEvent::middle_up) {
            ui.paint.ring(point, 5, faded(ui.theme.accent, opacity), 2);
        } else if (recent[i].what == MouseEvent::right_down) {
            ui.paint.outline(Rect::around(point, 10, 10), faded(ui.theme.warning, opacity), 1, 2);
        }
    }
    const Point tip = place.point_of(recent.back().dot);
    draw_arrow(ui, tip);
    ui.report("mines/pointer", Rect::around(tip, 2, 2), to_text(recent.back().cell()));
}

}  // namespace noripan::mines
