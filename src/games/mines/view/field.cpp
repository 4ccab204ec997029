#include "games/mines/view/field.hpp"

#include <utility>

#include "games/mines/text/game.hpp"
#include "games/mines/text/solver.hpp"
#include "games/mines/text/speech.hpp"
#include "games/mines/view/advice.hpp"
#include "games/mines/view/odds.hpp"
#include "games/mines/view/pointer_trail.hpp"
#include "games/mines/view/speech.hpp"
#include "games/mines/view/symbols.hpp"
#include "toolkit/widgets/board_marks.hpp"
#include "toolkit/widgets/board_speech.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::mines {
namespace {

using namespace std::chrono_literals;
using ui::BoardCursor;
using ui::Ui;

constexpr Millis fade_time = 110ms;
constexpr Millis ripple_step = 14ms;
constexpr Millis wave_time = 500ms;
constexpr int ripple_reach = 16;
constexpr float size_of_zoom_button = 32;

void peek_under(Ui& ui, int number, Cell cell, const Placement& place, Tile& tile) {
    if (number > 0 && tile.symbol == static_cast<std::uint8_t>(Face::covered)) {
        tile.symbol = peeked_symbol(number);
    }
    if (ui.maps_widgets) {
        ui.report("mines/under/" + to_text(cell), place.rect_of(cell), std::to_string(number));
    }
}

std::string map_text(Face face) {
    if (is_number(face)) {
        return std::to_string(static_cast<int>(face));
    }
    if (shows_mine(face)) {
        return "*";
    }
    if (face == Face::question) {
        return "?";
    }
    return face == Face::covered ? "" : "F";
}

}  // namespace

Rect Field::draw(Ui& ui, const Scene<Game>& scene, Rect area) {
    const GridSize board = scene.setup.board.size;
    BoardCursor& cursor = controller_.cursor;
    follow_interest(ui, scene);
    const Point margin = scene.inspecting ? ui::coordinates_room : Point{};
    area.cut_left(margin.x);
    area.cut_top(margin.y);
    if (camera_.in_use()) {
        // At the edge, so that they stay under the pointer while the board changes its size.
        camera_.buttons(ui, area.cut_right(size_of_zoom_button, 4));
    }
    // Each size of board keeps its zoom, in hundredths. 0 is none.
    const Setting<int> kept_zoom{"mines/zoom/" + to_text(board)};
    if (const int kept = scene.settings[kept_zoom]; kept > 0 && !seen_position_) {
        camera_.zoomed_pitch = static_cast<float>(kept) / 100;
    }
    const std::optional<float> zoom_before = camera_.zoomed_pitch;
    const Placement place = camera_.update(ui, board, area, cursor.cell());
    if (const std::optional<float> zoom = camera_.zoomed_pitch; zoom != zoom_before) {
        scene.set(kept_zoom, static_cast<int>(std::lround(zoom.value_or(0) * 100)));
    }
    // The cursor goes along with the view, so that a key never acts on a cell out of sight.
    const Rect whole_cells = place.viewport.inset(
        std::min(place.pitch() * 0.9F, std::min(place.viewport.width, place.viewport.height) / 2));
    const Cell first = place.cell_at(whole_cells.origin());
    const Cell last = place.cell_at(whole_cells.at(1, 1));
    if (place.scrolls) {
        cursor.move_to({std::clamp(cursor.cell().x, first.x, last.x),
                        std::clamp(cursor.cell().y, first.y, last.y)});
    }

    const Cell under_pointer = place.cell_at(ui.pointer());
    const bool on_board = place.viewport.contains(ui.pointer()) && board.contains(under_pointer);
    const auto pointed = on_board ? std::optional(under_pointer) : std::nullopt;
    cell_of_interest_ = pointed || !cursor.shown() ? pointed : cursor.cell();
    controller_.update(ui, scene, place, pointed, camera_.dragging());
    if (!ui.read_only && !scene.visible.outcome.over()) {
        ui.offer_finger(place.viewport, ui::FingerUse::mark);
    }
    start_ripple(ui, scene);

    const auto trail = scene.playback ? std::optional(PointerTrail(*scene.playback)) : std::nullopt;
    const Pointing pointing = trail ? Pointing{trail->cell(), trail->pressing()}
                                    : Pointing{pointed, controller_.pressing()};
    ui::spoken_board(
        ui, "mines/board", place.viewport, ui.say(spoken::board, board.width, board.height), [&] {
            ui.with_theme(words::classic_look.is_on(scene.settings) ? classic_theme() : ui.theme,
                          [&] {
                              draw_cells(ui, scene, place, pointing);
                              draw_marks(ui, scene, place, trail);
                          });
        });
    answer_listener(ui, scene, cursor.cell());
    return Rect::between(place.viewport.origin() - margin, place.viewport.at(1, 1));
}

void Field::draw_cells(Ui& ui, const Scene<Game>& scene, const Placement& place,
                       Pointing pointing) {
    ui.paint.clipped(place.viewport, [&] {
        paint(ui, scene, place, scene.visible.outcome.over() ? Pointing{} : pointing);
        regions_.draw(ui, scene, place);
    });
}

void Field::draw_marks(Ui& ui, const Scene<Game>& scene, const Placement& place,
                       const std::optional<PointerTrail>& trail) const {
    const BoardCursor& cursor = controller_.cursor;
    if (scene.inspecting) {
        draw_inspection(ui, scene, place);
    }
    ui.paint.clipped(place.viewport.inset(-4), [&] {
        for (const Highlight& highlight : scene.highlights) {
            draw_highlight(ui, highlight, place.rect_of(highlight.cell), place.corner());
        }
    });
    ui.paint.clipped(place.viewport.inset(-8), [&] {
        mark_hit(ui, place);
        draw_advice(ui, scene, place);
        if (trail) {
            trail->draw(ui, place);
        }
        if (!scene.looking_back) {
            cursor.draw(ui, place.rect_of(cursor.cell()), place.corner());
        }
    });
}

void Field::tools(Ui& ui, const Scene<Game>& scene, Rect& row, bool labelled) {
    regions_.button(ui, scene, row);
    if (!ui.read_only && !scene.visible.outcome.over() &&
        button(ui, "mines/flag-mode", labelled ? row : row.cut_left(row.height, 4),
               ui.say(words::flag_mode),
               {.selected = controller_.flag_mode,
                .icon = labelled ? nullptr : ui::icon::flag,
                .text_size = ui::size::small_text,
                .sign = ui::icon::flag})) {
        controller_.flag_mode = !controller_.flag_mode;
    }
}

/// Brings into view what the keys, a hint or a replay have gone to.
void Field::follow_interest(const Ui& ui, const Scene<Game>& scene) {
    BoardCursor& cursor = controller_.cursor;
    std::optional<Cell> target;
    if (const auto current =
            std::ranges::find(scene.highlights, Highlight::Kind::current, &Highlight::kind);
        current != scene.highlights.end() && seen_position_ != scene.position) {
        target = current->cell;
    } else if (const Hint* hint = shown_hint(scene);
               hint != nullptr && (std::exchange(seen_hint_, scene.position) != scene.position ||
                                   ui.pressed(Key{'h'}))) {
        // Enter then takes the hint.
        target = hint->cell;
    } else if (const Hint* held_back = scene.nudge();
               held_back != nullptr && !held_back->numbers.empty() &&
               std::exchange(seen_nudge_, scene.position) != scene.position) {
        target = held_back->numbers.front();
    } else if (scene.playback && scene.playback->played > 0 && seen_position_ != scene.position) {
        const auto* touch =
            std::get_if<Touch>(&scene.playback->history[scene.playback->played - 1].move);
        target = touch != nullptr && touch->kind != Touch::Kind::rest ? std::optional(touch->cell)
                                                                      : std::nullopt;
        target = coming_gamble(scene) != nullptr ? coming_gamble(scene)->cell : target;
    }
    cursor.move_to(target.value_or(cursor.cell()));
    if (cursor.update(ui, scene.setup.board.size) || target) {
        camera_.show(cursor.cell());
    }
}

void Field::start_ripple(Ui& ui, const Scene<Game>& scene) {
    if (seen_position_ == scene.position) {
        return;
    }
    const Grid<Face>& faces = scene.visible.faces;
    if (!seen_position_) {
        opened_at_ = Grid<std::optional<Instant>>(faces.size(), Instant{});
    }
    seen_position_ = scene.position;
    hits_.clear();
    std::vector<Cell> opened;
    for (const Cell cell : faces.cells()) {
        if (faces[cell] == Face::hit) {
            hits_.push_back(cell);
        }
        if (!is_number(faces[cell]) && faces[cell] != Face::hit) {
            opened_at_[cell].reset();
        } else if (!opened_at_[cell]) {
            const int steps =
                std::min(steps_between(cell, controller_.cursor.cell()), ripple_reach);
            // Half a fade early, so that the clicked cell changes in the very first frame.
            opened_at_[cell] = ui.now + steps * ripple_step - fade_time / 2;
            opened.push_back(cell);
        }
    }
    speak_of_opening(ui, scene, opened, controller_.cursor.cell());
}

Tile Field::tile_of(Ui& ui, Cell cell, Face face, bool peeked, Pointing pointing) const {
    const ui::Theme& theme = ui.theme;
    const Colour raised = tile_colour(theme);
    const auto tile = [](Colour colour, auto symbol) {
        return Tile{colour.red, colour.green, colour.blue, static_cast<std::uint8_t>(symbol)};
    };
    if (is_number(face)) {
        const Instant opened = opened_at_[cell].value_or(Instant{});
        return tile(mix(raised, theme.card, ui.progress(opened, fade_time)), face);
    }
    if (!peeked && face != Face::flagged_mine && (shows_mine(face) || face == Face::wrong_flag)) {
        return tile(face == Face::hit ? theme.bad : theme.tint(theme.dim), face);
    }
    const auto [pointed, pressing] = pointing;
    const int reach = pressing == Mouse::Pressing::neighbourhood ? 1 : 0;
    const bool near = pointed && steps_between(cell, *pointed) <= reach;
    const bool flagged = face == Face::flag || face == Face::flagged_mine;
    if (near && pressing != Mouse::Pressing::nothing && !flagged) {
        return tile(mix(raised, theme.card, 0.7F), Face::zero);
    }
    const Colour colour = near ? mix(raised, rgb(0xFFFFFF), 0.18F) : raised;
    return peeked && shows_mine(face) ? tile(colour, peeked_symbol(face)) : tile(colour, face);
}

void Field::draw_inspection(Ui& ui, const Scene<Game>& scene, const Placement& place) const {
    ui::draw_coordinates(ui,
                         {place.viewport, place.first_in_view(),
                          scene.setup.board.size.nearest(place.last_in_view()),
                          [&](Cell cell) { return place.rect_of(cell); }},
                         scene.highlights.empty() ? cell_of_interest_ : controller_.cursor.cell());
    if (cell_of_interest_) {
        scene.point_at(*cell_of_interest_);
    }
}

/// Rings the mine that went off, and sends a wave out from it.
void Field::mark_hit(Ui& ui, const Placement& place) const {
    for (const Cell cell : hits_) {
        const Rect rect = place.rect_of(cell);
        ui.paint.outline(rect.inset(-4), ui.theme.bad, place.corner() + 4, 2);
        if (const float time = ui.progress(opened_at_[cell].value_or(Instant{}), wave_time);
            time < 1) {
            ui.paint.ring(rect.centre(), place.pitch() * (0.6F + 3 * ui::ease_out(time)),
                          faded(ui.theme.bad, 1 - time), 4);
        }
    }
}

void Field::paint(Ui& ui, const Scene<Game>& scene, const Placement& place, Pointing pointing) {
    if (!symbols_ || symbols_->size().width != place.pitch_pixels * TileField::symbols_across ||
        symbols_card_ != ui.theme.card) {
        symbols_ = std::make_shared<const Image>(draw_symbols(
            place.pitch_pixels, place.pitch_pixels - place.gap_pixels, ui.theme, ui.paint));
        symbols_card_ = ui.theme.card;
    }

    // Only the cells in view are described, so a huge board costs no more than a full window.
    const GridSize board = scene.setup.board.size;
    const Cell first = place.first_in_view();
    const Cell last = place.last_in_view();
    Grid<Tile> tiles({std::min(last.x + 1, board.width) - first.x,
                      std::min(last.y + 1, board.height) - first.y});
    // A won board has a flag on every mine already.
    const bool reveals = scene.revealed != nullptr && !scene.visible.outcome.over();
    const Odds* odds = shown_odds(scene);
    std::vector<std::pair<Cell, Face>> labelled;
    for (const Cell tile : tiles.cells()) {
        const Cell cell = first + tile;
        const Face face =
            reveals ? face_with_mines(*scene.revealed, cell) : scene.visible.faces[cell];
        tiles[tile] = tile_of(ui, cell, face, reveals, pointing);
        // The odds need the same room.
        if (reveals && odds == nullptr && face == Face::covered) {
            peek_under(ui, scene.revealed->ground[cell].mines_around, cell, place, tiles[tile]);
        }
        if (odds != nullptr && !is_number(face)) {
            const double risk = odds->risks[cell];
            if (risk == 0 || risk == 1 || touches_number(scene.visible, cell)) {
                tiles[tile] = odds_tile(risk, face);
                labelled.emplace_back(cell, face);
            }
            if (ui.maps_widgets) {
                ui.report("mines/odds/" + to_text(cell), place.rect_of(cell), percent(risk));
            }
        }
        if (ui.maps_widgets) {
            const std::string id = "mines/cell/" + to_text(cell);
            ui.describe(
                id, place.rect_of(cell), name_of_cell(ui, scene, cell, controller_.cursor.cell()),
                {.role = ui::WidgetRole::cell, .can_be_marked = true, .text = map_text(face)});
            controller_.serve_reader(ui, scene, id, cell);
        }
    }
    ui.host.add_field({.tiles = std::move(tiles),
                       .symbols = symbols_,
                       .origin = ui.paint.to_pixels(place.rect_of(first)).origin(),
                       .clip = ui.paint.to_pixels(place.viewport),
                       .gap = static_cast<float>(place.gap_pixels),
                       // With none at all, the shader would paint no gaps.
                       .corner_radius = words::classic_look.is_on(scene.settings)
                                            ? 0.5F
                                            : place.corner() * place.scale,
                       .background = ui.theme.background});
    for (const auto& [cell, face] : labelled) {
        odds_label(ui, place.rect_of(cell), odds->risks[cell], face);
    }
}

}  // namespace noripan::mines
