#include "games/mines/view/view.hpp"

#include "base/unicode.hpp"
#include "games/mines/text/figures.hpp"
#include "games/mines/text/game.hpp"
#include "games/mines/text/solver.hpp"
#include "games/mines/view/advice.hpp"
#include "games/mines/view/result.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/text_field.hpp"

namespace noripan::mines {
namespace {

using namespace ui;
using namespace std::chrono_literals;
using Tone = Message::Tone;

constexpr float status_height = 28;

Message before_first_click(const Ui& ui, const Scene<Game>& scene) {
    if (scene.setup.origin != Origin::dealt) {
        return {Tone::prompt, ui.say(words::known_board)};
    }
    if (scene.visible.deal_failed) {
        return {Tone::refusal, ui.say(words::no_layout)};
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

void dealing_card(Ui& ui, const Scene<Game>& scene, Column& column) {
    card(ui, column, ui.say(words::dealing_rules), [&](Column& body) {
        Setup setup = scene.setup;
        setup.no_guess = setup.no_guess != toggle(ui, "mines/no-guess", body.take(28, 2),
                                                  ui.say(words::no_guess), setup.no_guess);
        if (!scene.setup.no_guess) {
            const int rule = static_cast<int>(setup.first_click);
            setup.first_click = static_cast<FirstClick>(
                radio_list(ui, "mines/first-click", body.take(3 * 26, 2),
                           choices(ui, first_click_names.words, words::first_click_rules), rule)
                    .value_or(rule));
        }
        paragraph(ui, body, ui.say(words::first_click_note), {ui.theme.dim, size::small_text});
        if (setup != scene.setup) {
            scene.start(setup);
        }
    });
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

float View::min_width(const Setup& setup, float height) {
    const GridSize board = setup.board.size;
    const float room = height - status_height - size::message;
    const float pitch = std::clamp(room / static_cast<float>(board.height), 14.0F, 20.0F);
    return std::min(pitch * static_cast<float>(board.width), 620.0F);
}

void View::board(Ui& ui, const Scene<Game>& scene, Rect area) {
    if (Game::preset_of(scene.setup) == custom_preset && !ui.read_only) {
        custom_form(ui, scene, area.cut_top(size::control, 4));
    }
    area.cut_top(status_height);
    // A hint needs more lines where they are short.
    const float message_height =
        size::message * (area.width < 420 ? 2 : (area.width < 600 ? 1.45F : 1));
    area.cut_bottom(message_height + 4);
    const Rect field = field_.draw(ui, scene, area);
    const float status_width = std::min(std::max(field.width, 300.0F), area.width);
    status_line(ui, scene,
                {field.centre().x - status_width / 2, field.y - status_height - 2, status_width,
                 status_height});
    if (!ui.read_only && !scene.visible.position_only) {
        autopilot_.drive(ui, scene);
    }
    const float below = std::min(field.bottom() + 12, area.bottom() + 4);
    ui::message(ui, {area.x, below, area.width, message_height}, message(ui, scene));
}

void View::status_line(Ui& ui, const Scene<Game>& scene, Rect line) {
    const TextStyle style = TextStyle{ui.theme.text, size::heading_text}.bold();
    const std::string left = ui.say(words::mines_left, scene.visible.mines_left);
    const Rect counter = line.cut_left(ui.paint.width_of(left, style) + 1, size::gap);
    ui.paint.text(counter, left, style);
    ui.report("mines/left", counter, std::to_string(scene.visible.mines_left));

    // Whole seconds while the game runs, so that the window can sleep between them.
    const Millis time = scene.clock.elapsed(ui.now);
    const std::string shown =
        scene.visible.outcome.over() || scene.playback
            ? ui.say(words::exact_seconds, std::chrono::duration<double>(time).count())
            : ui.say(words::seconds, time / 1s);
    const Rect clock = line.cut_right(
        std::max(ui.paint.width_of(shown, style) + 1, scene.playback ? 84.0F : 60.0F), size::gap);
    ui.paint.text(clock, shown, style.flush_right());
    ui.report("mines/clock", clock, shown);
    if (scene.clock.running()) {
        ui.redraw_at(ui.now + 1s - time % 1s);
    }

    line = line.inset(0, 1);
    field_.tools(ui, scene, line);
    // The cards may be folded away.
    if (const auto figures = shown_figures(scene)) {
        const TextStyle small = TextStyle{ui.theme.dim, size::small_text}.centred();
        if (const std::string text = headline(ui.language, *figures);
            ui.paint.width_of(text, small) < line.width) {
            ui.paint.text(line, text, small);
        }
    }
}

void View::custom_form(Ui& ui, const Scene<Game>& scene, Rect row) {
    constexpr std::array<std::string_view, 3> ids{"width", "height", "mines"};
    constexpr std::array labels{words::width, words::height, words::mine_count};
    if (!form_) {
        const auto [size, mines] = scene.setup.board;
        form_ = Form{.fields = {std::to_string(size.width), std::to_string(size.height),
                                std::to_string(mines)}};
    }
    row = row.centred(std::min(row.width, 480.0F), row.height - 4);
    const Rect start = row.cut_right(row.width * 0.15F, 6);

    bool submitted = false;
    std::array<std::optional<int>, 3> numbers;
    for (int i = 0; i < 3; ++i) {
        const TextStyle style{ui.theme.dim, size::small_text};
        const std::string label = ui.say(labels[i]);
        Rect slot = row.column(i, 3, 6);
        ui.paint.text(slot.cut_left(ui.paint.width_of(label, style), 4), label, style);
        std::string& typed = form_->fields[i];
        numbers[i] = parse_count(without_spaces(fold_look_alikes(typed)));
        submitted |= text_field(ui, fmt::format("mines/custom/{}", ids[i]), slot, typed,
                                {.faulty = !numbers[i]});
    }
    submitted |= button(ui, "mines/custom/start", start, ui.say(words::start));

    const auto [width, height, mines] = numbers;
    if (width && height && mines) {
        form_->unreadable_at.reset();
        if (submitted) {
            scene.start(
                {{{*width, *height}, *mines}, scene.setup.first_click, scene.setup.no_guess});
        }
    } else if (submitted) {
        form_->unreadable_at = scene.position;
    }
}

Message View::own_message(const Ui& ui, const Scene<Game>& scene) const {
    const Visible& game = scene.visible;
    if (game.outcome.status == Status::won) {
        return {Tone::success, ui.say(words::won)};
    }
    if (game.outcome.status == Status::lost) {
        const Review* review = scene.review();
        return {Tone::failure, review != nullptr ? describe(ui.language, review->fatal.value())
                                                 : ui.say(words::lost)};
    }
    if (const Gamble* gamble = coming_gamble(scene)) {
        return {Tone::news, describe(ui.language, *gamble)};
    }
    if (autopilot_.racing()) {
        return {};
    }
    if (scene.hint() != nullptr) {
        return {Tone::news, describe(ui.language, *scene.hint(), game)};
    }
    if (scene.awaits_hint || scene.turn == Turn::dealer) {
        return {Tone::prompt, ui.say(scene.awaits_hint ? text::thinking : words::dealing)};
    }
    if (!game.begun && !game.position_only) {
        return before_first_click(ui, scene);
    }
    const Odds* odds = shown_odds(scene);
    if (odds != nullptr && !odds->exact) {
        return {Tone::refusal, ui.say(words::odds_estimated)};
    }
    if (const auto cell = field_.cell_of_interest();
        odds != nullptr && cell && !is_number(game.faces[*cell])) {
        return {Tone::prompt, ui.say(words::risk_here, percent(odds->risks[*cell]))};
    }
    return game.position_only ? Message{Tone::prompt, ui.say(words::position_only)} : Message{};
}

Message View::message(const Ui& ui, const Scene<Game>& scene) const {
    if (form_ && form_->unreadable_at == scene.position) {
        return {Tone::refusal, ui.say(words::whole_numbers, max_side)};
    }
    return own_message(ui, scene).with_refusal(scene.refusal_text);
}

void View::cards(Ui& ui, const Scene<Game>& scene, Column& column) {
    if (scene.analysing) {
        odds_card(ui, scene, column);
    }
    if (!scene.visible.outcome.over() && !scene.visible.position_only) {
        autopilot_.card(ui, scene, column);
    }
    dealing_card(ui, scene, column);
}

}  // namespace noripan::mines
