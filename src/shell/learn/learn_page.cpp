#include "shell/learn/learn_page.hpp"

#include "shell/game_icon.hpp"
#include "shell/pages/pages.hpp"
#include "shell/text/learning.hpp"
#include "state/learning/learner.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ui {
namespace {

void practise(const ShellPass& pass, GameChoice game, const Topic& topic) {
    pass.actions.emplace_back(StartPractice{game, topic, pass.today()});
}

/// Cuts "3 / 12" from the right of a row, and draws the bar.
void lesson_count(Ui& ui, Rect& row, Rect bar, std::string_view id, GameChoice game,
                  const Learner& learner) {
    const int done = learner.lessons_done();
    const std::size_t all = course_of(game)->lessons.size();
    const std::string count = fmt::format("{} / {}", done, all);
    const Rect place = row.cut_right(52);
    ui.paint.text(place, count, TextStyle{ui.theme.dim, size::small_text}.flush_right());
    ui.report(id, place, count);
    progress_bar(ui, bar, static_cast<float>(done) / static_cast<float>(all));
}

void lesson_row(const ShellPass& pass, Rect row, GameChoice game, const Lesson& lesson,
                int number) {
    Ui& ui = pass.ui;
    const Learner learner(pass.state, game);
    const bool is_next = learner.next_lesson() == &lesson;
    const std::string id = fmt::format("learn/lesson/{}", lesson.id);
    if (list_row(ui, id, row, ui.say(lesson.title), is_next)) {
        practise(pass, game, learner.resume(lesson));
    }
    row = row.inset(6, 0);
    const Rect badge = row.cut_left(24, 10).centred(24, 24);
    if (learner.is_done(lesson)) {
        ui.paint.disc(badge.centre(), 12, ui.theme.accent);
        icon::tick(ui.paint, badge.inset(5), ui.theme.on_colour);
        ui.report(id + "/done", badge, ui.say(text::lesson_is_done));
    } else {
        ui.paint.ring(badge.centre(), 11, is_next ? ui.theme.accent : ui.theme.line, 2);
        ui.paint.text(badge, std::to_string(number),
                      TextStyle{ui.theme.text, size::tiny_text}.bold().centred());
    }
    if (is_next) {
        icon::next(ui.paint, row.cut_right(16, 4).centred(16, 16), ui.theme.accent);
    }
    if (is_next && !pass.compact) {
        ui.paint.text(
            row.cut_right(90, 4),
            ui.say(number == 1 && learner.steps_done(lesson) == 0 ? text::start_learning
                                                                  : text::carry_on_learning),
            TextStyle{ui.theme.accent, size::small_text}.bold().flush_right());
    }
    ui.paint.text(row, ui.say(lesson.title), {ui.theme.text, pass.text_size()});
}

void lessons_card(const ShellPass& pass, Column& column, GameChoice game) {
    Ui& ui = pass.ui;
    card(ui, column, "", [&](Column& body) {
        Rect title = body.take(24, 4);
        lesson_count(ui, title, body.take(6, 10), "learn/progress", game, {pass.state, game});
        ui.paint.text(title, ui.say(text::lessons), TextStyle{ui.theme.text}.bold());
        for (int number = 1; const Lesson& lesson : course_of(game)->lessons) {
            lesson_row(pass, body.take(pass.compact ? 32 : 38, 2), game, lesson, number++);
        }
    });
}

void puzzle_choices(const ShellPass& pass, Column& body, GameChoice game, const Learner& learner) {
    Ui& ui = pass.ui;
    constexpr std::array<std::string_view, puzzle_levels> numbers{"1", "2", "3", "4", "5"};
    std::vector<Choice> levels{{"auto", ui.say(text::level_by_rating)}};
    for (const std::string_view number : numbers) {
        levels.push_back({number, std::string(number)});
    }
    if (const auto level = segmented(ui, "learn/level", body.take(30, 4), levels,
                                     learner.chosen_level().value_or(0))) {
        pass.actions.emplace_back(learner.choose_level(*level > 0 ? level : std::nullopt));
    }
    const int level = learner.next_puzzle().id.level;
    const Course& course = *course_of(game);
    paragraph(ui, body,
              ui.say(text::puzzle_level, level) + " · " + ui.say(course.levels[level - 1]),
              {ui.theme.dim, size::small_text});
    body.y += size::gap;
    if (!course.rules.empty()) {
        if (const auto rule =
                segmented(ui, "learn/rule", body.take(30, size::gap),
                          choices(ui, puzzle_rules_of(game), course.rules), learner.rule())) {
            pass.actions.emplace_back(learner.choose_rule(*rule));
        }
    }
}

void puzzles_card(const ShellPass& pass, Column& column, GameChoice game) {
    Ui& ui = pass.ui;
    const Learner learner(pass.state, game);
    card(ui, column, ui.say(text::puzzles), [&](Column& body) {
        paragraph(ui, body, ui.say(course_of(game)->puzzle), {ui.theme.dim, pass.text_size()});
        Rect row = body.take(pass.compact ? 36 : 52, 4);
        const std::string rating = std::to_string(learner.rating());
        ui.report("learn/rating", row, rating);
        ui.explain(row, ui.say(text::rating_note));
        ui.paint.text(
            row, rating,
            TextStyle{ui.theme.accent, pass.compact ? size::title_text : 32}.bold().flush_right());
        icon::star(ui.paint, row.cut_left(20, size::gap).centred(20, 20), ui.theme.warning);
        ui.paint.text(row, ui.say(text::rating), {ui.theme.text, pass.text_size()});
        puzzle_choices(pass, body, game, learner);
        if (button(ui, "learn/puzzle", body.take(38), ui.say(text::solve_puzzles),
                   {.primary = true})) {
            practise(pass, game, learner.next_puzzle());
        }
    });
}

void mistakes_card(const ShellPass& pass, Column& column, GameChoice game) {
    Ui& ui = pass.ui;
    const Learner learner(pass.state, game);
    const std::vector<MistakeTopic> all = learner.mistakes();
    const auto due = static_cast<int>(learner.mistakes_due(pass.today()).size());
    card(ui, column, ui.say(text::my_mistakes), [&](Column& body) {
        std::string note = ui.say(all.empty() ? text::no_mistakes : text::mistakes_note);
        if (!all.empty() && due == 0) {
            note = ui.say(text::mistakes_later, static_cast<int>(all.size()),
                          to_text(all.front().due));
        }
        ui.report("learn/mistakes/note", {body.x, body.y, body.width, 18}, note);
        paragraph(ui, body, note, {ui.theme.dim, pass.text_size()});
        if (due > 0) {
            body.y += size::gap;
            if (button(ui, "learn/mistakes", body.take(38), ui.say(text::retry_mistakes, due),
                       {.selected = true, .text_size = pass.text_size()})) {
                practise(pass, game, all.front());
            }
        }
    });
}

}  // namespace

void learn_page(const ShellPass& pass, Column& column, GameChoice& shown) {
    column.y += 4;
    shown = game_tabs(pass.ui, "learn", column.take(size::control, card_gap), shown);
    const Capabilities has = capabilities_of(shown);
    const Rect halves{column.x, column.y, column.width, 0};
    Column left{column.x, column.y,
                has.puzzles || has.mistakes ? halves.column(0, 2, card_gap).width : column.width};
    Column right{halves.column(1, 2, card_gap).x, column.y, left.width};
    if (has.lessons) {
        lessons_card(pass, left, shown);
    }
    if (has.puzzles) {
        puzzles_card(pass, right, shown);
    }
    if (has.mistakes) {
        mistakes_card(pass, right, shown);
    }
    column.y = std::max(left.y, right.y);
}

void mistakes_button(const ShellPass& pass, Rect& area) {
    Ui& ui = pass.ui;
    std::optional<StartPractice> first_mistake;
    int due = 0;
    for (const GameChoice game : Games::choices) {
        for (const MistakeTopic& mistake : Learner(pass.state, game).mistakes_due(pass.today())) {
            first_mistake = ++due == 1 ? StartPractice{game, mistake, pass.today()} : first_mistake;
        }
    }
    if (first_mistake && button(ui, "today/mistakes", area.cut_bottom(36, 4).inset(6, 0),
                                ui.say(text::retry_mistakes, due))) {
        pass.actions.emplace_back(*first_mistake);
    }
}

void learning_card(const ShellPass& pass, Rect area) {
    Ui& ui = pass.ui;
    surface(ui, area);
    area = area.inset(size::gap, 12);
    ui.paint.text(area.cut_top(28, 2).inset(6, 0), ui.say(text::learn),
                  TextStyle{ui.theme.text}.bold());
    mistakes_button(pass, area);
    const float height = std::min(area.height / Games::choices.size(), 52.0F);
    for (const GameChoice game : Games::choices) {
        const Learner learner(pass.state, game);
        if (course_of(game) == nullptr) {
            continue;
        }
        const Lesson* next = learner.next_lesson();
        const std::string title = ui.say(short_name_of(game));
        const std::string id = fmt::format("today/learn/{}", id_of(game));
        Rect row = area.cut_top(height);
        if (list_row(ui, id, row, title)) {
            practise(pass, game,
                     learner.resume(next != nullptr ? *next : course_of(game)->lessons.front()));
        }
        row = row.inset(6, 0).centred(row.width - 12, 30);
        icon_of(game)(ui.paint, row.cut_left(20, 10).centred(20, 20), ui.theme.dim);
        const Rect bar = row.cut_bottom(5, 4);
        lesson_count(ui, row, bar, id + "/progress", game, learner);
        ui.paint.text(row, title, {ui.theme.text, size::small_text});
    }
}

void lesson_link(const ShellPass& pass, Rect room) {
    Ui& ui = pass.ui;
    const GameChoice game = pass.state.current;
    const Learner learner(pass.state, game);
    const Lesson* hinted =
        with_current_table(pass.state, [](const auto& table) { return lesson_of_hint(table); });
    const bool studies =
        with_current_table(pass.state, [](const auto& table) { return is_study(table); });
    if (pass.state.replay || course_of(game) == nullptr ||
        (hinted == nullptr && (!learner.is_new() || studies))) {
        return;
    }
    const std::string whole = hinted != nullptr ? ui.say(text::lesson_link, ui.say(hinted->title))
                                                : ui.say(text::offer_lesson);
    std::string label = whole;
    if (button_width(ui, label, size::small_text) > room.width) {
        label = ui.say(text::learn);
    }
    const bool as_icon = button_width(ui, label, size::small_text) > room.width;
    const float width = as_icon ? room.height : button_width(ui, label, size::small_text);
    if (width <= room.width && button(ui, hinted != nullptr ? "hint/lesson" : "learn/offer",
                                      room.cut_right(width), as_icon ? whole : label,
                                      {.selected = true,
                                       .icon = as_icon ? icon::graduation_cap : nullptr,
                                       .text_size = size::small_text})) {
        practise(pass, game,
                 LessonTopic{hinted != nullptr ? hinted : &course_of(game)->lessons.front()});
    }
}

}  // namespace noripan::ui
