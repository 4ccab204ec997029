#include "ui/mines/field.hpp"

#include <cmath>

#include "text/mines_solver.hpp"
#include "ui/mines/advice.hpp"
#include "ui/mines/symbols.hpp"

namespace noripan::mines {
namespace {

using namespace std::chrono_literals;
using ui::BoardCursor;
using ui::Scene;
using ui::Ui;

constexpr Millis fade_time = 110ms;
constexpr Millis ripple_step = 14ms;
constexpr int ripple_reach = 16;
constexpr float least_pitch_for_labels = 17;

MouseEvent mouse_event_of(const ButtonChanged& change) {
    if (change.button == Button::right) {
        return change.down ? MouseEvent::right_down : MouseEvent::right_up;
    }
    if (change.button == Button::middle) {
        return change.down ? MouseEvent::middle_down : MouseEvent::middle_up;
    }
    if (!change.down) {
        return MouseEvent::left_up;
    }
    return change.modifiers.shift ? MouseEvent::shift_left_down : MouseEvent::left_down;
}

std::string map_text(Face face) {
    if (is_number(face)) {
        return std::to_string(static_cast<int>(face));
    }
    if (shows_mine(face)) {
        return "*";
    }
    return face == Face::covered ? "" : "F";
}

}  // namespace

void Field::draw(Ui& ui, const Scene<Game>& scene, Placement place) {
    const GridSize board = scene.setup.board.size;
    const Hint* hint = shown_hint(scene);
    if (hint != nullptr &&
        (std::exchange(seen_hint_, scene.position) != scene.position || ui.pressed(Key{'h'}))) {
        // Enter then takes the hint.
        cursor_.move_to(hint->cell);
        scroll_to(hint->cell, place);
    }
    if (cursor_.update(ui, board)) {
        scroll_to(cursor_.cell(), place);
    }
    const Point extent =
        Point{static_cast<float>(board.width), static_cast<float>(board.height)} * place.pitch();
    place.origin = place.origin - scroll_.update(ui, "scroll/field", place.viewport, extent);

    const Cell under_pointer = place.cell_at(ui.pointer());
    const bool on_board = place.viewport.contains(ui.pointer()) && board.contains(under_pointer);
    const auto pointed = on_board ? std::optional(under_pointer) : std::nullopt;
    cell_of_interest_ = pointed || !cursor_.shown() ? pointed : cursor_.cell();
    follow_mouse(ui, scene, pointed);
    follow_keys(ui, scene);
    start_ripple(ui, scene);

    ui.paint.clipped(place.viewport, [&] {
        paint(ui, scene, place,
              scene.visible.outcome.over() || ui.read_only ? std::nullopt : pointed);
    });
    ui.paint.clipped(place.viewport.inset(-8), [&] {
        if (hint != nullptr) {
            draw_hint(ui, *hint, scene.visible.outcome.over(), place);
            report_hint(ui, *hint, place);
        }
        cursor_.draw(ui, place.rect_of(cursor_.cell()), place.corner());
    });
}

void Field::scroll_to(Cell cell, const Placement& place) {
    const Rect rect = place.rect_of(cell);
    const Point from = rect.origin() - place.origin;
    scroll_.reveal(Rect{from.x, from.y, rect.width, rect.height}.inset(-2 * place.pitch()),
                   place.viewport);
}

void Field::follow_mouse(const Ui& ui, const Scene<Game>& scene, std::optional<Cell> pointed) {
    const auto* change = ui.event_as<ButtonChanged>();
    if (change == nullptr) {
        return;
    }
    // A press on a button or a scroll bar is no move, even if it is released over the board.
    const bool starts_elsewhere = !pointed && change->button == Button::left;
    if (change->down && starts_elsewhere) {
        return;
    }
    const auto face = pointed ? std::optional(scene.visible.faces[*pointed]) : std::nullopt;
    if (const auto kind = mouse_.feed(mouse_event_of(*change), face); kind && pointed) {
        cursor_.move_to(*pointed);
        scene.play(Touch{*kind, *pointed});
    }
}

void Field::follow_keys(const Ui& ui, const Scene<Game>& scene) const {
    const Cell cell = cursor_.cell();
    if (BoardCursor::pressed(ui, Key::enter)) {
        const bool open = is_number(scene.visible.faces[cell]);
        scene.play(Touch{open ? Touch::Kind::chord : Touch::Kind::open, cell});
    } else if (BoardCursor::pressed(ui, Key::space)) {
        scene.play(Touch{Touch::Kind::flag, cell});
    }
}

void Field::start_ripple(const Ui& ui, const Scene<Game>& scene) {
    if (seen_position_ == scene.position) {
        return;
    }
    const Grid<Face>& faces = scene.visible.faces;
    if (!seen_position_) {
        opened_at_ = Grid<std::optional<Instant>>(faces.size(), Instant{});
    }
    seen_position_ = scene.position;
    for (const Cell cell : faces.cells()) {
        if (!is_number(faces[cell])) {
            opened_at_[cell].reset();
        } else if (!opened_at_[cell]) {
            const int steps = std::min(steps_between(cell, cursor_.cell()), ripple_reach);
            // Half a fade early, so that the clicked cell changes in the very first frame.
            opened_at_[cell] = ui.now + steps * ripple_step - fade_time / 2;
        }
    }
}

Colour Field::colour_of(Ui& ui, Cell cell, Face face, std::optional<Cell> pointed) const {
    const ui::Theme& theme = ui.theme;
    if (is_number(face)) {
        const Instant opened = opened_at_[cell].value_or(Instant{});
        return mix(theme.piece, theme.card, ui.progress(opened, fade_time));
    }
    if (shows_mine(face)) {
        return face == Face::hit ? theme.bad : mix(theme.card, theme.bad, 0.28F);
    }
    if (!pointed) {
        return theme.piece;
    }
    const Mouse::Pressing pressing = mouse_.pressing();
    const int reach = pressing == Mouse::Pressing::neighbourhood ? 1 : 0;
    if (steps_between(cell, *pointed) > reach) {
        return theme.piece;
    }
    const bool pressed = pressing != Mouse::Pressing::nothing && face == Face::covered;
    return pressed ? mix(theme.piece, theme.card, 0.7F) : mix(theme.piece, theme.accent, 0.22F);
}

void Field::paint(Ui& ui, const Scene<Game>& scene, const Placement& place,
                  std::optional<Cell> pointed) {
    if (!symbols_ || symbols_->size().height != place.pitch_pixels || symbols_theme_ != &ui.theme) {
        symbols_ = std::make_shared<const Image>(draw_symbols(
            place.pitch_pixels, place.pitch_pixels - place.gap_pixels, ui.theme, ui.paint));
        symbols_theme_ = &ui.theme;
    }

    // Only the cells in view are described, so a huge board costs no more than a full window.
    const GridSize board = scene.setup.board.size;
    const Rect inside = place.viewport.inset(0.25F / place.scale);
    const Cell first = place.cell_at(inside.origin());
    const Cell last = place.cell_at(inside.at(1, 1));
    Grid<Tile> tiles({std::min(last.x + 1, board.width) - first.x,
                      std::min(last.y + 1, board.height) - first.y});
    // A won board has a flag on every mine already, and red would make it look lost.
    const bool reveals = scene.revealed != nullptr && !scene.visible.outcome.over();
    const Odds* odds = shown_odds(scene);
    auto shading =
        odds != nullptr ? std::optional(shading_for(tiles.size(), ui.theme)) : std::nullopt;
    for (const Cell tile : tiles.cells()) {
        const Cell cell = first + tile;
        const Face face =
            reveals ? face_with_mines(*scene.revealed, cell) : scene.visible.faces[cell];
        const Colour colour = colour_of(ui, cell, face, pointed);
        tiles[tile] = {colour.red, colour.green, colour.blue, static_cast<std::uint8_t>(face)};
        if (shading && !is_number(face)) {
            const double risk = odds->risks[cell];
            shading->shades[tile] =
                shade_of(risk, face == Face::covered && place.pitch() >= least_pitch_for_labels);
            if (ui.maps_widgets) {
                ui.report("mines/odds/" + to_text(cell), place.rect_of(cell), percent(risk));
            }
        }
        if (ui.maps_widgets) {
            ui.report("mines/cell/" + to_text(cell), place.rect_of(cell), map_text(face));
        }
    }
    ui.host.add_field({.tiles = std::move(tiles),
                       .symbols = symbols_,
                       .origin = ui.paint.to_pixels(place.rect_of(first)).origin(),
                       .clip = ui.paint.to_pixels(place.viewport),
                       .gap = static_cast<float>(place.gap_pixels),
                       .corner_radius = place.corner() * place.scale,
                       .background = ui.theme.background,
                       .shading = std::move(shading)});
}

}  // namespace noripan::mines
