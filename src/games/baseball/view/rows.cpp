#include "games/baseball/view/rows.hpp"

#include "base/unicode.hpp"
#include "games/baseball/text/game.hpp"

namespace noripan::baseball {
namespace {

using namespace ui;

bool is_roomy(Rect row) {
    return row.height > 40;
}

/// A duel's half has room for little more than the digits.
bool is_narrow(Rect row) {
    return row.width < 330;
}

/// Hands out a row's columns.
struct Columns {
    Columns(Rect row, int digits)
        : rest(row), narrow(is_narrow(row)), roomy(is_roomy(row) && row.width > 440) {
        const float label_width = narrow ? 18 : (roomy ? 112.0F : 78.0F);
        label = rest.cut_left(label_width);
        side = std::min(row.height - 8,
                        (rest.width - score_width()) / static_cast<float>(digits) * 7 / 8);
    }

    float score_width() const { return narrow ? 46 : (roomy ? 104.0F : 84.0F); }
    Rect next_box() { return rest.cut_left(side, side / 7).centred(side, rest.height - 8); }

    Rect rest;
    bool narrow;
    bool roomy;
    Rect label;
    float side = 0;
};

void draw_label(Ui& ui, const Columns& columns, std::optional<int> number, TextStyle style) {
    style.size = columns.roomy ? size::body_text : size::small_text;
    if (columns.narrow) {
        ui.paint.text(columns.label, number ? std::to_string(*number) : "", style);
    } else {
        ui.paint.text(columns.label,
                      number ? ui.say(words::try_number, *number) : ui.say(words::secret), style);
    }
}

void digit(Ui& ui, Rect box, std::string_view text, Colour colour) {
    const float size =
        box.width > 36 ? size::title_text : (box.width > 20 ? size::heading_text : size::body_text);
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

Rect secret_row(Ui& ui, std::string_view id, Rect row, const Rules& rules, Outcome outcome,
                const std::string& secret) {
    Columns columns(row, rules.digits);
    draw_label(ui, columns, std::nullopt, TextStyle{ui.theme.text}.bold());
    const Colour colour = outcome.status == Status::won ? ui.theme.accent : ui.theme.warning;
    const bool shown = !secret.empty();
    Rect boxes = columns.rest;
    for (int place = 0; place < rules.digits; ++place) {
        const Rect box = columns.next_box();
        ui.paint.fill(box, shown ? ui.theme.tint(colour) : ui.theme.piece, size::corner);
        if (shown) {
            ui.paint.outline(box, colour, size::corner, 2);
        }
        digit(ui, box, shown ? secret.substr(place, 1) : "?", shown ? colour : ui.theme.text);
    }
    if (shown) {
        ui.report(id, boxes.cut_left(columns.rest.x - boxes.x), secret);
    }
    return columns.rest;
}

void try_row(Ui& ui, std::string_view id, Rect row, const Rules& rules, int number,
             const Try& attempt) {
    const std::string score = describe(ui.language, rules, attempt.score);
    ui.report(id, row, attempt.guess + ' ' + score);
    Columns columns(row, rules.digits);
    draw_label(ui, columns, number, {ui.theme.dim});
    for (const char guessed : attempt.guess) {
        const Rect box = columns.next_box();
        ui.paint.fill(box, ui.theme.background, size::corner);
        digit(ui, box, {&guessed, 1}, ui.theme.text);
    }
    const bool won = attempt.score.strikes == rules.digits;
    const TextStyle style = TextStyle{won ? ui.theme.accent : ui.theme.text,
                                      columns.roomy ? size::heading_text : size::body_text}
                                .bold()
                                .flush_right();
    ui.paint.text(columns.rest, score, style);
    columns.rest.cut_right(std::max(columns.score_width(), ui.paint.width_of(score, style) + 4));

    const float pitch = std::min(row.height * 0.4F, 20.0F);
    if (const float width = pitch * static_cast<float>(rules.digits + 1);
        width <= columns.rest.width) {
        const Rect board = columns.rest.centred(width, 2 * pitch);
        lamps(ui, board.row(0, 2), "B", attempt.score.balls, rules.digits, ui.theme.good);
        lamps(ui, board.row(1, 2), "S", attempt.score.strikes, rules.digits, ui.theme.warning);
    }
}

void entry_row(Ui& ui, Rect row, const Rules& rules, std::optional<int> number,
               std::u32string_view entry) {
    const std::u32string shown =
        number ? std::u32string(entry) : std::u32string(entry.size(), U'*');
    ui.report("baseball/entry", row, to_utf8(shown));
    Columns columns(row, rules.digits);
    draw_label(ui, columns, number, TextStyle{ui.theme.accent}.bold());
    const auto typed = static_cast<int>(entry.size());
    for (int place = 0; place < std::max(rules.digits, typed); ++place) {
        const Rect box = columns.next_box();
        const bool wrong = place >= rules.digits ||
                           (place < typed && (entry[place] < U'0' || entry[place] > U'9'));
        if (wrong || place == typed) {
            ui.paint.outline(box, wrong ? ui.theme.bad : ui.theme.accent, size::corner, 2);
        } else {
            ui.paint.outline(box, ui.theme.piece, size::corner);
        }
        if (place < typed && number) {
            digit(ui, box, to_utf8(entry.substr(place, 1)), wrong ? ui.theme.bad : ui.theme.text);
        } else if (place < typed) {
            ui.paint.disc(box.centre(), box.width / 6, ui.theme.text);
        }
    }
}

}  // namespace noripan::baseball
