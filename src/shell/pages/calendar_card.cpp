#include "shell/pages/calendar_card.hpp"

#include "base/unicode.hpp"
#include "shell/text/today.hpp"
#include "toolkit/widgets/board_cursor.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {
namespace {

std::chrono::year_month month_of(Day day) {
    const std::chrono::year_month_day date(day);
    return date.year() / date.month();
}

/// A disc for a day that was solved, and a ring for one that was played.
Interaction day_button(Ui& ui, Rect cell, Day day, DayMark mark, bool chosen, bool tab_stop) {
    const Theme& theme = ui.theme;
    const std::string id = "today/day/" + to_text(day);
    const std::string result =
        mark == DayMark::none
            ? ""
            : ui.say(mark == DayMark::solved ? text::day_solved : text::day_played);
    Interaction interaction = ui.pointer_target(
        id, cell, to_text(day), {.role = WidgetRole::cell, .detail = result, .text = result});
    interaction.focused = tab_stop && ui.takes_focus("today/calendar", cell);
    const float radius = std::min(cell.width, cell.height) / 2 - 3;
    const bool solved = mark == DayMark::solved;
    ui.paint.disc(cell.centre(), radius,
                  under_pointer(ui, solved ? theme.accent : theme.card, interaction));
    if (mark == DayMark::played) {
        ui.paint.ring(cell.centre(), radius - 1, theme.accent, 2);
    }
    const Rect frame = cell.centred(2 * radius + 6, 2 * radius + 6);
    if (chosen) {
        ui.paint.outline(frame, theme.warning, size::corner, 2);
    }
    if (interaction.focused) {
        focus_ring(ui, frame.inset(1), size::corner);
        ui.screen.focus = id;
    }

    return interaction;
}

}  // namespace

Day CalendarCard::draw(const ShellPass& pass, Rect area, const DailyResults& results, Day chosen) {
    using namespace std::chrono;
    Ui& ui = pass.ui;
    const year_month month = month_of(pass.today()) - back_;
    const TextStyle dim{ui.theme.dim, size::small_text};
    surface(ui, area);
    area = area.inset(size::padding, pass.compact ? 8 : 12);

    Rect top = area.cut_top(28, 2);
    const Rect later = top.cut_right(top.height, 4);
    back_ += months(button(ui, "today/earlier", top.cut_right(top.height),
                           ui.say(text::earlier_month), {.icon = icon::previous})
                        ? 1
                        : 0);
    back_ -= months(button(ui, "today/later", later, ui.say(text::later_month),
                           {.enabled = back_.count() > 0, .icon = icon::next})
                        ? 1
                        : 0);
    ui.paint.text(top,
                  ui.say(text::month_of_year, ui.say(text::months[unsigned{month.month()} - 1]),
                         int{month.year()}),
                  TextStyle{ui.theme.text}.bold());
    ui.paint.text(area.cut_bottom(20), ui.say(text::calendar_note), dim);

    const Rect heads = area.cut_top(22);
    for (int column = 0; column < 7; ++column) {
        const std::u32string name = to_code_points(ui.say(text::weekdays[column]));
        ui.silently([&] {
            ui.paint.text(heads.column(column, 7), to_utf8(name.substr(0, 1)), dim.centred());
        });
    }
    const Day first = month / 1;
    const auto blanks = static_cast<int>(weekday(first).c_encoding());
    const auto length = static_cast<int>(unsigned{(month / last).day()});
    // The month is one stop for Tab, and the arrows go from day to day.
    const Day tab_stop = chosen >= first && chosen < first + days(length) ? chosen : first;
    Day picked = chosen;
    for (int number = 1; number <= length; ++number) {
        const Day day = first + days(number - 1);
        const int place = blanks + number - 1;
        const Rect cell = area.row(place / 7, (blanks + length + 6) / 7).column(place % 7, 7);
        const DayMark mark = mark_of(results, day);
        TextStyle style = TextStyle{ui.theme.dim, pass.text_size()}.centred();
        if (day <= pass.today()) {
            const Interaction interaction =
                day_button(ui, cell, day, mark, day == chosen, day == tab_stop);
            picked = interaction.clicked ? day : picked;
            picked = interaction.focused ? follow_keys(pass, day, picked) : picked;
            style.colour = mark == DayMark::solved ? ui.theme.on_colour : ui.theme.text;
        }
        ui.silently([&] {
            ui.paint.text(cell, std::to_string(number), day == pass.today() ? style.bold() : style);
        });
    }
    return picked;
}

Day CalendarCard::follow_keys(const ShellPass& pass, Day focused, Day chosen) {
    Ui& ui = pass.ui;
    ui.focus.claim_arrows();
    const auto step = arrow_step(ui);
    if (!step) {
        return ui.pressed(Key::enter) || ui.pressed(Key::space) ? focused : chosen;
    }
    const Day day = std::min(focused + std::chrono::days(step->x + 7 * step->y), pass.today());
    back_ = month_of(pass.today()) - month_of(day);
    return day;
}

}  // namespace noripan::ui
