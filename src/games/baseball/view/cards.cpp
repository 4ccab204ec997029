#include "games/baseball/view/cards.hpp"

#include <algorithm>
#include <cmath>

#include "games/baseball/text/coach.hpp"
#include "games/baseball/text/game.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::baseball {
namespace {

using namespace ui;

/// A row for each digit and a column for each place.
void chance_grid(Ui& ui, const Possibilities& found, int digits, Rect area) {
    const auto all = static_cast<float>(found.secrets.size());
    const Rect head = area.cut_top(18);
    const Rect side = area.cut_left(20);
    const TextStyle label = TextStyle{ui.theme.dim, size::small_text}.bold().centred();
    for (const auto [place, digit] : AllCells({digits, 10})) {
        const Rect cell = area.row(digit, 10).column(place, digits).inset(1);
        const int count = found.counts[place][digit];
        const float share = static_cast<float>(count) / all;
        const long percent = share == 1 ? 100 : std::clamp(std::lround(share * 100), 1L, 99L);
        const std::string figure = count == 0 ? "" : std::to_string(percent);
        ui.paint.fill(cell, mix(ui.theme.background, ui.theme.accent, 0.4F * std::sqrt(share)), 3);
        ui.paint.text(cell, figure, TextStyle{ui.theme.text, size::small_text}.centred());
        ui.report(fmt::format("baseball/chance/{},{}", place, digit), cell, figure);
        if (place == 0) {
            ui.paint.text(side.row(digit, 10), std::to_string(digit), label);
        }
        if (digit == 0) {
            ui.paint.text({cell.x - 1, head.y, cell.width + 2, head.height},
                          ui.say(words::places[place]), label);
        }
    }
}

template <class Value>
void choose(Ui& ui, std::string_view id, Rect row, const std::vector<Choice>& offered, Value& value,
            int first = 0) {
    if (const auto picked = segmented(ui, id, row, offered, static_cast<int>(value) - first)) {
        value = static_cast<Value>(first + *picked);
    }
}

}  // namespace

void possibilities_card(Ui& ui, const Scene<Game>& scene, Column& column, int& page) {
    if (scene.latest_analysis() == nullptr) {
        return;
    }
    const Possibilities& found = *scene.latest_analysis();
    const auto count = static_cast<int>(found.secrets.size());
    ui.report("baseball/candidates", {column.x, column.y, column.width, 40}, std::to_string(count));
    ui.tell("baseball/candidates", ui.say(words::still_possible, count));
    card(ui, column, ui.say(words::still_possible, count), [&](Column& body) {
        if (count == 0) {
            return;
        }
        chance_grid(ui, found, scene.setup.rules.digits, body.take(18 + 10 * 18, 2));
        paragraph(ui, body, ui.say(words::chances_by_place), {ui.theme.dim, size::small_text});
        body.y += 6;

        constexpr int per_page = 30;
        const int pages = (count + per_page - 1) / per_page;
        page = std::min(page, pages);
        std::string listed;
        for (int i = (page - 1) * per_page; i < std::min(page * per_page, count); ++i) {
            listed +=
                (listed.empty() ? "" : "  ") + to_text(found.secrets[i], scene.setup.rules.digits);
        }
        if (pages > 1) {
            stepper(ui, "baseball/page", body.take(24, 4), fmt::format("{} / {}", page, pages),
                    page, 1, pages);
        }
        ui.report("baseball/list", {body.x, body.y, body.width, 18}, listed);
        paragraph(ui, body, listed, {ui.theme.text, size::small_text});
    });
}

void house_rules(Ui& ui, Rules& rules, Column& column) {
    constexpr std::array<std::string_view, 3> lengths{"3", "4", "5"};
    constexpr std::array<std::string_view, 2> no_match{"out", "nothing"};
    Rect row = column.take(32, 6);
    choose(ui, "baseball/digits", row.cut_left(row.width * 0.6F, 6),
           choices(ui, lengths, words::lengths), rules.digits, min_digits);
    choose(ui, "baseball/no-match", row, choices(ui, no_match, words::no_match), rules.style,
           static_cast<int>(ScoreStyle::out));
    choose(ui, "baseball/zero", column.take(32, 6),
           choices(ui, zero_names.words, words::zero_rules), rules.zero);
    row = column.take(30);
    const bool was_limited = rules.max_tries.has_value();
    const bool limited = was_limited != toggle(ui, "baseball/limited", row.cut_left(180),
                                               ui.say(words::limited), was_limited);
    constexpr int innings = 9;
    rules.max_tries = limited ? std::optional(rules.max_tries.value_or(innings)) : std::nullopt;
    if (rules.max_tries) {
        stepper(ui, "baseball/limit", row.cut_left(200),
                ui.say(words::so_many_tries, *rules.max_tries), *rules.max_tries, 1, highest_limit);
    }
}

void scoring_card(Ui& ui, Column& column) {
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
        explain("B", ui.theme.good, words::ball_means);
        explain("S", ui.theme.warning, words::strike_means);
    });
}

}  // namespace noripan::baseball
