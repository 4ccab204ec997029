#include "ui/baseball/view.hpp"

#include <cmath>
#include <utility>

#include "core/unicode.hpp"
#include "text/baseball.hpp"
#include "ui/baseball/rows.hpp"
#include "ui/controls.hpp"

namespace noripan::baseball {
namespace {

using namespace ui;
using Tone = Message::Tone;

constexpr float widest_board = 620;
/// Enough to show that a guess is too long, and few enough to fit the row.
constexpr std::size_t longest_entry = 6;

Message own_message(const Ui& ui, const Visible& game) {
    if (game.outcome.over()) {
        return {game.outcome.status == Status::won ? Tone::success : Tone::failure,
                describe_end(ui.language(), game)};
    }
    return {Tone::prompt, game.tries.empty() ? ui.say(words::first_move, game.setup.digits) : ""};
}

}  // namespace

void View::icon(const Painter& paint, Rect square, Colour colour) {
    const float radius = square.width / 2;
    const float pen = icon::pen(square);
    paint.ring(square.centre(), radius, colour, pen);
    paint.arc(square.at(-0.16F, 0.5F), radius, -0.125F, 0.125F, colour, pen);
    paint.arc(square.at(1.16F, 0.5F), radius, 0.375F, 0.625F, colour, pen);
}

std::vector<Fact> View::inspect(const State& state) {
    return {{"secret", state.secret}, {"tries", std::to_string(state.tries.size())}};
}

void View::board(Ui& ui, const Scene<Game>& scene, Rect area) {
    const Visible& game = scene.visible;
    const bool roomy = area.height > 540 && area.width > 560;
    const float row_height = roomy ? 50 : 38;
    area = area.centred(std::min(area.width, widest_board), area.height);

    follow_keys(ui, scene);
    if (!ui.read_only) {
        keypad(ui, scene, area.cut_bottom(roomy ? 116 : 80, 6));
    }
    const Message own = own_message(ui, game);
    message(ui, area.cut_bottom(size::message, 6), entry_edited_ ? own : scene.told(ui, own));

    ui.paint.fill(area, ui.theme.card, size::card_corner);
    area = area.inset(roomy ? 24 : size::padding, roomy ? 10 : 6);
    Rect heading = area.cut_top(row_height, 4);
    // Far from the keypad, where a slip would end the game.
    if (const Rect give_up = heading.cut_right(72, 12).centred(72, 28);
        !game.outcome.over() && !ui.read_only &&
        button(ui, "baseball/give-up", give_up, ui.say(words::give_up),
               {.text_size = size::small_text})) {
        scene.play(GiveUp{});
    }
    secret_row(ui, heading, game, scene.revealed != nullptr ? scene.revealed->secret : game.secret);
    ui.paint.fill(area.cut_top(1, 4), ui.theme.line);
    history(ui, scene, area, row_height);
}

void View::history(Ui& ui, const Scene<Game>& scene, Rect area, float row_height) {
    const std::vector<Try>& tries = scene.visible.tries;
    const bool playing = !scene.visible.outcome.over() && !ui.read_only;
    const float height = row_height * static_cast<float>(tries.size());

    // The entry follows the last try until the card is full, and then stays at its foot.
    const float whole_rows = std::floor(area.height / row_height) - (playing ? 1.0F : 0.0F);
    const Rect list = area.cut_top(std::min(height, whole_rows * row_height));
    if (std::exchange(seen_tries_, tries.size()) != tries.size()) {
        entry_.clear();
        scroll_.reveal({0, height, 0, 0}, list);
    }
    scroll_.follow_keys(ui, list);
    const float top = list.y - scroll_.update(ui, "scroll/tries", list, {0, height}).y;
    ui.paint.clipped(list, [&] {
        for (int i = 0; i < std::ssize(tries); ++i) {
            const Rect row{list.x, top + row_height * static_cast<float>(i), list.width,
                           row_height};
            if (!row.overlap(list).empty()) {
                try_row(ui, row, scene.setup, i + 1, tries[i]);
            }
        }
    });
    if (playing) {
        const Rect row = area.cut_top(row_height);
        entry_row(ui, row, scene.setup, static_cast<int>(tries.size()) + 1, entry_);
        ui.screen.caret = ui.paint.to_pixels(row);
    }
}

void View::keypad(Ui& ui, const Scene<Game>& scene, Rect area) {
    const bool playing = !scene.visible.outcome.over();
    const float gap = area.height > 100 ? size::gap : 6;
    const Rect actions = area.cut_right(area.width * 0.22F, gap);
    for (int digit = 0; digit < 10; ++digit) {
        const std::string label = std::to_string(digit);
        const float text_size = area.height > 100 ? size::title_text : size::heading_text;
        if (button(ui, "baseball/key/" + label,
                   area.row(digit / 5, 2, gap).column(digit % 5, 5, gap), label,
                   {.enabled = playing, .text_size = text_size})) {
            type(label);
        }
    }
    if (button(ui, "baseball/erase", actions.row(0, 2, gap), ui.say(words::erase),
               {.enabled = playing})) {
        erase_last();
    }
    if (button(ui, "baseball/pitch", actions.row(1, 2, gap), ui.say(words::pitch),
               {.primary = true, .enabled = playing})) {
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
    if (const auto* typed = ui.event_as<TextTyped>(); typed != nullptr && typed->text != " ") {
        type(typed->text);
        ui.focus.return_to_board();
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
    scene.play(Guess{to_utf8(entry_)});
    entry_edited_ = false;
}

void View::cards(Ui& ui, const Scene<Game>& /*scene*/, Column& column) {
    card(ui, column, ui.say(words::scoring), [&](Column& body) {
        const auto explain = [&](std::string_view letter, Colour colour, const Label& meaning) {
            constexpr float indent = 30;
            const Rect lamp{body.x, body.y + 2, 20, 20};
            ui.paint.disc(lamp.centre(), 10, colour);
            ui.paint.text(lamp, letter,
                          TextStyle{ui.theme.on_colour, size::small_text}.bold().centred());
            Column beside{body.x + indent, body.y + 3, body.width - indent};
            paragraph(ui, beside, ui.say(meaning), {ui.theme.dim, size::small_text});
            body.y = beside.y + 5;
        };
        explain("S", ui.theme.warning, words::strike_means);
        explain("B", ui.theme.good, words::ball_means);
    });
}

}  // namespace noripan::baseball
