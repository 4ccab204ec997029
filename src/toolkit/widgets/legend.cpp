#include "toolkit/widgets/legend.hpp"

#include <fmt/format.h>

namespace noripan::ui {
namespace {

void entry_in(Ui& ui, Rect rect, const LegendEntry& entry, int number, float sign,
              const TextStyle& style) {
    ui.report(fmt::format("legend/{}", number), rect, entry.text);
    if (!entry.id.empty()) {
        ui.report(entry.id, rect, entry.figure);
    }
    ui.silently([&] { entry.draw_sign(ui, rect.cut_left(sign, sign / 4).centred(sign, sign)); });
    centred_paragraph(ui, rect, entry.text, style);
}

}  // namespace

std::function<void(Ui&, Rect)> swatch(Colour surface, Colour ink, const std::string& letters) {
    return [=](Ui& ui, Rect square) {
        ui.paint.fill(square, surface, square.width / 5);
        ui.paint.text(square.inset(-3), letters,
                      TextStyle{ink, square.width * 0.52F}.bold().centred());
    };
}

void legend_strip(Ui& ui, Rect& area, const Legend& legend) {
    constexpr float sign = 20;
    constexpr float line_height = 24;
    const float gap = area.width > 800 ? 20 : 10;
    const TextStyle style{ui.theme.text, area.width > 800 ? size::small_text : size::tiny_text};
    std::vector<Rect> places;
    std::vector<float> line_widths;
    for (const LegendEntry& entry : legend) {
        const float width =
            std::min(sign * 1.25F + ui.paint.width_of(entry.text, style) + 1, area.width);
        if (line_widths.empty() || line_widths.back() + gap + width > area.width) {
            line_widths.push_back(-gap);
        }
        places.push_back({line_widths.back() + gap, static_cast<float>(line_widths.size() - 1),
                          width, line_height});
        line_widths.back() += gap + width;
    }
    const Rect strip = area.cut_bottom(line_height * static_cast<float>(line_widths.size()),
                                       legend.empty() ? 0 : 2);
    for (std::size_t index = 0; index < places.size(); ++index) {
        Rect place = places[index];
        place.x += strip.centre().x - line_widths[static_cast<std::size_t>(place.y)] / 2;
        place.y = strip.y + place.y * line_height;
        entry_in(ui, place, legend[index], static_cast<int>(index) + 1, sign, style);
    }
}

void legend_card(Ui& ui, Rect area, std::string_view title, const Legend& legend) {
    constexpr float row_height = 38;
    if (legend.empty()) {
        return;
    }
    Column column{area.x, area.centre().y - row_height * static_cast<float>(legend.size() + 1) / 2,
                  area.width};
    card(ui, column, title, [&](Column& body) {
        for (int number = 1; const LegendEntry& entry : legend) {
            entry_in(ui, body.take(row_height), entry, number++, 28,
                     {ui.theme.text, size::small_text});
        }
    });
}

}  // namespace noripan::ui
