#include "games/tictactoe/view/view.hpp"

#include <algorithm>

#include "games/inarow/view/duel_layout.hpp"
#include "games/tictactoe/text/game.hpp"
#include "games/tictactoe/view/overlays.hpp"
#include "games/tictactoe/view/pieces.hpp"
#include "toolkit/widgets/board_speech.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::tictactoe {
namespace {

using namespace ui;
using namespace std::chrono_literals;
using Tone = Message::Tone;

constexpr Millis mark_time = 180ms;
constexpr Millis line_time = 220ms;
constexpr float largest_board = 760;
constexpr float largest_exercise = 560;

bool is_winning(const Position& position, Cell cell) {
    return std::ranges::any_of(position.winning_lines(), [&](const Line& line) {
        return cell == line.from || cell == line.to || cell * 2 == line.from + line.to;
    });
}

Announcement announcement_of(Language in, const Scene<Game>& scene, Rect place) {
    const Position& position = scene.visible.position;
    Announcement said{place, describe_end(in, position)};
    if (const auto winner = position.winner();
        winner && !scene.seats[number_of(*winner)].victory.empty()) {
        said.headline = scene.seats[number_of(*winner)].victory;
    }
    said.figure = text::move_count(in, static_cast<int>(position.played().size()));
    if (const Game::Review* slip = scene.review();
        slip != nullptr && *slip && scene.outcome.status == Status::lost) {
        said.detail = describe(in, **slip);
    }
    for (const Cell cell : position.marks().cells()) {
        const auto owner = position.marks()[cell];
        said.to_share += cell.x == 0 && cell.y > 0 ? "\n" : "";
        said.to_share += owner ? (owner == Side::first ? "⭕" : "❌") : "⬜";
    }
    return said;
}

Plaque plaque_of(const Ui& ui, const Scene<Game>& scene, Side side) {
    const Position& position = scene.visible.position;
    const auto& computer = scene.setup.seats.computer;
    return {mark_names[side], scene.seats[number_of(side)],
            scene.setup.seats.is_computer(side)
                ? ui.say(text::level_number, static_cast<int>(computer->level) + 1)
                : "",
            position.to_move() == side && !position.over(), [&ui, side](Rect square) {
                ui.paint.fill(square, ivory, square.width / 4);
                draw_mark(ui.paint, square, side, colour_of(side));
            }};
}

std::string content_of(const Ui& ui, const Scene<Game>& scene, Cell cell) {
    const auto owner = scene.visible.position.marks()[cell];
    return owner ? std::string(mark_names[*owner]) : ui.say(duel_words::empty);
}

std::string place_of(const Ui& ui, Cell cell) {
    return ui.say(words::places[3 * cell.y + cell.x]);
}

Message own_message(const Ui& ui, const Scene<Game>& scene) {
    const Position& position = scene.visible.position;
    if (scene.nudge() != nullptr) {
        return {Tone::news, scene.nudge_text};
    }
    if (const ValuedMove* hint = scene.hint()) {
        return {Tone::news, ui.say(words::hints[static_cast<int>(hint->value)])};
    }
    if (scene.analysis() != nullptr && scene.analysis()->empty() && scene.turn == Turn::person) {
        return {Tone::turn, ui.say(duel_words::to_move, mark_names[position.to_move()]) + " · " +
                                ui.say(words::no_threats)};
    }
    if (scene.turn == Turn::computer) {
        return {Tone::turn, ui.say(duel_words::computers_move,
                                   scene.seats[number_of(position.to_move())].name)};
    }
    if (position.played().empty() && !scene.viewer && !scene.playback) {
        return {Tone::turn, ui.say(words::first_mark)};
    }
    return {Tone::turn,
            ui.say(scene.viewer && !scene.playback ? duel_words::your_move : duel_words::to_move,
                   mark_names[position.to_move()])};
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
    legend_strip(ui, area, legend_of(ui, scene));
    const DuelLayout layout(area, largest_board);
    const Rect board = layout.board;
    if (position.over()) {
        scene.announce(announcement_of(ui.language, scene, layout.strip));
    } else if (scene.highlights.empty()) {
        message(ui, layout.strip, own_message(ui, scene).with_refusal(scene.refusal_text));
    }
    draw_plaques(ui, scene, Game::id, layout,
                 {plaque_of(ui, scene, Side::first), plaque_of(ui, scene, Side::second)});
    grid(ui, scene, board);
}

void View::exercise(Ui& ui, const Scene<Game>& scene, const Exercise<Game>& /*exercise*/,
                    Rect area) {
    const float side = std::min({area.width, area.height, largest_exercise});
    grid(ui, scene, area.centred(side, side));
}

void View::grid(Ui& ui, const Scene<Game>& scene, Rect board) {
    const Position& position = scene.visible.position;
    ui.paint.fill(board, badge_colour, board.width / 14);

    notice_new_marks(ui, scene);
    cursor_.update(ui, position.marks().size());
    if (BoardCursor::pressed(ui, Key::enter) || BoardCursor::pressed(ui, Key::space)) {
        scene.play(cursor_.cell());
    }
    spoken_board(ui, "tictactoe/board", board, ui.say(words::grid), [&] {
        for (const Cell each : position.marks().cells()) {
            cell(ui, scene, rect_of(board, each), each);
        }
        draw_overlays(ui, scene, board);
    });
    speak(ui, scene);
    if (const ValuedMove* hint = scene.hint()) {
        const Rect hinted = rect_of(board, hint->cell);
        const Colour on_tile = theme_of(ThemeChoice::light).info;
        ui.paint.outline(hinted, on_tile, hinted.width / 6, 5);
        icon::hint(ui.paint, Rect::around(hinted.at(0.22F, 0.22F), 22, 22), on_tile);
        ui.report("tictactoe/hint", hinted, to_text(hint->cell));
        ui.tell("hint", place_of(ui, hint->cell));
    }
    cursor_.draw(ui, rect_of(board, cursor_.cell()).inset(-3), board.width / 18);
}

void View::speak(Ui& ui, const Scene<Game>& scene) {
    const auto content = [&](Cell at) { return content_of(ui, scene, at); };
    const auto name = [&](Cell at) { return content(at) + ", " + place_of(ui, at); };
    const std::span played = scene.visible.position.played();
    moves_.follow(ui, played, cursor_.cell(), name);
    answer_about_cells(ui, {3, 3}, cursor_.cell(), content);
    tell_marks(ui, scene.highlights, [&](Cell at) { return place_of(ui, at); });
    ui.tell("keys", ui.say(words::spoken_keys), News::Kind::advice);
    if (ui.asks(Ask::state) && !played.empty()) {
        ui.speak(ui.say(duel_words::last_move, name(played.back())));
    }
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
    const Interaction interaction = ui.pointer_target(
        id, rect,
        spoken_list(
            {content_of(ui, scene, cell), overlays_in_words(ui, scene, cell), place_of(ui, cell)}),
        {.role = WidgetRole::cell, .text = std::string(owner ? mark_names[*owner] : "")});
    cursor_.serve_reader(ui, id, cell);
    if (interaction.clicked) {
        cursor_.move_to(cell);
        scene.play(cell);
    }

    const bool inviting = interaction.hovered && !owner && !position.over();
    const bool wins = is_winning(position, cell);
    const float lit = wins ? ui.progress(last_mark_at_ + mark_time, line_time) : 0;
    const Colour face = mix(inviting ? rgb(0xFFFFFF) : ivory, rgb(0xFFE08A), lit);
    // The winning three stand up again.
    rect = draw_tile(ui.paint, rect, face, (owner && lit < 1) || (inviting && interaction.held));
    if (!owner) {
        const Side next = position.to_move();
        draw_mark(ui.paint, rect, next, mix(face, colour_of(next), 0.22F), inviting ? 1 : 0);
        return;
    }
    const float drawn = ease_out(ui.progress(marked_at_[cell].value_or(Instant{}), mark_time));
    const bool beaten = position.winner() && position.winner() != owner;
    draw_mark(ui.paint, rect, *owner, mix(colour_of(*owner), face, beaten ? 0.3F : 0), drawn);
    if (drawn == 1) {
        draw_face(ui.paint, rect, *owner,
                  wins ? Feeling::glad : (beaten ? Feeling::sad : Feeling::calm));
    }
}

std::string View::options(Ui& ui, Game::Setup& draft, std::string_view /*preset*/, Column& column) {
    if (auto& computer = draft.seats.computer) {
        if (const auto side = segmented(ui, "tictactoe/side", column.take(size::control, size::gap),
                                        choices(ui, mark_names.words, words::sides),
                                        number_of(opponent(computer->side)))) {
            computer->side = opponent(static_cast<Side>(*side));
        }
    }
    return {};
}

}  // namespace noripan::tictactoe
