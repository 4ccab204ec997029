#include "games/tictactoe/view/overlays.hpp"

#include <algorithm>
#include <array>
#include <string>

#include <fmt/format.h>

#include "base/parse.hpp"
#include "games/tictactoe/text/game.hpp"
#include "games/tictactoe/view/pieces.hpp"
#include "toolkit/widgets/board_marks.hpp"
#include "toolkit/widgets/board_speech.hpp"

namespace noripan::tictactoe {
namespace {

using namespace ui;

/// Tiles are pale in every theme.
const Theme& on_tiles() {
    return theme_of(ThemeChoice::light);
}

std::string verdict_of(const Ui& ui, const ValuedMove& move, Side mover) {
    return move.value == Value::draw
               ? ui.say(words::a_draw)
               : fmt::format("{} {}", mark_names[mover],
                             ui.say(words::values[static_cast<int>(move.value)]));
}

void answer(Ui& ui, const ValuedMove& move, Side mover, Rect cell) {
    const std::array colours{on_tiles().bad, on_tiles().info, on_tiles().good};
    const Colour colour = colours[static_cast<int>(move.value)];
    const float size = cell.width > 110 ? size::heading_text : size::small_text;
    Rect label = cell.centred(cell.width - 4, size + 18);
    const Rect under = label.cut_bottom(15);
    const std::string verdict = ui.say(words::values[static_cast<int>(move.value)]);
    ui.paint.text(label, verdict_of(ui, move, mover), TextStyle{colour, size}.bold().centred());
    ui.paint.text(
        under, ui.say(words::in_moves, move.moves),
        TextStyle{colour, cell.width > 110 ? size::small_text : size::tiny_text}.centred());
    ui.report("tictactoe/value/" + to_text(move.cell), label, verdict);
    ui.report("tictactoe/moves/" + to_text(move.cell), under, std::to_string(move.moves));
}

/// O's tag is at the top of a cell and X's at the bottom. Pointing at one shows its lines.
void threat_tag(Ui& ui, const Threat& threat, Rect board) {
    const Rect cell = rect_of(board, threat.cell);
    const auto kind = static_cast<int>(threat.kind);
    const bool wins = threat.kind == Threat::Kind::win;
    const std::string text = ui.say(words::threats[kind], mark_names[threat.side]);
    const Colour colour = mix(colour_of(threat.side), rgb(0x000000), 0.2F);
    const TextStyle style = TextStyle{wins ? on_tiles().on_colour : colour,
                                      cell.width > 110 ? size::small_text : size::tiny_text}
                                .centred();
    const Rect tag = Rect::around(cell.at(0.5F, threat.side == Side::first ? 0.22F : 0.8F),
                                  ui.paint.width_of(text, style) + style.size, style.size + 6);
    if (tag.contains(ui.pointer())) {
        ui.tooltip = {tag, ui.say(words::threat_notes[kind])};
    }
    if (wins || cell.contains(ui.pointer())) {
        for (const auto [from, to] : threat.lines) {
            ui.paint.stroke({rect_of(board, from).centre(), rect_of(board, to).centre()},
                            faded(colour, 0.2F), cell.width / 9);
        }
    }
    ui.paint.fill(tag, wins ? colour : on_tiles().card, tag.height / 2);
    ui.paint.outline(tag, colour, tag.height / 2);
    ui.paint.text(tag, text, style);
    ui.report(fmt::format("tictactoe/threat/{}/{}", mark_names[threat.side], to_text(threat.cell)),
              tag, wins ? "win" : "fork");
}

void inspect_board(Ui& ui, const Scene<Game>& scene, Rect board) {
    for (const Cell cell : scene.visible.position.marks().cells()) {
        const Rect rect = rect_of(board, cell);
        // On the board's rim.
        const TextStyle style = TextStyle{on_tiles().on_colour, size::tiny_text}.bold().centred();
        if (cell.y == 0) {
            ui.paint.text({rect.x, board.y, rect.width, rect.y - board.y}, std::to_string(cell.x),
                          style);
        }
        if (cell.x == 0) {
            ui.paint.text({board.x, rect.y, rect.x - board.x, rect.height}, std::to_string(cell.y),
                          style);
        }
        if (rect.contains(ui.pointer())) {
            scene.point_at(cell);
        }
    }
}

}  // namespace

Rect rect_of(Rect board, Cell cell) {
    const float gap = board.width / 40;
    return board.inset(1.4F * gap).row(cell.y, 3, gap).column(cell.x, 3, gap);
}

void draw_overlays(Ui& ui, const Scene<Game>& scene, Rect board) {
    if (const Game::Analysis* threats = scene.analysis()) {
        for (const Threat& threat : *threats) {
            threat_tag(ui, threat, board);
        }
    }
    if (const Game::Solution* values = scene.solution()) {
        for (const ValuedMove& move : *values) {
            answer(ui, move, scene.visible.position.to_move(), rect_of(board, move.cell));
        }
    }
    if (scene.inspecting) {
        inspect_board(ui, scene, board);
    }
    for (const Highlight& highlight : scene.highlights) {
        const Rect rect = rect_of(board, highlight.cell);
        draw_highlight(ui, highlight, rect, rect.width / 6);
    }
}

std::string overlays_in_words(const Ui& ui, const Scene<Game>& scene, Cell cell) {
    std::vector parts{mark_in_words(ui, scene.highlights, cell)};
    if (const Game::Solution* values = scene.solution()) {
        if (const auto move = std::ranges::find(*values, cell, &ValuedMove::cell);
            move != values->end()) {
            parts.push_back(verdict_of(ui, *move, scene.visible.position.to_move()) + ' ' +
                            ui.say(words::in_moves, move->moves));
        }
    }
    if (const Game::Analysis* threats = scene.analysis()) {
        for (const Threat& threat : *threats) {
            if (threat.cell == cell) {
                parts.push_back(
                    ui.say(words::threats[static_cast<int>(threat.kind)], mark_names[threat.side]));
            }
        }
    }
    return spoken_list(parts);
}

Legend legend_of(const Ui& ui, const Scene<Game>& scene) {
    Legend legend;
    if (scene.revealing) {
        legend.push_back({swatch(on_tiles().card, on_tiles().good, ui.say(Label{"Aa", "가"})),
                          ui.say(words::answers_key)});
    }
    if (scene.analysing) {
        const Colour colour = mix(colour_of(Side::first), rgb(0x000000), 0.2F);
        legend.push_back(
            {swatch(colour, on_tiles().on_colour, "O"), ui.say(words::threat_keys[0])});
        legend.push_back({swatch(on_tiles().card, colour, "O"), ui.say(words::threat_keys[1])});
    }
    return legend;
}

}  // namespace noripan::tictactoe
