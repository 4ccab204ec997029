#include "games/baseball/view/view.hpp"

#include <utility>

#include "base/unicode.hpp"
#include "games/baseball/text/coach.hpp"
#include "games/baseball/text/course.hpp"
#include "games/baseball/text/game.hpp"
#include "games/baseball/text/speech.hpp"
#include "games/baseball/view/cards.hpp"
#include "games/baseball/view/ending.hpp"
#include "games/baseball/view/rows.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/legend.hpp"

namespace noripan::baseball {
namespace {

using namespace ui;
using Tone = Message::Tone;

constexpr float widest_board = 1120;
constexpr float widest_helper = 860;
constexpr float tallest_board = 820;
/// Enough to show that a guess is too long, and few enough to fit the row.
constexpr std::size_t longest_entry = 6;

/// These keys come as text too, H also as the jamo that a Korean keyboard has there.
bool is_command(const Ui& ui, std::string_view typed) {
    const std::string_view letters = ui.listening ? " hHpPsnlb" : " hHpP";
    return typed == "ㅗ" || (typed.size() == 1 && letters.find(typed) != std::string_view::npos);
}

Message duel_prompt(const Ui& ui, const Scene<Game>& scene) {
    const Visible& game = scene.visible;
    const std::string& name = scene.seats[number_of(game.to_move)].name;
    const bool is_own_turn = scene.viewer == game.to_move;
    if (game.awaits_secret && scene.turn == Turn::computer) {
        return {Tone::turn, ui.say(words::chooses_secret, name)};
    }
    if (game.awaits_secret) {
        return {Tone::news, is_own_turn
                                ? ui.say(words::set_own_secret,
                                         scene.seats[number_of(opponent(game.to_move))].name)
                                : ui.say(words::set_secret, name)};
    }
    if (game.to_move == Side::first) {
        return {Tone::turn,
                is_own_turn ? ui.say(words::your_guess) : ui.say(words::to_guess, name)};
    }
    const bool must_hit = game.sheets.first.tries.back().score.strikes == game.rules.digits;
    return {Tone::turn, is_own_turn && !must_hit
                            ? ui.say(words::your_guess)
                            : ui.say(must_hit ? words::last_chance : words::to_guess, name)};
}

Message own_message(const Ui& ui, const Scene<Game>& scene) {
    const Visible& game = scene.visible;
    if (scene.hint() != nullptr && !game.awaits_secret) {
        return {Tone::news, explain(ui.language, *scene.hint())};
    }
    if (const Advice* advice = scene.nudge()) {
        // With one secret left, the deduction would be the answer.
        return {Tone::news, advice->candidates > 1
                                ? ui.say(text::nudge, describe(ui.language, advice->deduction))
                                : scene.nudge_text};
    }
    if (game.rules.mode == Mode::duel) {
        return duel_prompt(ui, scene);
    }
    if (!game.sheets.first.tries.empty()) {
        return {};
    }
    const Zero zero = game.rules.zero;
    const std::string rule = zero == Zero::anywhere
                                 ? ""
                                 : " (" + ui.say(words::zero_rules[static_cast<int>(zero)]) + ')';
    return {Tone::prompt, ui.say(words::first_move, game.rules.digits) + rule};
}

Legend legend_of(const Ui& ui, const Scene<Game>& scene) {
    const Theme park = ballpark(ui.theme);
    const auto call = [&](Colour colour, float slant) {
        return [=](Ui& on, Rect square) {
            swatch(park.card)(on, square);
            on.paint.stroke({square.at(0.5F - slant, 0.8F), square.at(0.5F + slant, 0.2F)}, colour,
                            2.5F);
        };
    };
    Legend legend;
    if (scene.revealing) {
        legend = {{swatch(park.background, park.warning, "7"), ui.say(words::secret)},
                  {call(park.good, 0.25F), ui.say(words::ball_line)},
                  {call(park.warning, 0), ui.say(words::strike_line)}};
    }
    if (scene.analysing) {
        legend.push_back(
            {swatch(mix(ui.theme.background, ui.theme.accent, 0.3F), ui.theme.text, "50"),
             ui.say(words::chance_key)});
    }
    return legend;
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
    legend_strip(ui, area, legend_of(ui, scene));
    const bool duel = scene.setup.rules.mode == Mode::duel;
    const bool helper = scene.setup.rules.mode == Mode::helper;
    area =
        area.centred(std::min(area.width, helper || (game.outcome.over() && !duel) ? widest_helper
                                                                                   : widest_board),
                     std::min(area.height, tallest_board));
    if (helper) {
        helper_.draw(ui, scene, area);
        return;
    }
    follow_game(ui, scene);
    follow_keys(ui, scene);

    const bool typing = !ui.read_only && !game.outcome.over();
    if (game.outcome.over()) {
        announce_ending(ui.language, scene, area);
    } else {
        controls(ui, scene, area);
    }

    // A secret is typed into the board of the side that will hunt it.
    const Side typed_into = game.awaits_secret ? opponent(game.to_move) : game.to_move;
    const int boards = duel ? 2 : 1;
    for (int place = 0; place < boards; ++place) {
        const auto side = static_cast<Side>(place);
        const bool has_entry = typing && side == typed_into && scene.turn == Turn::person;
        ui.with_theme(ballpark(ui.theme), [&] {
            scoreboards_[place].draw(
                ui, scene, side, area.column(place, boards, size::gap),
                has_entry ? std::optional<std::u32string_view>(entry_) : std::nullopt);
        });
    }
    if (typing) {
        serve_reader(ui);
    }
    if (typing && !ui.screen.caret) {
        // Digits typed while the computer thinks are kept for the next turn.
        ui.screen.caret = ui.paint.to_pixels(area);
    }
}

void View::exercise(Ui& ui, const Scene<Game>& scene, const Exercise<Game>& exercise, Rect area) {
    const Task::Goal goal = exercise.task.goal;
    const bool marks_digits = goal == Task::Goal::out || goal == Task::Goal::in;
    area = area.centred(std::min(area.width, widest_helper), std::min(area.height, 480.0F));
    // A picture has no room for keys.
    if (area.height > 300) {
        Rect keys = area.width > 640 ? area.cut_right(252, 12) : area.cut_bottom(76, 4);
        keys.height = std::min(keys.height, 300.0F);
        if (marks_digits) {
            mark_digits(ui, scene, keys);
        } else {
            follow_keys(ui, scene);
            follow_keypad(ui, scene, keys);
        }
    }
    // A note or a refusal leaves what has been typed.
    if (std::exchange(seen_position_, scene.position) != scene.position && !entry_edited_ &&
        scene.refusal_text.empty()) {
        entry_.clear();
    }
    Scene<Game> shown = scene;
    shown.revealed = goal == Task::Goal::score ? &exercise.state : nullptr;
    ui.with_theme(ballpark(ui.theme), [&] {
        scoreboards_[0].draw(ui, shown, Side::first, area,
                             marks_digits || ui.read_only
                                 ? std::nullopt
                                 : std::optional<std::u32string_view>(entry_));
    });
    if (!ui.read_only) {
        serve_reader(ui);
    }
}

void View::serve_reader(Ui& ui) const {
    ui.tell("keys", ui.say(spoken::keys), News::Kind::advice);
    if (keypad_.cursor_shown()) {
        ui.put_cursor_on(keypad_.id_at_cursor());
    }
    if (std::ranges::any_of(std::array{Ask::state, Ask::line, Ask::board},
                            [&](Ask ask) { return ui.asks(ask); })) {
        // It may have begun a syllable with that key.
        ui.host.reset_input_method();
    }
}

/// A digit's key, on the screen or the keyboard, is the whole move.
void View::mark_digits(Ui& ui, const Scene<Game>& scene, Rect keys) {
    std::optional<int> digit = keypad_.draw(ui, scene, keys, Keypad::Keys::digits).digit;
    if (const auto* typed = ui.event_as<TextTyped>()) {
        digit = parse_count(tidy_digits(typed->text));
    }
    if ((ui.listening || keypad_.cursor_shown()) && BoardCursor::pressed(ui, Key::enter)) {
        digit = keypad_.digit_at_cursor();
    }
    if (digit && *digit < 10) {
        scene.play(Note{*digit});
    }
    ui.screen.caret = ui.paint.to_pixels(keys);
    ui.put_cursor_on(keypad_.id_at_cursor());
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
        (std::exchange(seen_position_, scene.position) != scene.position || ui.pressed(Key{'h'}))) {
        entry_ = to_code_points(scene.hint()->guess);
    }
}

void View::controls(Ui& ui, const Scene<Game>& scene, Rect& area) {
    const bool duel = scene.setup.rules.mode == Mode::duel;
    Rect keys;
    Rect said;
    if (area.width < (duel ? 760.0F : 520.0F)) {
        keys = area.cut_bottom(area.height > 500 ? 104 : 72, 4);
        said = area.cut_bottom(size::message, 4);
    } else {
        Rect side =
            area.cut_right(std::clamp(area.width * (duel ? 0.28F : 0.32F), 196.0F, 340.0F), 12);
        keys = side.cut_top(std::min(side.width * 1.15F, side.height - 96), size::gap);
        if (side.height > 190 && side.width > 230) {
            const Rect foot = side.cut_bottom(100, size::gap);
            Column column{foot.x, foot.y, foot.width};
            scoring_card(ui, column);
        }
        said = side;
    }
    follow_keypad(ui, scene, keys);
    const Message own = scene.highlights.empty() ? own_message(ui, scene) : Message{};
    message(ui, said, entry_edited_ ? own : own.with_refusal(scene.refusal_text));
}

void View::follow_keypad(Ui& ui, const Scene<Game>& scene, Rect keys) {
    const auto [digit, erase, pitches] = keypad_.draw(ui, scene, keys);
    if (digit) {
        type(std::to_string(*digit));
    } else if (erase) {
        erase_last();
    } else if (pitches) {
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
        typed != nullptr && !is_command(ui, typed->text)) {
        type(typed->text);
        ui.focus.return_to_board();
        if (ui.listening) {
            keypad_.hide_cursor();
        }
    } else if (ui.reader_does(ReaderActed::Deed::fill, entry_id) && !ui.read_only) {
        entry_.clear();
        type(ui.event_as<ReaderActed>()->text);
    } else if (ui.reader_does(ReaderActed::Deed::focus, entry_id)) {
        ui.focus.return_to_board();

    } else if (const auto* composed = ui.event_as<TextComposed>();
               composed != nullptr && composed->text == "ㅗ") {
        ui.host.reset_input_method();
        scene.ask_hint({});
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

std::string View::options(Ui& ui, Setup& draft, std::string_view /*preset*/, Column& column) {
    if (draft.rules.has_house_rules()) {
        house_rules(ui, draft.rules, column);
    }
    return {};
}

void View::analysis_card(Ui& ui, const Scene<Game>& scene, Column& column) {
    possibilities_card(ui, scene, column, list_page_);
}

}  // namespace noripan::baseball
