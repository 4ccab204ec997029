#include "games/ladder/view/draw_layout.hpp"

#include <algorithm>

#include "toolkit/widgets/scroll.hpp"

namespace noripan::ladder {
namespace {

using namespace ui;

constexpr float widest_pitch = 160;
constexpr float between_labels = 3;

struct LabelFit {
    float text_size = 0;
    int tiers = 1;
};

/// The best first. The last is also the one that scrolls.
constexpr std::array label_fits{LabelFit{size::title_text, 1}, LabelFit{size::heading_text, 1},
                                LabelFit{size::body_text, 1},  LabelFit{size::heading_text, 2},
                                LabelFit{size::body_text, 2},  LabelFit{size::small_text, 2},
                                LabelFit{size::small_text, 3}};

float widest_label(const Painter& paint, const Group& group, float text_size) {
    float widest = 0;
    for (const auto* labels : {&group.names, &group.results}) {
        for (const std::string& label : *labels) {
            widest =
                std::max(widest, paint.width_of(label, TextStyle{{}, size::small_text}.bold()));
        }
    }
    // Measured at one size, since each size that is asked for gets glyphs made.
    constexpr float longest_shown = 104;
    return std::clamp(widest, 24.0F, longest_shown) * text_size / size::small_text + 12;
}

}  // namespace

DrawLayout DrawLayout::fit(const Painter& paint, const Group& group, GridSize ladder, bool open,
                           Rect area) {
    const auto gaps = static_cast<float>(ladder.width);
    area.cut_right(Scroll::bar_room);
    DrawLayout layout;
    Frame& frame = layout.frame;
    float pitch = 0;
    for (const auto [text_size, tiers] : label_fits) {
        layout.text_size = text_size;
        frame.tiers = tiers;
        frame.label_width = widest_label(paint, group, text_size);
        const float min_pitch = (frame.label_width + between_labels) / static_cast<float>(tiers);
        const float room = (area.width - frame.label_width) / gaps;
        pitch = std::max(std::min(room, widest_pitch), min_pitch);
        if (room >= min_pitch && (text_size < size::title_text || area.height > 500)) {
            break;
        }
    }
    layout.content.x = pitch * gaps + frame.label_width;

    const float labels_height =
        (layout.text_size * 1.6F + between_labels) * static_cast<float>(frame.tiers);
    frame.names = area.cut_top(labels_height, 2);
    frame.results =
        area.cut_bottom(labels_height, layout.content.x > area.width + 1 ? Scroll::bar_room : 2);
    layout.middle = area;

    frame.own_row_height =
        open ? std::clamp(area.height / 12, 18.0F, 34.0F) : std::optional<float>();
    layout.content.y = area.height;
    frame.body = {
        area.x + std::max(area.width - layout.content.x, 0.0F) / 2 + frame.label_width / 2,
        area.y + Drawing::lead, pitch * gaps, layout.content.y - 2 * Drawing::lead};
    frame.pen = std::clamp(
        std::min(pitch / 10, layout.content.y / static_cast<float>(ladder.height) / 5), 2.0F, 5.0F);
    return layout;
}

Frame DrawLayout::scrolled_by(Point offset) const {
    Frame scrolled = frame;
    scrolled.body = frame.body.moved(offset * -1);
    return scrolled;
}

}  // namespace noripan::ladder
