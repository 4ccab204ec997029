#include "games/mines/view/view.hpp"

#include "base/unicode.hpp"
#include "games/mines/text/figures.hpp"
#include "games/mines/text/game.hpp"
#include "games/mines/text/solver.hpp"
#include "games/mines/text/speed.hpp"
#include "games/mines/view/advice.hpp"
#include "games/mines/view/counters.hpp"
#include "games/mines/view/odds.hpp"
#include "games/mines/view/result.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/text_field.hpp"

namespace noripan::mines {
namespace {

using namespace ui;
using Tone = Message::Tone;

/// A strip this wide has room for a message between the counter and the clock.
constexpr float wide_strip = 800;

/// The height of the row under the board. None where the cells need it more, and the strip has
/// room.
float message_row_for(GridSize board, Rect area) {
    // A hint needs more lines where they are short.
    const float height = 4 + size::message * (area.width < 420 ? 1.45F : 1);
    const float pitch = (area.height - height) / static_cast<float>(board.height);
    const bool costs_little =
        pitch >= std::min(area.width / static_cast<float>(board.width), 40.0F);
    return costs_little || area.width < wide_strip ? height : 0;
}

/// The width of the columns beside the board. None where they would cost the cells much.
float side_width_for(GridSize board, Rect area) {
    constexpr float width = 184;
    const float pitch = (area.height - Announcement::height) / static_cast<float>(board.height);
    return area.width > 820 && pitch > 16 &&
                   pitch * 0.92F * static_cast<float>(board.width) < area.width - 2 * width
               ? width
               : 0;
}

Message before_first_click(const Ui& ui, const Scene<Game>& scene) {
    if (scene.setup.origin != Origin::dealt) {
        return {Tone::prompt, ui.say(words::known_board)};
    }
    if (scene.visible.deal_failed) {
        return {Tone::refusal, no_layout_for(ui.language, scene.setup)};
    }
    if (scene.revealed != nullptr) {
        return {Tone::news, ui.say(words::not_laid)};
    }
    if (scene.analysing && scene.setup.promise() != FirstClick::unprotected) {
        return {Tone::news, ui.say(words::odds_not_yet)};
    }
    return {Tone::prompt,
            ui.say(scene.setup.no_guess ? words::no_guess_first_move : words::first_move)};
}

}  // namespace

void View::icon(const Painter& paint, Rect square, Colour colour) {
    for (const Point end :
         {Point{0.5F, 0.02F}, Point{0.02F, 0.5F}, Point{0.16F, 0.16F}, Point{0.16F, 0.84F}}) {
        paint.stroke({square.at(end.x, end.y), square.at(1 - end.x, 1 - end.y)}, colour,
                     icon::pen(square));
    }
    paint.disc(square.centre(), square.width * 0.32F, colour);
}

void View::board(Ui& ui, const Scene<Game>& scene, Rect area) {
    const float side = side_width_for(scene.setup.board.size, area);
    const Rect said =
        side > 0 ? between_counters(ui, scene, area, side) : under_counters(ui, scene, area);
    if (!ui.read_only && !scene.visible.position_only) {
        autopilot_.drive(ui, scene);
    }
    if (scene.visible.outcome.over()) {
        Announcement ending = announcement_of(ui.language, scene, shown_figures(scene),
                                              autopilot_.reached(scene.position));
        ending.place = said;
        scene.announce(ending);
        return;
    }
    const Message own = own_message(ui, scene).with_refusal(scene.refusal_text);
    // The panel may be closed.
    if (const auto figures = scene.playback ? shown_figures(scene) : std::nullopt;
        figures && own.text.empty()) {
        ui.paint.text(said, headline(ui.language, *figures), TextStyle{ui.theme.dim}.centred());
    }
    message(ui, said, own);
}

Rect View::between_counters(Ui& ui, const Scene<Game>& scene, Rect area, float side) {
    constexpr float gap = 20;
    area.cut_bottom(Announcement::height, 6);
    const Rect field = field_.draw(ui, scene, area.inset(side, 0));
    pace_line(ui, scene, field);
    Rect tools = counter_cards(ui, scene, {field.x - side, field.y, side - gap, field.height});
    field_.tools(ui, scene, tools, true);
    const float right = field_.is_zoomed() ? area.right() - side : field.right();
    legend_card(ui, {right + gap, field.y, side - gap, field.height},
                ui.say(scene.analysing ? words::odds : words::under_covers), legend_of(ui, scene));
    return {area.centred(std::min(area.width, 900.0F), 0).x, field.bottom() + 6,
            std::min(area.width, 900.0F), Announcement::height};
}

Rect View::under_counters(Ui& ui, const Scene<Game>& scene, Rect area) {
    constexpr float gap = 4;
    legend_strip(ui, area, legend_of(ui, scene));
    area.cut_top(Announcement::height, gap);
    const float message_height = message_row_for(scene.setup.board.size, area);
    area.cut_bottom(message_height);
    const Rect field = field_.draw(ui, scene, area);
    pace_line(ui, scene, field);
    const bool over = scene.visible.outcome.over();
    const float least = over ? 860 : (message_height > 0 ? 380 : wide_strip);
    const Rect strip =
        Rect::around({area.centre().x, field.y - gap - Announcement::height / 2},
                     std::min(std::max(field.width, least), area.width), Announcement::height);
    Rect line = strip.inset(0, 6);
    if (over) {
        // The banner stands in for both.
        ui.report("mines/left", strip.centred(8, 8), std::to_string(scene.visible.mines_left));
        ui.report("mines/clock", strip.centred(8, 8), clock_text(ui, scene));
    } else {
        mine_counter(ui, scene, line, strip.width > 420 ? size::title_text : size::heading_text);
        time_counter(ui, scene, line, strip.width > 420 ? size::title_text : size::heading_text);
    }
    line = line.inset(0, 4);
    field_.tools(ui, scene, line);
    if (!over) {
        counter_notes(ui, scene, line);
    }
    return over || message_height == 0
               ? Rect{line.x, strip.y, line.width, strip.height}
               : Rect{area.x, field.bottom() + 4, area.width, message_height - 4};
}

void View::exercise(Ui& ui, const Scene<Game>& scene, const Exercise<Game>& /*exercise*/,
                    Rect area) {
    constexpr float strip_height = 36;
    area.cut_top(strip_height, size::gap);
    const Rect field = field_.draw(ui, scene, area.inset(6));
    Rect line{field.x, field.y - size::gap - strip_height, area.right() - field.x, strip_height};
    mine_counter(ui, scene, line, size::heading_text);
    field_.tools(ui, scene, line);
}

std::string View::options(Ui& ui, Setup& draft, std::string_view preset, Column& column) {
    return options_.draw(ui, draft, preset == custom_preset, column);
}

Message View::own_message(const Ui& ui, const Scene<Game>& scene) const {
    const Visible& game = scene.visible;
    if (scene.looking_back) {
        return {};
    }
    const Gamble* gamble = coming_gamble(scene);
    std::string remarks = gamble != nullptr ? describe(ui.language, *gamble) : "";
    for (const SpeedTip& tip : coming_tips(scene)) {
        remarks += ' ' + describe(ui.language, tip);
    }
    if (!remarks.empty()) {
        return {Tone::news, std::string(trim(remarks))};
    }
    if (autopilot_.racing()) {
        return {};
    }
    if (scene.hint() != nullptr) {
        return {Tone::news, explain(ui.language, *scene.hint(), game)};
    }
    if (scene.nudge() != nullptr) {
        return {Tone::news, scene.nudge_text};
    }
    if (scene.awaits_hint || scene.turn == Turn::dealer) {
        return {Tone::prompt, ui.say(scene.awaits_hint ? text::thinking : words::dealing)};
    }
    if (!game.begun && !game.position_only) {
        return before_first_click(ui, scene);
    }
    if (scene.waiting && !scene.playback) {
        return {Tone::prompt, ui.say(words::clock_waits)};
    }
    const Odds* odds = shown_odds(scene);
    if (odds != nullptr && !odds->exact) {
        return {Tone::refusal, ui.say(words::odds_estimated)};
    }
    if (const auto cell = field_.cell_of_interest();
        odds != nullptr && cell && !is_number(game.faces[*cell])) {
        return {Tone::prompt, ui.say(words::risk_here, percent(odds->risks[*cell]))};
    }
    if (game.position_only) {
        return {Tone::prompt, ui.say(words::position_only)};
    }
    const bool is_new_player = !scene.best && scene.setup == Setup{};
    return field_.regions().key(ui, scene).value_or(
        is_new_player ? Message{Tone::prompt, ui.say(words::what_numbers_say)} : Message{});
}

void View::cards(Ui& ui, const Scene<Game>& scene, Column& column) {
    autopilot_.card(ui, scene, column);
}

}  // namespace noripan::mines
