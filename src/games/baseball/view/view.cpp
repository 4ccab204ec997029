#include "games/baseball/view/view.hpp"

#include <utility>

#include "base/unicode.hpp"
#include "games/baseball/text/coach.hpp"
#include "games/baseball/text/game.hpp"
#include "games/baseball/view/cards.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::baseball {
namespace {

using namespace ui;
using Tone = Message::Tone;

constexpr float widest_board = 620;
constexpr float widest_duel = 820;
/// Enough to show that a guess is too long, and few enough to fit the row.
constexpr std::size_t longest_entry = 6;

/// These keys come as text too, H also as the jamo that a Korean keyboard has there.
bool is_command(std::string_view typed) {
    return typed == " " || typed == "h" || typed == "H" || typed == "p" || typed == "P" ||
           typed == "ㅗ";
}

Message duel_prompt(const Ui& ui, const Visible& game, Seats<Level> seats) {
    const std::string name = side_name(ui.language, seats, game.to_move);
    if (game.awaits_secret) {
        return {Tone::news,
                seats.computer ? ui.say(words::set_own_secret) : ui.say(words::set_secret, name)};
    }
    if (game.to_move == Side::first) {
        return {Tone::turn,
                seats.computer ? ui.say(words::your_guess) : ui.say(words::to_guess, name)};
    }
    const bool must_hit = game.sheets.first.tries.back().score.strikes == game.rules.digits;
    return {Tone::turn, ui.say(must_hit ? words::last_chance : words::to_guess, name)};
}

Message own_message(const Ui& ui, const Scene<Game>& scene) {
    const Visible& game = scene.visible;
    if (game.outcome.over()) {
        return {scene.outcome.status == Status::lost ? Tone::failure : Tone::success,
                describe_end(ui.language, game, scene.setup.seats)};
    }
    if (scene.hint() != nullptr && !game.awaits_secret) {
        return {Tone::news, describe(ui.language, *scene.hint())};
    }
    if (game.rules.mode == Mode::duel) {
        return duel_prompt(ui, game, scene.setup.seats);
    }
    if (!game.sheets.first.tries.empty()) {
        return {};
    }
    // The card with the house rules may be folded away.
    const Zero zero = game.rules.zero;
    const std::string rule = zero == Zero::anywhere
                                 ? ""
                                 : " (" + ui.say(words::zero_rules[static_cast<int>(zero)]) + ')';
    return {Tone::prompt, ui.say(words::first_move, game.rules.digits) + rule};
}

}  // namespace

void View::icon(const Painter& paint, Rect square, Colour colour) {
    const float radius = square.width / 2;
    const float pen = icon::pen(square);
    paint.ring(square.centre(), radius, colour, pen);
    paint.arc(square.at(-0.16F, 0.5F), radius, -0.125F, 0.125F, colour, pen);
    paint.arc(square.at(1.16F, 0.5F), radius, 0.375F, 0.625F, colour, pen);
}

void View::board(Ui& ui, const Scene<Game>& scene, Rect area) {
    const Visible& game = scene.visible;
    const bool duel = scene.setup.rules.mode == Mode::duel;
    area = area.centred(std::min(area.width, duel ? widest_duel : widest_board), area.height);
    if (scene.setup.rules.mode == Mode::helper) {
        helper_.draw(ui, scene, area);
        return;
    }
    follow_game(ui, scene);
    follow_keys(ui, scene);
    const bool roomy = area.height > 540 && area.width > 560;
    const bool typing = !ui.read_only && !game.outcome.over();
    if (typing) {
        keypad(ui, scene, area.cut_bottom(roomy ? 104 : 70, 6));
    }
    if (!game.outcome.over() && !game.awaits_secret) {
        memo_pad_.draw(ui, scene, area.cut_bottom(roomy ? 38 : 30, 4));
    }
    const Message own = own_message(ui, scene);
    message(ui, area.cut_bottom(size::message, 4),
            entry_edited_ ? own : own.with_refusal(scene.refusal_text));

    // A secret is typed into the board of the side that will hunt it.
    const Side typed_into = game.awaits_secret ? opponent(game.to_move) : game.to_move;
    const int boards = duel ? 2 : 1;
    for (int place = 0; place < boards; ++place) {
        const auto side = static_cast<Side>(place);
        const bool has_entry = typing && side == typed_into && scene.turn == Turn::person;
        scoreboards_[place].draw(
            ui, scene, side, area.column(place, boards, size::gap),
            has_entry ? std::optional<std::u32string_view>(entry_) : std::nullopt);
    }
    if (typing && !ui.screen.caret) {
        // Digits typed while the computer thinks are kept for the next turn.
        ui.screen.caret = ui.paint.to_pixels(area);
    }
}

/// Empties the entry after each turn, and offers a hint in it.
void View::follow_game(const Ui& ui, const Scene<Game>& scene) {
    const Visible& game = scene.visible;
    const Side side = game.in_hand();
    if (const std::tuple turn(game.sheets[side].tries.size(), side, game.awaits_secret);
        std::exchange(seen_turn_, turn) != turn) {
        entry_.clear();
    }
    if (scene.hint() != nullptr && !game.awaits_secret &&
        (std::exchange(seen_hint_, scene.position) != scene.position || ui.pressed(Key{'h'}))) {
        entry_ = to_code_points(scene.hint()->guess);
    }
}

void View::keypad(Ui& ui, const Scene<Game>& scene, Rect area) {
    const float gap = area.height > 100 ? size::gap : 6;
    const Rect actions = area.cut_right(area.width * 0.22F, gap);
    for (int digit = 0; digit < 10; ++digit) {
        const std::string label = std::to_string(digit);
        const float text_size = area.height > 100 ? size::title_text : size::heading_text;
        if (button(ui, "baseball/key/" + label,
                   area.row(digit / 5, 2, gap).column(digit % 5, 5, gap), label,
                   {.text_size = text_size})) {
            type(label);
        }
    }
    if (button(ui, "baseball/erase", actions.row(0, 2, gap), ui.say(words::erase))) {
        erase_last();
    }
    if (button(ui, "baseball/pitch", actions.row(1, 2, gap),
               ui.say(scene.visible.awaits_secret ? words::set : words::pitch),
               {.primary = true})) {
        pitch(scene);
    }
}

void View::follow_keys(Ui& ui, const Scene<Game>& scene) {
    if (ui.focus.on_board() && ui.pressed(Key::enter)) {
        pitch(scene);
    }
    if (scene.visible.outcome.over()) {
        return;
    }
    if (const auto* typed = ui.event_as<TextTyped>();
        typed != nullptr && !is_command(typed->text)) {
        type(typed->text);
        ui.focus.return_to_board();
    } else if (const auto* composed = ui.event_as<TextComposed>();
               composed != nullptr && composed->text == "ㅗ") {
        ui.host.reset_input_method();
        scene.ask_hint();
    } else if (ui.pressed(Key{'v'}, {.ctrl = true})) {
        // Several lines are a saved game, which the shell opens.
        if (const std::string pasted = ui.host.clipboard(); !has_several_lines(pasted)) {
            type(pasted);
        }
    } else if (ui.pressed_or_repeated(Key::backspace)) {
        erase_last();
    } else if (ui.pressed(Key::erase)) {
        entry_.clear();
        entry_edited_ = true;
    }
}

void View::type(std::string_view text) {
    entry_ += to_code_points(tidy_digits(text));
    entry_.resize(std::min(entry_.size(), longest_entry));
    entry_edited_ = true;
}

void View::erase_last() {
    if (!entry_.empty()) {
        entry_.pop_back();
    }
    entry_edited_ = true;
}

void View::pitch(const Scene<Game>& scene) {
    scene.play(scene.visible.awaits_secret ? Move(Secret{to_utf8(entry_)})
                                           : Guess{to_utf8(entry_)});
    entry_edited_ = false;
}

void View::cards(Ui& ui, const Scene<Game>& scene, Column& column) {
    if (scene.setup.rules.has_house_rules()) {
        rules_card(ui, scene, column);
    } else {
        scoring_card(ui, column);
    }
}

void View::analysis_card(Ui& ui, const Scene<Game>& scene, Column& column) {
    possibilities_card(ui, scene, column, list_page_);
}

}  // namespace noripan::baseball
