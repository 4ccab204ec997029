#include "ui/baseball/rows.hpp"

#include "core/unicode.hpp"
#include "text/baseball.hpp"

namespace noripan::baseball {
namespace {

using namespace ui;

bool is_roomy(Rect row) {
    return row.height > 40;
}

void label(Ui& ui, Rect& row, std::string_view text, TextStyle style) {
    style.size = is_roomy(row) ? size::body_text : size::small_text;
    ui.paint.text(row.cut_left(is_roomy(row) ? 112 : 78), text, style);
}

Rect cut_box(Rect& row) {
    const float side = row.height - 8;
    return row.cut_left(side, side / 7).centred(side, side);
}

void digit(Ui& ui, Rect box, std::string_view text, Colour colour) {
    const float size = box.height > 36 ? size::title_text : size::heading_text;
    ui.paint.text(box, text, TextStyle{colour, size}.bold().centred());
}

/// A line of a ballpark's scoreboard.
void lamps(Ui& ui, Rect line, std::string_view letter, int lit, int count, Colour colour) {
    ui.paint.text(line.cut_left(line.height), letter, {ui.theme.dim, size::small_text});
    for (int i = 0; i < count; ++i) {
        const Point centre = line.cut_left(line.height).centre();
        const float radius = line.height * 0.36F;
        if (i < lit) {
            ui.paint.disc(centre, radius, colour);
        } else {
            ui.paint.ring(centre, radius, ui.theme.piece, 1.2F);
        }
    }
}

}  // namespace

void secret_row(Ui& ui, Rect row, const Visible& game, std::optional<std::string> secret) {
    label(ui, row, ui.say(words::secret), TextStyle{ui.theme.text}.bold());
    const Colour colour = game.outcome.status == Status::won ? ui.theme.accent : ui.theme.warning;
    Rect boxes = row;
    for (int place = 0; place < game.setup.digits; ++place) {
        const Rect box = cut_box(row);
        ui.paint.fill(box, secret ? ui.theme.tint(colour) : ui.theme.line, size::corner);
        if (secret) {
            ui.paint.outline(box, colour, size::corner, 2);
        }
        digit(ui, box, secret ? secret->substr(place, 1) : "?", secret ? colour : ui.theme.text);
    }
    if (secret) {
        ui.report("baseball/answer", boxes.cut_left(row.x - boxes.x), *secret);
    }
    if (game.setup.max_tries && !game.outcome.over() && row.width > 80) {
        const int left = *game.setup.max_tries - static_cast<int>(game.tries.size());
        ui.paint.text(row, ui.say(words::tries_left, left), TextStyle{ui.theme.dim}.flush_right());
        ui.report("baseball/tries-left", row, std::to_string(left));
    }
}

void try_row(Ui& ui, Rect row, const Setup& setup, int number, const Try& attempt) {
    const std::string score = describe(ui.language(), setup, attempt.score);
    ui.report(fmt::format("baseball/row/{}", number), row, attempt.guess + ' ' + score);
    const bool roomy = is_roomy(row);

    label(ui, row, ui.say(words::try_number, number), {ui.theme.dim});
    for (const char guessed : attempt.guess) {
        const Rect box = cut_box(row);
        ui.paint.fill(box, ui.theme.background, size::corner);
        digit(ui, box, {&guessed, 1}, ui.theme.text);
    }
    const bool won = attempt.score.strikes == setup.digits;
    const TextStyle style{won ? ui.theme.accent : ui.theme.text,
                          roomy ? size::heading_text : size::body_text};
    ui.paint.text(row.cut_right(roomy ? 104 : 84), score, style.bold().flush_right());

    const float pitch = std::min(row.height * 0.4F, 20.0F);
    if (const float width = pitch * static_cast<float>(setup.digits + 1); width <= row.width) {
        const Rect board = row.centred(width, 2 * pitch);
        lamps(ui, board.row(0, 2), "B", attempt.score.balls, setup.digits, ui.theme.good);
        lamps(ui, board.row(1, 2), "S", attempt.score.strikes, setup.digits, ui.theme.warning);
    }
}

void entry_row(Ui& ui, Rect row, const Setup& setup, int number, std::u32string_view entry) {
    ui.report("baseball/entry", row, to_utf8(entry));
    label(ui, row, ui.say(words::try_number, number), TextStyle{ui.theme.accent}.bold());
    const auto typed = static_cast<int>(entry.size());
    for (int place = 0; place < std::max(setup.digits, typed); ++place) {
        const Rect box = cut_box(row);
        const bool wrong = place >= setup.digits ||
                           (place < typed && (entry[place] < U'0' || entry[place] > U'9'));
        if (wrong || place == typed) {
            ui.paint.outline(box, wrong ? ui.theme.bad : ui.theme.accent, size::corner, 2);
        } else {
            ui.paint.outline(box, ui.theme.piece, size::corner);
        }
        if (place < typed) {
            digit(ui, box, to_utf8(entry.substr(place, 1)), wrong ? ui.theme.bad : ui.theme.text);
        }
    }
}

}  // namespace noripan::baseball
