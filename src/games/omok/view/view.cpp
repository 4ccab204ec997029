#include "games/omok/view/view.hpp"

#include <utility>

#include "games/inarow/view/duel_layout.hpp"
#include "games/omok/text/game.hpp"
#include "games/omok/view/cards.hpp"
#include "games/omok/view/messages.hpp"
#include "games/omok/view/overlays.hpp"
#include "toolkit/widgets/board_marks.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::omok {
namespace {

using namespace ui;
using namespace std::chrono_literals;

constexpr Millis fall_time = 130ms;
/// An answer that came at once would land together with the player's own stone.
constexpr Millis pause_before_answer = 280ms;
constexpr Millis strike_time = 260ms;

void toggle_numbers(const Scene<Game>& scene) {
    scene.set_setting(move_numbers.key, move_numbers.is_on(scene.settings) ? "off" : "on");
}

Plaque plaque_of(const Ui& ui, const Scene<Game>& scene, Side side) {
    const Position& position = scene.visible.position;
    const auto& computer = scene.setup.seats.computer;
    return {stone_names[side], scene.seats[number_of(side)].name,
            scene.setup.seats.is_computer(side)
                ? ui.say(words::level, static_cast<int>(computer->level) + 1)
                : colour_name(ui.language, side),
            position.to_move() == side && !position.over(),
            [&ui, side](Rect square) { Goban::draw_sample(ui.paint, square, side); }};
}

}  // namespace

void View::icon(const Painter& paint, Rect square, Colour colour) {
    const float radius = square.width * 0.21F;
    const float pen = icon::pen(square);
    paint.disc(square.at(0.26F, 0.74F), radius + pen / 2, colour);
    paint.disc(square.at(0.74F, 0.26F), radius + pen / 2, colour);
    paint.ring(square.at(0.24F, 0.24F), radius * 0.85F, colour, pen);
    paint.ring(square.at(0.76F, 0.76F), radius * 0.85F, colour, pen);
}

std::vector<Remark> View::remarks(Language in, const Game::Review& review) {
    if (!review) {
        return {};
    }
    return {{static_cast<std::size_t>(review->move), Remark::Weight::fatal,
             words::losing_move(in, point_name(review->played))}};
}

void View::board(Ui& ui, const Scene<Game>& scene, Rect area) {
    const Position& position = scene.visible.position;
    const DuelLayout layout(area, area.height, caption_height(area.width));
    if (position.over()) {
        scene.announce(announcement_of(ui.language, scene, layout.strip));
    } else if (scene.highlights.empty()) {
        message(ui, layout.strip, own_message(ui, scene).with_refusal(scene.refusal_text));
    }
    if (draw_plaques(ui, Game::id, layout,
                     {plaque_of(ui, scene, black), plaque_of(ui, scene, white)}, scene.tally)) {
        scene.open_panel();
    }
    caption(ui, scene, layout.caption);
    const Goban goban(layout.board, scene.setup.rules.size, ui.paint.scale());

    follow_position(ui, scene);
    follow_keys(ui, scene);
    const auto hovered = follow_pointer(ui, scene, goban);
    const auto pointed = cursor_.shown() && !ui.read_only ? cursor_.cell() : hovered;

    goban.draw_board(ui, pointed);
    if (const Survey* survey = scene.analysis()) {
        draw_survey(ui, goban, *survey);
    }
    stones(ui, scene, goban);
    for (const auto [point, foul] : bans_) {
        goban.draw_ban(ui, point);
        ui.report("omok/banned/" + to_text(point), goban.square_of(point),
                  describe(ui.language, refusal_for(foul)));
    }
    if (const BestLine* line = scene.solution()) {
        draw_best_line(ui, goban, *line, position.to_move());
    }
    if (const Advice* advice = scene.hint()) {
        goban.draw_halo(ui, advice->point);
        ui.report("omok/hint", goban.square_of(advice->point), point_name(advice->point));
    }
    if (pointed) {
        invite(ui, scene, goban, *pointed);
        scene.point_at(*pointed);
    }
    for (const Highlight& highlight : scene.highlights) {
        draw_highlight(ui, highlight, goban.square_of(highlight.cell).inset(1),
                       goban.spacing() / 4);
    }
    cursor_.draw(ui, goban.square_of(cursor_.cell()), goban.spacing() / 4);
}

void View::follow_position(const Ui& ui, const Scene<Game>& scene) {
    const Position& position = scene.visible.position;
    const std::size_t count = position.played().size();
    if (!position_) {
        cursor_.move_to({scene.setup.rules.size / 2, scene.setup.rules.size / 2});
        placed_at_.resize(count);
    }
    if (std::exchange(position_, scene.position) == scene.position) {
        return;
    }
    copied_ = false;
    // Under Renju, White plays for Black's banned points too, so they stay in view.
    const Side bound = scene.setup.rules.rule == Rule::renju ? black : position.to_move();
    bans_ = position.over() ? std::vector<Ban>{}
                            : bans_of(position.marks(), bound, scene.setup.rules.rule);

    const bool one_more = count == placed_at_.size() + 1;
    const bool is_answer = count > 1 && scene.setup.seats.computer &&
                           scene.setup.seats.computer->side != position.to_move() &&
                           !scene.playback;
    placed_at_.resize(count);
    if (one_more) {
        placed_at_.back() = is_answer
                                ? std::max(ui.now, placed_at_[count - 2] + pause_before_answer)
                                : ui.now - fall_time / 4;
    }
}

void View::follow_keys(Ui& ui, const Scene<Game>& scene) {
    cursor_.update(ui, scene.visible.position.marks().size());
    if (BoardCursor::pressed(ui, Key::enter) || BoardCursor::pressed(ui, Key::space)) {
        scene.play(cursor_.cell());
    }
    ui.even_if_read_only([&] {
        if (ui.pressed(Key{'n'})) {
            toggle_numbers(scene);
        }
        if (ui.pressed(Key{'c'}, {.ctrl = true})) {
            copy_moves(ui, scene);
        }
    });
}

std::optional<Cell> View::follow_pointer(Ui& ui, const Scene<Game>& scene, const Goban& goban) {
    const Marks& marks = scene.visible.position.marks();
    std::optional<Cell> hovered;
    for (const Cell point : marks.cells()) {
        const Rect square = goban.square_of(point);
        const bool under_pointer = square.contains(ui.pointer());
        if (!under_pointer && !ui.maps_widgets) {
            continue;
        }
        const std::string id = "omok/point/" + to_text(point);
        ui.report(id, square, marks[point] ? stone_names[*marks[point]] : "");
        const Interaction interaction =
            under_pointer ? ui.scroll_target(id, square) : Interaction{};
        hovered = interaction.hovered ? point : hovered;
        if (interaction.clicked && !ui.read_only) {
            cursor_.move_to(point);
            scene.play(point);
        }
    }
    return hovered;
}

void View::stones(Ui& ui, const Scene<Game>& scene, const Goban& goban) const {
    const Position& position = scene.visible.position;
    const std::vector<Cell>& played = position.played();
    // The best line has numbers of its own.
    const bool numbered = move_numbers.is_on(scene.settings) && scene.solution() == nullptr;
    for (std::size_t ply = 0; ply < played.size(); ++ply) {
        const Cell point = played[ply];
        const Side side = position.marks()[point].value();
        const float landed = ease_out(ui.progress(placed_at_[ply], fall_time));
        if (landed <= 0 && ui.now < placed_at_[ply]) {
            break;
        }
        goban.draw_stone(ui, point, side, landed);
        const bool is_last = ply + 1 == played.size();
        if (numbered) {
            const Colour last = side == black ? rgb(0xff8d85) : Goban::red;
            goban.draw_label(ui, point, std::to_string(ply + 1),
                             is_last ? last : Goban::colour_of(opponent(side)));
        } else if (is_last) {
            ui.paint.disc(goban.centre_of(point), goban.spacing() / 7, rgb(0xf0443c));
        }
    }
    for (const Line& line : position.winning_lines()) {
        const Point from = goban.centre_of(line.from);
        if (const float drawn = ease_out(ui.progress(placed_at_.back() + fall_time, strike_time));
            drawn > 0) {
            ui.paint.stroke({from, from + (goban.centre_of(line.to) - from) * drawn},
                            faded(rgb(0xf0443c), numbered ? 0.55F : 1), goban.spacing() / 8);
        }
    }
    const Game::Review* review = scene.game_review;
    if (review != nullptr && *review && (*review)->move <= std::ssize(played)) {
        goban.draw_ring(ui, (*review)->played, Goban::red);
        ui.report("omok/losing-move", goban.square_of((*review)->played),
                  std::to_string((*review)->move));
    }
}

/// Shows what a click on a point would do, or why it would not.
void View::invite(Ui& ui, const Scene<Game>& scene, const Goban& goban, Cell point) const {
    const Position& position = scene.visible.position;
    const auto ban = std::ranges::find(bans_, point, &Ban::point);
    std::string note =
        scene.analysis() != nullptr ? survey_note(ui.language, *scene.analysis(), point) : "";
    const bool is_banned =
        ban != bans_.end() && has_bans(scene.setup.rules.rule, position.to_move());
    if (ban != bans_.end()) {
        const std::string reason = describe(ui.language, refusal_for(ban->foul));
        note = is_banned ? reason : fmt::format("{}: {}", colour_name(ui.language, black), reason);
    }
    if (!note.empty()) {
        ui.tooltip = {goban.square_of(point), note};
    }
    if (!ui.read_only && scene.turn == Turn::person && !position.over() &&
        !position.marks()[point] && !is_banned) {
        goban.draw_ghost(ui, point, position.to_move(), position.to_move() == black ? 0.4F : 0.6F);
    }
}

void View::copy_moves(Ui& ui, const Scene<Game>& scene) {
    if (const auto& played = scene.visible.position.played(); !played.empty()) {
        ui.host.set_clipboard(move_list(played));
        copied_ = true;
    }
}

void View::cards(Ui& ui, const Scene<Game>& scene, Column& column) {
    setup_cards(ui, scene, column);
    card(ui, column, ui.say(words::moves), [&](Column& body) {
        if (toggle(ui, "omok/numbers", body.take(28, 6), ui.say(move_numbers.label),
                   move_numbers.is_on(scene.settings), "N")) {
            toggle_numbers(scene);
        }
        if (button(ui, "omok/copy", body.take(30),
                   ui.say(copied_ ? words::moves_copied : words::copy_moves),
                   {.enabled = !scene.visible.position.played().empty(),
                    .text_size = size::small_text})) {
            copy_moves(ui, scene);
        }
    });
}

void View::result_card(Ui& ui, const Scene<Game>& scene, Column& column) {
    if (const Game::Review* review = scene.game_review; review != nullptr && *review) {
        card(ui, column, ui.say(words::how_lost), [&](Column& body) {
            paragraph(ui, body, describe(ui.language, **review), {ui.theme.text, size::small_text});
        });
    }
}

}  // namespace noripan::omok
