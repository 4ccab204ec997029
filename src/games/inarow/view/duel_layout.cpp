#include "games/inarow/view/duel_layout.hpp"

#include "games/inarow/text/duel.hpp"
#include "toolkit/paint/portraits.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::inarow {
namespace {

using namespace ui;

void plaque_clock(Ui& ui, Rect place, const Plaque& side, float text_size) {
    const Colour colour = side.to_move ? ui.theme.text : ui.theme.dim;
    ui.paint.text(
        place, side.clock,
        TextStyle{side.short_of_time ? ui.theme.bad : colour, text_size}.bold().centred());
}

/// The player's face, with their piece at its chin.
void face_with_piece(const Ui& ui, Rect square, const Plaque& side) {
    draw_portrait(ui.paint, square, side.seat.face, side.seat.feeling);
    const float piece = std::max(square.width * 0.4F, 18.0F);
    side.draw_piece(Rect::around(square.at(0.92F, 0.82F), piece, piece));
}

void speech_bubble(Ui& ui, Rect plaque, const std::string& words) {
    const TextStyle style = TextStyle{ui.theme.background, size::small_text}.bold().centred();
    const auto lines = static_cast<float>(ui.paint.wrap(words, plaque.width - 16, style).size());
    const float height = lines * style.line_height() + 14;
    const Rect bubble{plaque.x, plaque.y - height - 4, plaque.width, height};
    const Point foot = bubble.at(0.5F, 1);
    ui.paint.fill(bubble, ui.theme.text, size::card_corner);
    ui.paint.triangle(foot - Point{8, 1}, foot + Point{8, -1}, foot + Point{0, 11}, ui.theme.text);
    centred_paragraph(ui, bubble.inset(8, 0), words, style);
    ui.report("ending/words", bubble, words);
}

/// Returns where the score stands.
Rect upright_plaque(Ui& ui, Rect area, const Plaque& side, int wins, int draws) {
    const TextStyle small = TextStyle{ui.theme.dim, size::small_text}.centred();
    area = area.inset(6, size::padding);
    const float face = std::min(area.width - 24, 96.0F);
    face_with_piece(ui, area.cut_top(face, size::gap).centred(face, face), side);
    ui.paint.text(area.cut_top(26), side.seat.name,
                  TextStyle{ui.theme.text, size::heading_text}.bold().centred());
    ui.paint.text(area.cut_top(20), side.note, small);
    if (!side.clock.empty()) {
        plaque_clock(ui, area.cut_top(area.height - 16), side, size::title_text);
        ui.paint.text(area, ui.read_only ? "" : ui.say(duel_words::wins, wins), small);
    } else if (!ui.read_only) {
        ui.paint.text(area.cut_bottom(16), draws > 0 ? ui.say(duel_words::draws, draws) : "",
                      small);
        ui.paint.text(area, ui.say(duel_words::wins, wins),
                      TextStyle{ui.theme.text, size::title_text}.bold().centred());
    }
    return area;
}

Rect flat_plaque(Ui& ui, Rect area, const Plaque& side, int wins) {
    area = area.inset(size::gap, 6);
    face_with_piece(ui, area.cut_left(area.height, size::padding), side);
    // There is no room for both a clock and the score.
    const Rect score = area.cut_right(side.clock.empty() ? 28 : std::min(64.0F, area.width / 2));
    ui.paint.text(score, ui.read_only || !side.clock.empty() ? "" : std::to_string(wins),
                  TextStyle{ui.theme.text, size::heading_text}.bold().flush_right());
    if (!side.clock.empty()) {
        plaque_clock(ui, score, side, size::body_text);
    }
    ui.paint.text(area, side.seat.name, TextStyle{ui.theme.text}.bold());
    return score;
}

}  // namespace

DuelLayout::DuelLayout(Rect area, float largest_board, float foot) {
    constexpr float gap = 6;
    constexpr float narrowest_plaque = 104;
    constexpr float flat_height = 40;
    const float above = Announcement::height + gap;
    float side = std::min({area.width, area.height - above - foot, largest_board});
    const float beside = (area.width - side) / 2 - size::padding;
    const float below = beside < narrowest_plaque ? flat_height + gap : 0;
    side = std::min(side, area.height - above - foot - below);

    area = area.centred(area.width, above + side + foot + below);
    strip = area.cut_top(Announcement::height, gap)
                .centred(std::min(std::max(side, 860.0F), area.width), Announcement::height);
    board = area.cut_top(side).centred(side, side);
    caption = area.cut_top(foot, gap);
    for (int place = 0; place < 2; ++place) {
        const float width = std::min(beside, 190.0F);
        const float away = (side + width) / 2 + std::min(beside - width + size::padding, 32.0F);
        plaques[place] =
            below > 0
                ? area.centred(std::min(area.width, 560.0F), flat_height).column(place, 2, gap)
                : board.centred(width, std::min(width + 110, 240.0F))
                      .moved({place == 0 ? -away : away, 0});
    }
}

void draw_plaques(Ui& ui, const Stage& stage, std::string_view game, const DuelLayout& layout,
                  const std::array<Plaque, 2>& sides) {
    const Tally& tally = stage.tally;
    for (int place = 0; const Plaque& side : sides) {
        const int wins = place == 0 ? tally.first_wins : tally.second_wins;
        const Rect area = layout.plaques[place++];
        const std::string id = fmt::format("{}/player/{}", game, side.id);
        const Interaction interaction =
            ui.pointer_target(id, area, side.seat.name, {.enabled = !stage.in_room});
        if (interaction.clicked) {
            stage.open_start_card();
        }

        if (!side.clock.empty()) {
            ui.report(fmt::format("{}/clock/{}", game, side.id), area, side.clock);
            if (ui.asks(Ask::state)) {
                ui.speak(side.seat.name + " " + side.clock);
            }
        }
        ui.paint.fill(area, under_pointer(ui, ui.theme.card, interaction), size::card_corner);
        if (side.to_move || ui.theme.outlines_cards) {
            ui.paint.outline(area, side.to_move ? ui.theme.accent : ui.theme.line,
                             size::card_corner, side.to_move ? 3 : 1);
        }
        if (!side.seat.parting_words.empty() && area.height > 100 && layout.board.height > 400) {
            speech_bubble(ui, area, side.seat.parting_words);
            stage.output->has_spoken = true;
        }
        const Rect score = area.height > 100 ? upright_plaque(ui, area, side, wins, tally.draws)
                                             : flat_plaque(ui, area, side, wins);
        if (!ui.read_only) {
            if (!stage.in_room) {
                ui.explain(area, ui.say(duel_words::change_players));
            }
            ui.report(fmt::format("{}/score/{}", game, side.id), score, std::to_string(wins));
            ui.report(fmt::format("{}/score/draws", game), score, std::to_string(tally.draws));
        }
    }
}

}  // namespace noripan::inarow
