#include "games/baseball/view/rows.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "games/baseball/text/game.hpp"
#include "games/baseball/text/speech.hpp"
#include "games/baseball/view/speech.hpp"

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
        : rest(row), narrow(is_narrow(row)), roomy(is_roomy(row) && row.width > 400) {
        const float label_width = narrow ? 18 : (roomy ? 68.0F : 50.0F);
        label = rest.cut_left(label_width);
        side = std::min(row.height - 8,
                        (rest.width - score_width()) / static_cast<float>(digits) * 7 / 8);
    }

    float score_width() const { return narrow ? 46 : (roomy ? 84.0F : 52.0F); }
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
                      number ? ui.say(words::inning, *number) : ui.say(words::secret), style);
    }
}

void digit(Ui& ui, Rect box, std::string_view text, Colour colour) {
    const float size = std::max(box.width * 0.62F, size::body_text);
    ui.paint.text(box, text, TextStyle{colour, size}.bold().centred());
    // Few Korean fonts tell a zero from the letter O.
    if (text == "0") {
        ui.paint.disc(box.centre(), size * 0.06F, colour);
    }
}

/// A line of a ballpark's scoreboard.
void lamps(Ui& ui, Rect line, std::string_view letter, int lit, int count, Colour colour) {
    ui.paint.text(
        line.cut_left(line.height), letter,
        TextStyle{colour, std::clamp(line.height * 0.7F, size::tiny_text, size::heading_text)}
            .bold()
            .centred());
    for (int i = 0; i < count; ++i) {
        const Point centre = line.cut_left(line.height).centre();
        const float radius = line.height * 0.36F;
        if (i < lit) {
            ui.paint.disc(centre, radius * 1.3F, faded(colour, 0.2F));
            ui.paint.shaded_disc(centre, radius, centre - Point{radius, radius} * 0.3F,
                                 mix(colour, ui.theme.text, 0.5F), colour);
        } else {
            ui.paint.disc(centre, radius * 0.85F, ui.theme.background);
        }
    }
}

/// Side by side, or one over the other, or not at all. Only the first `lit` shine, balls first.
void score_lamps(Ui& ui, Rect room, const Rules& rules, Score score, int lit) {
    const auto slots = static_cast<float>(rules.digits + 1);
    const float in_line =
        std::min(room.width / (2 * slots + 0.5F), std::min(room.height * 0.55F, 30.0F));
    const float stacked = std::min(room.height * 0.42F, 20.0F);
    if (in_line < 16 && stacked * slots > room.width) {
        return;
    }
    const auto line = [&](int place) {
        return in_line < 16 ? room.centred(stacked * slots, 2 * stacked).row(place, 2)
                            : room.centred(in_line * (2 * slots + 0.5F), in_line)
                                  .column(place, 2, in_line / 2);
    };
    lamps(ui, line(0), "B", std::min(score.balls, lit), rules.digits, ui.theme.good);
    lamps(ui, line(1), "S", std::min(score.strikes, lit - score.balls), rules.digits,
          ui.theme.warning);
}

}  // namespace

Theme ballpark(const Theme& around) {
    const bool stark = around.choice == ThemeChoice::contrast;
    Theme theme = theme_of(stark ? ThemeChoice::contrast : ThemeChoice::dark);
    theme.card = stark ? rgb(0x062B18) : rgb(0x15402B);
    theme.background = stark ? rgb(0x000000) : rgb(0x081C11);
    theme.control = mix(theme.card, theme.text, 0.08F);
    theme.line = stark ? theme.line : rgb(0x2F6448);
    theme.piece = rgb(0x4C8566);
    theme.dim = stark ? theme.dim : rgb(0xAECDBB);
    theme.bad = rgb(0xFF9E96);
    return theme;
}

void empty_row(Ui& ui, Rect row, const Rules& rules) {
    Columns columns(row, rules.digits);
    for (int place = 0; place < rules.digits; ++place) {
        ui.paint.fill(columns.next_box(), mix(ui.theme.card, ui.theme.background, 0.3F),
                      size::corner);
    }
}

Rect secret_row(Ui& ui, std::string_view id, Rect row, const Rules& rules, Outcome outcome,
                const std::string& secret) {
    ui.describe(fmt::format("{}/row", id), row,
                ui.say(words::secret) + (secret.empty() ? "" : ": " + digit_by_digit(secret)),
                {.role = WidgetRole::cell, .enabled = false, .text = ""});
    Columns columns(row, rules.digits);
    draw_label(ui, columns, std::nullopt, TextStyle{ui.theme.text}.bold());
    const Colour colour = outcome.status == Status::won ? ui.theme.accent : ui.theme.warning;
    const bool shown = !secret.empty();
    Rect boxes = columns.rest;
    for (int place = 0; place < rules.digits; ++place) {
        const Rect box = columns.next_box();
        ui.paint.fill(box, ui.theme.background, size::corner);
        if (shown) {
            ui.paint.outline(box, colour, size::corner, 2);
        }
        digit(ui, box, place < std::ssize(secret) ? secret.substr(place, 1) : "?", colour);
    }
    if (shown) {
        ui.report(id, boxes.cut_left(columns.rest.x - boxes.x), secret);
    }
    return columns.rest;
}

void try_row(Ui& ui, std::string_view id, Rect row, const Rules& rules, int number,
             const Try& attempt, bool scored, int lit) {
    const std::string score = scored ? on_scoreboard(attempt.score) : "";
    ui.describe(id, row,
                ui.say(words::try_number, number) + ", " +
                    (scored ? try_in_words(ui, attempt) : digit_by_digit(attempt.guess)),
                {.role = WidgetRole::cell, .text = attempt.guess + ' ' + score});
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

    const Rect room = columns.rest.inset(size::gap, 0);
    if (scored && attempt.score == Score{} && room.width > 64) {
        ui.paint.text(room,
                      ui.say(words::no_match_calls[rules.style == ScoreStyle::nothing ? 1 : 0]),
                      TextStyle{ui.theme.bad, style.size}.bold().centred());
    } else {
        score_lamps(ui, room, rules, attempt.score, lit);
    }
}

void entry_row(Ui& ui, Rect row, const Rules& rules, std::optional<int> number,
               std::u32string_view entry) {
    const std::u32string shown =
        number ? std::u32string(entry) : std::u32string(entry.size(), U'*');
    ui.describe(entry_id, row, ui.say(number ? spoken::guess : spoken::secret),
                {.role = WidgetRole::field,
                 .text = to_utf8(shown),
                 .caret = static_cast<int>(shown.size())});
    ui.put_cursor_on(entry_id);
    Columns columns(row, rules.digits);
    draw_label(ui, columns, number, TextStyle{ui.theme.accent}.bold());
    const auto typed = static_cast<int>(entry.size());
    for (int place = 0; place < std::max(rules.digits, typed); ++place) {
        const Rect box = columns.next_box();
        const bool wrong = place >= rules.digits ||
                           (place < typed && (entry[place] < U'0' || entry[place] > U'9'));
        ui.paint.fill(box, ui.theme.background, size::corner);
        if (wrong || place == typed) {
            ui.paint.outline(box, wrong ? ui.theme.bad : ui.theme.accent, size::corner, 2);
        }
        if (place < typed && number) {
            digit(ui, box, to_utf8(entry.substr(place, 1)), wrong ? ui.theme.bad : ui.theme.text);
        } else if (place < typed) {
            ui.paint.disc(box.centre(), box.width / 6, ui.theme.text);
        }
    }
}

Rect digit_box(Rect row, const Rules& rules, int place) {
    Columns columns(row, rules.digits);
    for (int skipped = 0; skipped < place; ++skipped) {
        columns.next_box();
    }
    return columns.next_box();
}

void call_lines(Ui& ui, std::string_view id, Rect row, const Rules& rules, std::string_view secret,
                const Try& attempt, int places) {
    const auto secret_at = [&](std::size_t place) {
        return Point{digit_box(row, rules, static_cast<int>(place)).centre().x,
                     row.y - call_lines_height + 9};
    };
    for (int place = 0; place < rules.digits; ++place) {
        ui.paint.text(Rect::around(secret_at(place), 20, 16), secret.substr(place, 1),
                      TextStyle{ui.theme.warning, size::small_text}.bold().centred());
    }
    for (int place = 0; place < places; ++place) {
        const Call call = call_at(place, secret, attempt.guess);
        if (call == Call::miss) {
            continue;
        }
        // A strike's line is upright and a ball's slants, so colour is not all that parts them.
        const std::size_t found_at = secret.find(attempt.guess[place]);
        const Point from = digit_box(row, rules, place).at(0.5F, 0);
        const Point to = secret_at(found_at) + Point{0, 9};
        const Colour colour = call == Call::strike ? ui.theme.warning : ui.theme.good;
        ui.paint.stroke({from, to}, colour, call == Call::strike ? 3 : 2);
        ui.paint.disc(from, 3.5F, colour);
        ui.report(fmt::format("{}/{}", id, place + 1), Rect::between(from, to).inset(-2),
                  fmt::format("{} {}", call == Call::strike ? 'S' : 'B', found_at + 1));
    }
}

}  // namespace noripan::baseball
