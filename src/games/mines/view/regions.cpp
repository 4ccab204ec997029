#include "games/mines/view/regions.hpp"

#include <utility>

#include "base/parse.hpp"
#include "games/mines/text/game.hpp"
#include "toolkit/paint/icons.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::mines {
namespace {

bool can_survey(const Scene<Game>& scene) {
    return scene.revealed != nullptr && scene.revealed->laid;
}

void regions_icon(const ui::Painter& paint, Rect square, Colour colour) {
    paint.outline(Rect::between(square.at(0, 0), square.at(0.62F, 0.62F)), colour, 2,
                  ui::icon::pen(square));
    paint.fill(Rect::between(square.at(0.68F, 0.68F), square.at(1, 1)), colour, 1);
}

}  // namespace

void Regions::button(ui::Ui& ui, const Scene<Game>& scene, Rect& row) {
    ui.even_if_read_only([&] {
        if (can_survey(scene) &&
            ui::button(ui, "mines/regions", row.cut_left(row.height, 4), ui.say(words::regions),
                       {.selected = wanted_, .icon = regions_icon})) {
            wanted_ = !wanted_;
        }
    });
}

void Regions::draw(ui::Ui& ui, const Scene<Game>& scene, const Placement& place) {
    if (!wanted_ || !can_survey(scene)) {
        return;
    }
    if (std::exchange(position_, scene.position) != scene.position) {
        terrain_ = survey(scene.revealed->ground);
        figures_ = figures_of(*scene.revealed, {});
    }
    const GridSize board = terrain_.size();
    const Cell first = place.first_in_view();
    const Cell last = board.nearest(place.last_in_view());
    const ui::Theme& bright = ui::theme_of(ui::ThemeChoice::dark);
    for (const Cell offset : AllCells({last.x - first.x + 1, last.y - first.y + 1})) {
        const Cell cell = first + offset;
        const Terrain kind = terrain_[cell];
        if (kind == Terrain::other) {
            continue;
        }
        const Colour colour = kind == Terrain::zero ? bright.good : bright.warning;
        const Rect rect = place.rect_of(cell).centred(place.pitch(), place.pitch());
        ui.paint.fill(rect, faded(colour, kind == Terrain::zero ? 0.3F : 0.1F));
        const auto edge = [&](Cell step, Rect line) {
            if (!board.contains(cell + step) || terrain_[cell + step] != kind) {
                ui.paint.fill(line, colour);
            }
        };
        edge({0, -1}, Rect(rect).cut_top(2));
        edge({0, 1}, Rect(rect).cut_bottom(2));
        edge({-1, 0}, Rect(rect).cut_left(2));
        edge({1, 0}, Rect(rect).cut_right(2));
        if (ui.maps_widgets) {
            ui.report("mines/region/" + to_text(cell), rect,
                      kind == Terrain::zero ? "opening" : "island");
        }
    }
}

std::optional<ui::Message> Regions::key(const ui::Ui& ui, const Scene<Game>& scene) const {
    if (!wanted_ || !can_survey(scene)) {
        return std::nullopt;
    }
    return ui::Message{ui::Message::Tone::prompt,
                       ui.say(words::regions_key, figures_.openings, figures_.islands)};
}

}  // namespace noripan::mines
