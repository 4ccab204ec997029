#include "games/omok/view/analysis/engine_lines.hpp"

#include <cmath>

#include "games/inarow/text/duel.hpp"
#include "games/omok/text/analysis.hpp"
#include "games/omok/text/game.hpp"
#include "games/omok/text/match.hpp"
#include "games/omok/view/overlays.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::omok {
namespace {

using namespace ui;

std::string chance_in_words(const Ui& ui, const BestLine& line, Side to_move) {
    if (!line.winner) {
        return fmt::format("{:.0f}%", 100 * line.chance);
    }
    const int own_moves = (line.plies_to_five + 1) / 2;
    return line.winner == to_move ? ui.say(words::wins_in, own_moves) : ui.say(words::loses);
}

void line_row(Ui& ui, const Scene<Game>& scene, Rect row, const BestLine& line, int rank) {
    const Side to_move = scene.visible.position.to_move();
    const std::string chance = chance_in_words(ui, line, to_move);
    const std::string first = in_capitals(line.moves.front());
    const std::string id = "omok/best/" + std::to_string(rank);
    const Interaction interaction =
        ui.pointer_target(id, row, first + ", " + chance,
                          {.text = fmt::format("{} {}", chance, move_list(line.moves))});
    if (interaction.hovered) {
        ui.paint.fill(row.inset(-4, 0), ui.theme.control, 6);
    }
    if (interaction.clicked) {
        scene.play(line.moves.front());
    }
    const Colour proven = line.winner == to_move ? ui.theme.good : ui.theme.bad;
    badge(ui, row.cut_left(56, size::gap).inset(0, 1), chance,
          line.winner ? proven : ui.theme.text);
    ui.paint.text(row.cut_left(30), first, TextStyle{ui.theme.text, size::small_text}.bold());
    const TextStyle style{ui.theme.dim, size::small_text};
    std::string rest;
    for (const Cell point : std::span(line.moves).subspan(1)) {
        const std::string longer = rest + in_capitals(point) + "  ";
        if (ui.paint.width_of(longer, style) > row.width) {
            break;
        }
        rest = longer;
    }
    ui.paint.text(row, rest, style);
}

std::string heading_of(const Ui& ui, const State& state) {
    if (!state.over()) {
        return ui.say(duel_words::to_move, colour_name(ui.language, state.position.to_move()));
    }
    const auto winner = state.result().winner;
    return winner ? ui.say(words::wins, colour_name(ui.language, *winner)) : ui.say(words::draw);
}

}  // namespace

void engine_lines(Ui& ui, const Scene<Game>& scene, Rect area) {
    const State& state = scene.visible;
    const Assessment* found = assessment_in(scene);
    const TextStyle note{ui.theme.dim, size::small_text};
    Rect top = area.row(0, 4);
    const bool thinks = engine_thinks.is_on(scene.settings);
    if (button(ui, "omok/engine", top.cut_right(28, 6),
               ui.say(thinks ? words::rest_engine : words::wake_engine),
               {.icon = thinks ? icon::pause : icon::play})) {
        scene.set(engine_thinks.setting(), !thinks);
    }
    if (!state.over() && (found != nullptr ? found->depth > 0 : thinks)) {
        const std::string depth =
            found == nullptr
                ? "…"
                : ui.say(found->settled || !thinks ? words::depth : words::depth_so_far,
                         found->depth);
        const Rect place = top.cut_right(ui.paint.width_of(depth, note) + 2);
        ui.paint.text(place, depth, note.flush_right());
        ui.report("omok/depth", place, found != nullptr ? std::to_string(found->depth) : "");
    }
    ui.paint.text(top, heading_of(ui, state), TextStyle{ui.theme.text}.bold());
    ui.report("omok/to-move", top, heading_of(ui, state));
    if (state.early_end) {
        ui.paint.text(area.row(1, 4), describe(ui.language, *state.early_end), note);
    } else if (!thinks && found == nullptr) {
        ui.paint.text(area.row(1, 4), ui.say(words::engine_is_resting), note);
    }
    for (int rank = 1; found != nullptr && rank <= std::ssize(found->lines); ++rank) {
        line_row(ui, scene, area.row(rank, 4), found->lines[rank - 1], rank);
    }
}

void draw_next_moves(Ui& ui, const Scene<Game>& scene, const Goban& goban) {
    const AnalysisBoard& board = *scene.visible.analysis;
    // The overlays say more about the same points.
    if (scene.analysing || scene.revealed != nullptr) {
        return;
    }
    if (const Assessment* found = assessment_in(scene)) {
        const std::vector<Marker> markers = board.markers();
        for (const BestLine& line : found->lines) {
            const Cell point = line.moves.front();
            if (std::ranges::count(markers, point, &Marker::point) > 0) {
                continue;
            }
            const bool is_best = &line == &found->lines.front();
            ui.paint.fill(goban.square_of(point).inset(goban.spacing() * 0.12F),
                          is_best ? rgb(0x0b6b4f) : rgb(0x8fd19e), goban.spacing() / 6);
            goban.draw_label(ui, point, std::to_string(std::lround(100 * line.chance)),
                             is_best ? Goban::colour_of(white) : Goban::ink);
        }
    }
    for (const MoveTree::Node next : board.tree().children(board.node())) {
        if (const Ply point = board.tree().ply(next)) {
            goban.draw_ring(ui, *point, Goban::colour_of(scene.visible.position.to_move()));
            ui.report("omok/next/" + to_text(*point), goban.square_of(*point), point_name(*point));
        }
    }
}

}  // namespace noripan::omok
