#include "games/tictactoe/view/view.hpp"

#include "games/inarow/view/score_card.hpp"
#include "games/tictactoe/text/game.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::tictactoe {
namespace {

using namespace ui;
using namespace std::chrono_literals;
using Tone = Message::Tone;

constexpr Millis mark_time = 180ms;
constexpr Millis line_time = 220ms;
constexpr float largest_board = 600;

Colour colour_of(const Theme& theme, Side side) {
    return side == Side::first ? theme.accent : theme.warning;
}

Rect rect_of(Rect board, Cell cell) {
    const float gap = board.width / 48;
    return board.row(cell.y, 3, gap).column(cell.x, 3, gap);
}

/// A mark as far as the pen has come.
void mark(const Painter& paint, Rect rect, Side side, Colour colour, float drawn = 1) {
    const float pen = rect.width * 0.085F;
    if (side == Side::first) {
        const float radius = rect.width * 0.29F;
        if (drawn < 1) {
            paint.arc(rect.centre(), radius, -0.25F, drawn - 0.25F, colour, pen);
        } else {
            paint.ring(rect.centre(), radius, colour, pen);
        }
        return;
    }
    const auto slash = [&](Point from, Point to, float part) {
        if (part > 0) {
            paint.stroke({from, from + (to - from) * std::min(part, 1.0F)}, colour, pen);
        }
    };
    slash(rect.at(0.26F, 0.26F), rect.at(0.74F, 0.74F), 2 * drawn);
    slash(rect.at(0.74F, 0.26F), rect.at(0.26F, 0.74F), 2 * drawn - 1);
}

Message own_message(const Ui& ui, const Scene<Game>& scene) {
    const Position& position = scene.visible.position;
    if (position.over()) {
        const bool lost = scene.outcome.status == Status::lost;
        return {lost ? Tone::failure : Tone::success, describe_end(ui.language, position)};
    }
    if (const ValuedMove* hint = scene.hint()) {
        return {Tone::news, ui.say(words::hints[static_cast<int>(hint->value)])};
    }
    if (scene.turn == Turn::computer) {
        return {Tone::turn, ui.say(duel_words::computers_move)};
    }
    if (position.played().empty() && !scene.setup.seats.computer && !scene.playback) {
        return {Tone::turn, ui.say(words::first_mark)};
    }
    return {Tone::turn,
            ui.say(scene.setup.seats.computer ? duel_words::your_move : duel_words::to_move,
                   mark_names[position.to_move()])};
}

void answers(Ui& ui, const Game::Solution& values, Rect board) {
    const std::array colours{ui.theme.bad, ui.theme.info, ui.theme.good};
    for (const auto [free_cell, value] : values) {
        const Rect label = rect_of(board, free_cell).centred(68, 28);
        const std::string text = ui.say(words::values[static_cast<int>(value)]);
        badge(ui, label, text, colours[static_cast<int>(value)]);
        ui.report("tictactoe/value/" + to_text(free_cell), label, text);
    }
}

void computer_card(Ui& ui, const Scene<Game>& scene, Game::Computer computer, Column& column) {
    card(ui, column, ui.say(duel_words::computer), [&](Column& body) {
        if (const auto level = segmented(ui, "tictactoe/level", body.take(30, 6),
                                         choices(ui, Game::level_names.words, words::levels),
                                         static_cast<int>(computer.level))) {
            scene.start({.seats = {{{static_cast<Game::Level>(*level), computer.side}}}});
        }
        ui.paint.text(body.take(20, 3), ui.say(duel_words::you_play),
                      {ui.theme.dim, size::small_text});
        if (const auto side = segmented(ui, "tictactoe/side", body.take(30),
                                        choices(ui, mark_names.words, words::sides),
                                        static_cast<int>(opponent(computer.side)))) {
            scene.start({.seats = {{{computer.level, opponent(static_cast<Side>(*side))}}}});
        }
    });
}

}  // namespace

void View::icon(const Painter& paint, Rect square, Colour colour) {
    for (const float third : {0.33F, 0.67F}) {
        paint.stroke({square.at(third, 0.04F), square.at(third, 0.96F)}, colour, icon::pen(square));
        paint.stroke({square.at(0.04F, third), square.at(0.96F, third)}, colour, icon::pen(square));
    }
}

void View::board(Ui& ui, const Scene<Game>& scene, Rect area) {
    const Position& position = scene.visible.position;
    const float heading = size::message + size::gap;
    const float side = std::min({area.width, area.height - heading, largest_board});
    area = area.centred(area.width, side + heading);
    message(ui, area.cut_top(size::message, size::gap),
            own_message(ui, scene).with_refusal(scene.refusal_text));
    const Rect board = area.centred(side, side);

    notice_new_marks(ui, scene);
    cursor_.update(ui, position.marks().size());
    if (BoardCursor::pressed(ui, Key::enter) || BoardCursor::pressed(ui, Key::space)) {
        scene.play(cursor_.cell());
    }
    for (const Cell each : position.marks().cells()) {
        cell(ui, scene, rect_of(board, each), each);
    }
    if (const Game::Solution* values = scene.solution()) {
        answers(ui, *values, board);
    }
    if (const ValuedMove* hint = scene.hint()) {
        const Rect hinted = rect_of(board, hint->cell);
        ui.paint.outline(hinted.inset(6), ui.theme.info, size::corner, 3);
        icon::hint(ui.paint, Rect::around(hinted.at(0.2F, 0.2F), 22, 22), ui.theme.info);
        ui.report("tictactoe/hint", hinted, to_text(hint->cell));
    }
    for (const Line& line : position.winning_lines()) {
        const Point from = rect_of(board, line.from).centre();
        const Point along = rect_of(board, line.to).centre() - from;
        if (const float drawn = ease_out(ui.progress(last_mark_at_ + mark_time, line_time));
            drawn > 0) {
            ui.paint.stroke({from - along * 0.17F, from + along * (drawn * 1.34F - 0.17F)},
                            ui.theme.text, side / 60);
        }
    }
    cursor_.draw(ui, rect_of(board, cursor_.cell()), size::card_corner);
}

void View::notice_new_marks(const Ui& ui, const Scene<Game>& scene) {
    const Marks& marks = scene.visible.position.marks();
    const auto& computer = scene.setup.seats.computer;
    for (const Cell each : marks.cells()) {
        if (!marks[each]) {
            marked_at_[each].reset();
        } else if (!marked_at_[each]) {
            // The computer has moved already, but its mark waits until the player's is drawn.
            const bool waits = computer && marks[each] == computer->side;
            last_mark_at_ = ui.now + (waits ? mark_time : -mark_time / 6);
            marked_at_[each] = last_mark_at_;
        }
    }
}

void View::cell(Ui& ui, const Scene<Game>& scene, Rect rect, Cell cell) {
    const Position& position = scene.visible.position;
    const std::optional<Side> owner = position.marks()[cell];
    const std::string id = "tictactoe/cell/" + to_text(cell);
    const Interaction interaction = ui.pointer_target(id, rect);
    ui.report(id, rect, owner ? mark_names[*owner] : "");
    if (interaction.clicked) {
        cursor_.move_to(cell);
        scene.play(cell);
    }

    const bool inviting = interaction.hovered && !owner && !position.over();
    surface(ui, rect);
    if (owner) {
        const float drawn = ease_out(ui.progress(marked_at_[cell].value_or(Instant{}), mark_time));
        mark(ui.paint, rect, *owner, colour_of(ui.theme, *owner), drawn);
    } else if (inviting) {
        const Side next = position.to_move();
        const Colour lit = under_pointer(ui, ui.theme.card, interaction);
        ui.paint.fill(rect.inset(1), lit, size::card_corner);
        mark(ui.paint, rect, next, mix(lit, colour_of(ui.theme, next), 0.2F));
    }
}

void View::cards(Ui& ui, const Scene<Game>& scene, Column& column) {
    const auto& computer = scene.setup.seats.computer;
    const auto scored = [&](Side side) {
        return ScoredSide{mark_names[side], std::string(mark_names[side]),
                          colour_of(ui.theme, side)};
    };
    score_card(ui, column, Game::id, scene.tally, {scored(Side::first), scored(Side::second)},
               computer ? std::optional(computer->side) : std::nullopt);
    if (computer) {
        computer_card(ui, scene, *computer, column);
    }
}

}  // namespace noripan::tictactoe
