#include "games/omok/view/board.hpp"

#include "games/omok/text/game.hpp"
#include "games/omok/text/speech.hpp"
#include "games/omok/view/overlays.hpp"
#include "games/omok/view/speech.hpp"
#include "toolkit/widgets/board_marks.hpp"
#include "toolkit/widgets/board_speech.hpp"

namespace noripan::omok {
namespace {

using namespace ui;
using namespace std::chrono_literals;

constexpr Millis fall_time = 130ms;
/// An answer that came at once would land together with the player's own stone.
constexpr Millis pause_before_answer = 280ms;
constexpr Millis strike_time = 260ms;
constexpr Colour last_move_red = rgb(0xf0443c);

/// In an exercise, the moves that refute a try are stones that are not there yet.
void draw_highlights(Ui& ui, const Scene<Game>& scene, const Goban& goban) {
    const Side player = scene.visible.position.to_move();
    for (const Highlight& highlight : scene.highlights) {
        if (scene.practising && highlight.kind <= Highlight::Kind::waiting) {
            const Side side =
                highlight.kind == Highlight::Kind::current ? opponent(player) : player;
            goban.draw_ghost(ui, highlight.cell, side, 0.7F);
            goban.draw_ring(ui, highlight.cell, Goban::blue);
            goban.draw_label(ui, highlight.cell, highlight.label, Goban::colour_of(opponent(side)));
            ui.report("omok/line/" + to_text(highlight.cell), goban.square_of(highlight.cell),
                      highlight.label);
        } else {
            draw_highlight(ui, highlight, goban.square_of(highlight.cell).inset(1),
                           goban.spacing() / 4);
        }
    }
}

}  // namespace

Grid<int> move_numbers_of(const State& state) {
    Grid<int> numbers(state.position.marks().size());
    for (int number = 0; const Ply ply : state.plies) {
        ++number;
        if (ply) {
            numbers[*ply] = number;
        }
    }
    return numbers;
}

std::optional<Cell> BoardControl::draw(Ui& ui, const Scene<Game>& scene, const Goban& goban,
                                       const Look& look) {
    const Position& position = scene.visible.position;
    follow_position(ui, scene);
    if (!look.shows_bans) {
        bans_.clear();
    }
    const bool by_key = follow_keys(ui, position.marks().size(), look.takes_arrows);
    std::optional<Cell> chosen;
    spoken_board(
        ui, "omok/board", goban.frame(), ui.say(spoken::board, scene.visible.rules.size), [&] {
            const Pointing pointing = confirmed(ui, scene, follow_pointer(ui, scene, goban));
            if (pointing.chosen) {
                cursor_.move_to(goban.on_screen(*pointing.chosen));
            }
            const Cell at_cursor = goban.on_screen(position.marks().size().nearest(cursor_.cell()));
            chosen = by_key ? at_cursor : pointing.chosen;
            paint(ui, scene, goban, look,
                  cursor_.shown() && !ui.read_only ? at_cursor : pointing.hovered);
            cursor_.draw(ui, goban.square_of(at_cursor), goban.spacing() / 4);
            moves_.follow(ui, position.played(), at_cursor, [&](Cell point) {
                return colour_name(ui.language, position.marks()[point].value()) + ", " +
                       in_capitals(point);
            });
            answer_listener(ui, scene, at_cursor);
        });
    return chosen;
}

BoardControl::Pointing BoardControl::follow_pointer(Ui& ui, const Scene<Game>& scene,
                                                    const Goban& goban) {
    const Marks& marks = scene.visible.position.marks();
    Pointing pointing;
    for (const Cell point : marks.cells()) {
        const Rect square = goban.square_of(point);
        const bool under_pointer = square.contains(ui.pointer());
        if (!under_pointer && !ui.maps_widgets) {
            continue;
        }
        const std::string id = "omok/point/" + to_text(point);
        const auto ban = std::ranges::find(bans_, point, &Ban::point);
        const std::string remark =
            ban != bans_.end() ? describe(ui.language, refusal_for(ban->foul)) : "";
        ui.describe(id, square, ui.listening ? name_of_point(ui, scene, point, remark) : "",
                    {.role = WidgetRole::cell,
                     .text = std::string(marks[point] ? stone_names[*marks[point]] : "")});
        cursor_.serve_reader(ui, id, goban.on_screen(point));
        const Interaction interaction =
            under_pointer ? ui.surface_target(id, square) : Interaction{};
        pointing.hovered = interaction.hovered ? point : pointing.hovered;
        if (!ui.read_only &&
            (interaction.clicked || ui.reader_does(ReaderActed::Deed::press, id))) {
            pointing.chosen = point;
        }
    }
    return pointing;
}

BoardControl::Pointing BoardControl::confirmed(const Ui& ui, const Scene<Game>& scene,
                                               Pointing pointing) {
    if (!ui.by_finger || ui.read_only || scene.visible.over()) {
        aimed_.reset();
        return pointing;
    }
    if (pointing.chosen && ui.event_as<ReaderActed>() == nullptr &&
        !scene.visible.position.marks()[*pointing.chosen] &&
        std::exchange(aimed_, pointing.chosen) != pointing.chosen) {
        pointing.chosen.reset();
    }
    if (pointing.chosen || (aimed_ && scene.visible.position.marks()[*aimed_])) {
        aimed_.reset();
    }
    return {aimed_ ? aimed_ : pointing.hovered, pointing.chosen};
}

void BoardControl::paint(Ui& ui, const Scene<Game>& scene, const Goban& goban, const Look& look,
                         std::optional<Cell> pointed) const {
    const Position& position = scene.visible.position;
    goban.draw_board(ui, pointed);
    const BestLine* line = best_line_in(scene);
    if (const Survey* survey = survey_in(scene)) {
        draw_survey(ui, goban, *survey, line);
    }
    // The best line has numbers of its own.
    stones(ui, scene.visible, goban, look.numbered && line == nullptr);
    for (const auto [point, foul] : bans_) {
        goban.draw_ban(ui, point);
        ui.report("omok/banned/" + to_text(point), goban.square_of(point),
                  describe(ui.language, refusal_for(foul)));
    }
    look.draw_marks();
    if (line != nullptr) {
        draw_best_line(ui, goban, *line, position.to_move());
    }
    if (const Advice* advice = hint_in(scene)) {
        goban.draw_halo(ui, advice->point);
        ui.report("omok/hint", goban.square_of(advice->point), point_name(advice->point));
    }
    if (pointed) {
        if (look.places_stones) {
            invite(ui, scene, goban, *pointed, look.placing);
        } else {
            goban.draw_ring(ui, *pointed, Goban::blue);
        }
        scene.point_at(*pointed);
    }
    draw_highlights(ui, scene, goban);
}

void BoardControl::follow_position(const Ui& ui, const Scene<Game>& scene) {
    const State& state = scene.visible;
    const std::size_t count = state.position.played().size();
    if (!position_) {
        cursor_.move_to({state.rules.size / 2, state.rules.size / 2});
        placed_at_.resize(count);
    }
    if (std::exchange(position_, scene.position) == scene.position) {
        return;
    }
    aimed_.reset();
    // Under Renju, White plays for Black's banned points too, so they stay in view.
    const Side bound = state.rules.rule == Rule::renju ? black : state.position.to_move();
    bans_ = state.over() ? std::vector<Ban>{}
                         : bans_of(state.position.marks(), bound, state.rules.rule);

    const bool one_more = count == placed_at_.size() + 1 && !state.plies.empty();
    const bool with_answer = scene.practising && count == placed_at_.size() + 2;
    const bool is_answer =
        std::exchange(last_turn_, scene.turn) == Turn::computer && count > 1 && !scene.playback;
    placed_at_.resize(count);
    if (one_more) {
        placed_at_.back() = is_answer
                                ? std::max(ui.now, placed_at_[count - 2] + pause_before_answer)
                                : ui.now - fall_time / 4;
    } else if (with_answer) {
        placed_at_[count - 2] = ui.now - fall_time / 4;
        placed_at_.back() = ui.now + pause_before_answer;
    }
}

/// True when the cursor's point is chosen.
bool BoardControl::follow_keys(const Ui& ui, GridSize size, bool takes_arrows) {
    const bool enter = BoardCursor::pressed(ui, Key::enter) || BoardCursor::pressed(ui, Key::space);
    const bool is_up = takes_arrows || cursor_.shown();
    if (is_up || enter) {
        cursor_.update(ui, size);
    }
    if (!takes_arrows && BoardCursor::pressed(ui, Key::escape)) {
        cursor_ = BoardCursor(cursor_.cell());
    }
    return is_up && enter;
}

void BoardControl::stones(Ui& ui, const State& state, const Goban& goban, bool numbered) const {
    const Position& position = state.position;
    const Grid<int> numbers = move_numbers_of(state);
    for (std::size_t index = 0; const Cell point : position.played()) {
        const Instant placed = placed_at_[index++];
        const Side side = position.marks()[point].value();
        const float landed = ease_out(ui.progress(placed, fall_time));
        if (landed <= 0 && ui.now < placed) {
            break;
        }
        goban.draw_stone(ui, point, side, landed);
        const bool is_last = numbers[point] > 0 && index == position.played().size();
        if (numbered && numbers[point] > 0) {
            const Colour last = side == black ? rgb(0xff8d85) : Goban::red;
            goban.draw_label(ui, point, std::to_string(numbers[point]),
                             is_last ? last : Goban::colour_of(opponent(side)));
        } else if (is_last) {
            ui.paint.disc(goban.centre_of(point), goban.spacing() / 7, last_move_red);
        }
    }
    for (const Line& line : position.winning_lines()) {
        const Point from = goban.centre_of(line.from);
        if (const float drawn = ease_out(ui.progress(placed_at_.back() + fall_time, strike_time));
            drawn > 0) {
            ui.paint.stroke({from, from + (goban.centre_of(line.to) - from) * drawn},
                            faded(last_move_red, numbered ? 0.55F : 1), goban.spacing() / 8);
        }
    }
}

/// Shows what a click on a point would do, or why it would not.
void BoardControl::invite(Ui& ui, const Scene<Game>& scene, const Goban& goban, Cell point,
                          std::optional<Side> placing) const {
    const State& state = scene.visible;
    const auto ban = std::ranges::find(bans_, point, &Ban::point);
    const Survey* survey = survey_in(scene);
    std::string note = survey != nullptr ? survey_note(ui.language, *survey, point) : "";
    const bool is_closed =
        ban != bans_.end() && has_bans(state.rules.rule, state.position.to_move());
    if (ban != bans_.end()) {
        const std::string reason = describe(ui.language, refusal_for(ban->foul));
        note = is_closed ? reason : fmt::format("{}: {}", colour_name(ui.language, black), reason);
    }
    if (!note.empty()) {
        ui.tooltip = {goban.square_of(point), note};
    }
    const bool is_open =
        state.opening.duty() == Duty::offer_fifth || state.opening.allows(state.position, point);
    const bool may_move =
        scene.turn == Turn::person && !state.over() && !state.draw_offered && is_open && !is_closed;
    if (!ui.read_only && !state.position.marks()[point] && (placing || may_move)) {
        const Side side = placing.value_or(state.position.to_move());
        goban.draw_ghost(ui, point, side, side == black ? 0.4F : 0.6F);
        if (aimed_ == point) {
            goban.draw_halo(ui, point);
            ui.report("omok/aimed", goban.square_of(point), point_name(point));
            // Above the board, where it hides no stone.
            const Rect shown = goban.frame().overlap(ui.paint.clip());
            ui.tooltip = {
                {shown.x, shown.y - 32, shown.width, 0},
                spoken_list({ui.say(spoken::tap_again, in_capitals(point)), note}, " · ")};
        }
    }
}

}  // namespace noripan::omok
