#include "games/ladder/view/chances.hpp"

#include "games/ladder/text/draw.hpp"
#include "toolkit/widgets/board_cursor.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ladder {
namespace {

using namespace ui;

/// Writes a table's title, and returns the place for its entries.
Rect titled(Ui& ui, Rect area, const Label& title) {
    ui.paint.text(area.cut_top(22, 2), ui.say(title), TextStyle{ui.theme.text}.bold().centred());
    return area.centred(area.width, std::min(area.height, area.width));
}

Rect entry_box(Rect table, GridSize size, Cell entry) {
    return table.row(entry.y, size.height).column(entry.x, size.width);
}

/// Returns the entry under the pointer.
std::optional<Cell> chance_table(Ui& ui, std::string_view id, Rect area,
                                 const Grid<double>& chances, double highest) {
    const Rect one = entry_box(area, chances.size(), {});
    const bool has_figures = one.width >= 36 && one.height >= 15;
    const auto colour_of_chance = [&](double chance) {
        return mix(ui.theme.background, ui.theme.warning,
                   static_cast<float>(has_figures ? 0.4 * chance / highest
                                                  : std::sqrt(std::max(chance, 0.0) / highest)));
    };
    for (const Cell cell : chances.cells()) {
        const Rect box = entry_box(area, chances.size(), cell);
        if (has_figures) {
            const std::string figure = fmt::format("{:.2f}", chances[cell] * 100);
            ui.paint.fill(box.inset(1), colour_of_chance(chances[cell]), 3);
            ui.paint.text(box, figure, TextStyle{ui.theme.text, size::small_text}.centred());
            ui.report(fmt::format("{}/{}", id, to_text(cell)), box, figure);
        } else {
            ui.paint.fill(box, colour_of_chance(chances[cell]));
        }
    }
    const Point inside = ui.pointer() - area.origin();
    const Cell pointed{static_cast<int>(inside.x / one.width),
                       static_cast<int>(inside.y / one.height)};
    return area.contains(ui.pointer()) && chances.size().contains(pointed) ? std::optional(pointed)
                                                                           : std::nullopt;
}

}  // namespace

std::optional<Cell> ChanceTables::chosen_by_keys(Ui& ui, Rect table, GridSize size) {
    ui.describe("ladder/chance/classic", table, ui.say(words::classic_fill),
                {.role = WidgetRole::group, .text = ""});
    if (!ui.takes_focus("ladder/chance/classic", table)) {
        return std::nullopt;
    }
    ui.focus.claim_arrows();
    ui.even_if_read_only(
        [&] { cursor_ = size.nearest(cursor_ + arrow_step(ui).value_or(Cell{})); });
    focus_ring(ui, entry_box(table, size, cursor_), 3);
    return cursor_;
}

void ChanceTables::draw(Ui& ui, const ClassicChances& chances, Rect area) {
    surface(ui, area);
    const Grid<double>& classic = chances.of_arrival;
    if (classic.values().empty()) {
        return;
    }
    area = area.inset(size::padding, size::gap);
    const Rect note = area.cut_bottom(38, 4);
    const Grid<double> fair(classic.size(), 1.0 / classic.size().width);
    const double highest = std::ranges::max(classic.values());
    const Rect left = titled(ui, area.column(0, 2, 24), words::classic_fill);
    const Rect right = titled(ui, area.column(1, 2, 24), words::fair_draw);
    std::optional<Cell> pointed;
    ui.silently([&] {
        const auto on_classic = chance_table(ui, "ladder/chance/classic", left, classic, highest);
        const auto on_fair = chance_table(ui, "ladder/chance/fair", right, fair, highest);
        pointed = on_classic ? on_classic : on_fair;
    });
    const auto by_keys = chosen_by_keys(ui, left, classic.size());

    const double valid = chances.of_being_valid * 100;
    const std::string aside = ' ' + (classic.size().width <= 8 ? ui.say(words::valid_share, valid)
                                                               : ui.say(words::point_for_figures));
    const auto cell = by_keys ? by_keys : pointed;
    const std::string said = cell ? ui.say(words::chance_of_cell, cell->y + 1, cell->x + 1,
                                           classic[*cell] * 100, fair[*cell] * 100)
                                  : ui.say(words::chances_note) + aside;
    Column column{note.x, note.y, note.width};
    paragraph(ui, column, said,
              TextStyle{cell ? ui.theme.text : ui.theme.dim, size::small_text}.centred());
    ui.report("ladder/chance/note", note, said);
    ui.tell("ladder/chance", by_keys ? said : "");
}

}  // namespace noripan::ladder
