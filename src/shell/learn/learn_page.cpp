#include "shell/learn/learn_page.hpp"

#include "shell/code/code_page.hpp"
#include "shell/learn/lesson_path.hpp"
#include "shell/pages/pages.hpp"
#include "shell/text/learning.hpp"
#include "state/learning/learner.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/plot.hpp"

namespace noripan::ui {
namespace {

void practise(const ShellPass& pass, const AnyGame* game, const Topic& topic) {
    pass.actions.emplace_back(StartPractice{game, topic, pass.today()});
}

/// Cuts "3 / 12" from the right of a row, and draws the bar.
void lesson_count(Ui& ui, Rect& row, Rect bar, std::string_view id, const AnyGame* game,
                  const Learner& learner) {
    const int done = learner.lessons_done();
    const std::size_t all = game->course->lessons.size();
    const std::string count = fmt::format("{} / {}", done, all);
    const Rect place = row.cut_right(52);
    ui.paint.text(place, count, TextStyle{ui.theme.dim, size::small_text}.flush_right());
    ui.report(id, place, count);
    progress_bar(ui, bar, static_cast<float>(done) / static_cast<float>(all));
}

/// Cuts the stars that have been earned from the right of a row.
void star_count(const ShellPass& pass, Rect& row, const AnyGame* game) {
    Ui& ui = pass.ui;
    const Learner learner(pass.state, game);
    const std::span lessons = game->course->lessons;
    int earned = 0;
    for (const Lesson& lesson : lessons) {
        earned += learner.stars(lesson);
    }
    const std::string count = fmt::format("{} / {}", earned, lessons.size() * Learner::most_stars);
    const TextStyle style =
        TextStyle{ui.theme.warning, pass.compact ? size::body_text : size::heading_text}.bold();
    const Rect place = row.cut_right(ui.paint.width_of(count, style) + 4, 6);
    ui.paint.text(place, count, style);
    icon::star(ui.paint, row.cut_right(20, size::padding).centred(20, 20), ui.theme.warning);
    ui.report("learn/stars", place, count);
    ui.report("learn/progress", place,
              fmt::format("{} / {}", learner.lessons_done(), lessons.size()));
}

void puzzle_choices(const ShellPass& pass, Column& body, const AnyGame* game,
                    const Learner& learner) {
    Ui& ui = pass.ui;
    constexpr std::array<std::string_view, puzzle_levels> numbers{"1", "2", "3", "4", "5"};
    std::vector<Choice> levels{{"auto", ui.say(text::level_by_rating)}};
    for (const std::string_view number : numbers) {
        levels.push_back({number, std::string(number)});
    }
    if (const auto level =
            segmented(ui, "learn/level", body.take(30, 4).inset(pass.compact ? -8 : 0, 0), levels,
                      learner.chosen_level())) {
        pass.actions.emplace_back(learner.level_setting().to(*level));
    }
    const PuzzleId next = learner.next_puzzle().id;
    const Course& course = *game->course;
    paragraph(ui, body,
              ui.say(text::puzzle_level, next.level) + " · " + ui.say(course.needs_of(next)),
              {ui.theme.dim, size::small_text});
    body.y += size::gap;
    const auto offer = [&](std::string_view id, AnyGame::Words names, std::span<const Label> labels,
                           int chosen, const Setting<std::string>& setting) {
        if (const auto picked = labels.empty() ? std::nullopt
                                               : segmented(ui, id, body.take(30, size::gap),
                                                           choices(ui, names, labels), chosen)) {
            pass.actions.emplace_back(setting.to(std::string(names[*picked])));
        }
    };
    offer("learn/kind", game->puzzle_kinds, course.kinds, next.kind, learner.kind_setting());
    offer("learn/rule", game->puzzle_rules, course.rules, next.rule, learner.rule_setting());
}

void puzzles_card(const ShellPass& pass, Column& column, const AnyGame* game, float plot_height) {
    Ui& ui = pass.ui;
    const Learner learner(pass.state, game);
    card(ui, column, "", [&](Column& body) {
        Rect row = body.take(pass.compact ? 26 : 36, 2);
        const std::string rating = std::to_string(learner.rating());
        ui.report("learn/rating", row, rating);
        ui.paint.text(
            row, rating,
            TextStyle{ui.theme.accent, pass.compact ? size::title_text : 32}.bold().flush_right());
        ui.paint.text(row, ui.say(text::puzzles),
                      TextStyle{ui.theme.text, size::heading_text}.bold());
        const std::vector<int> ratings = learner.ratings();
        const Rect plot = body.take(plot_height, size::gap);
        if (ratings.size() > 1) {
            line_plot(ui, "learn/rating/plot", plot, ratings);
        } else {
            ui.paint.fill(plot, ui.theme.tint(ui.theme.accent), size::corner);
            const float side = std::max(plot.height - 190, 0.0F);
            Rect inside = plot.centred(plot.width - 20, side + 70);
            if (side > 30) {
                badge_icon(ui, inside.cut_top(side).centred(side, side), game->icon,
                           game->badge_colour);
            }
            centred_paragraph(ui, inside, ui.say(text::rating_note),
                              TextStyle{ui.theme.text, size::small_text}.centred());
        }
        puzzle_choices(pass, body, game, learner);
        if (button(ui, "learn/puzzle", body.take(pass.compact ? 32 : 40),
                   ui.say(text::solve_puzzles), {.primary = true})) {
            practise(pass, game, learner.next_puzzle());
        }
    });
}

void mistakes_card(const ShellPass& pass, Column& column, const AnyGame* game) {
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
                       {.stands_out = true, .text_size = pass.text_size()})) {
                practise(pass, game, all.front());
            }
        }
    });
}

}  // namespace

void learn_page(const ShellPass& pass, Rect area, Scroll& scroll, const AnyGame*& shown) {
    Ui& ui = pass.ui;
    const float gap = pass.compact ? size::gap : card_gap;
    Rect top = area.cut_top(size::control, gap);
    star_count(pass, top, shown->course != nullptr ? shown : games_with_lessons().front());
    shown = game_tabs(ui, "learn", top, shown, games_with_lessons());
    const Capabilities has = shown->has;
    const Rect side = has.puzzles || has.mistakes || shown->kit != nullptr
                          ? area.cut_right(pass.compact ? 204 : 310, gap)
                          : Rect{};
    lesson_path(pass, area, shown);
    if (side.empty()) {
        return;
    }
    scroll.column(ui, "scroll/page", side, [&](Column& column) {
        // What is due comes first.
        const bool due = !Learner(pass.state, shown).mistakes_due(pass.today()).empty();
        if (due) {
            mistakes_card(pass, column, shown);
        }
        if (has.puzzles) {
            puzzles_card(pass, column, shown,
                         std::max(side.height - (shown->course->rules.empty() ? 320.0F : 360.0F) -
                                      (shown->course->kinds.empty() ? 0.0F : 38.0F) -
                                      (due ? 36.0F : 0.0F) - (pass.compact ? 56.0F : 88.0F),
                                  80.0F));
        }
        code_card(pass, column, shown);
        if (has.mistakes && !due) {
            mistakes_card(pass, column, shown);
        }
    });
}

void mistakes_button(const ShellPass& pass, Rect& area) {
    Ui& ui = pass.ui;
    std::optional<StartPractice> first_mistake;
    int due = 0;
    for (const AnyGame* game : all_games()) {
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
    const float height = std::min(area.height / static_cast<float>(all_games().size()), 52.0F);
    for (const AnyGame* game : games_with_lessons()) {
        const Learner learner(pass.state, game);
        const Lesson* next = learner.next_lesson();
        const std::string title = ui.say(game->short_name());
        const std::string id = fmt::format("today/learn/{}", game->id);
        Rect row = area.cut_top(height);
        if (list_row(ui, id, row, title)) {
            practise(pass, game,
                     learner.resume(next != nullptr ? *next : game->course->lessons.front()));
        }
        row = row.inset(6, 0).centred(row.width - 12, 30);
        game->icon(ui.paint, row.cut_left(20, 10).centred(20, 20), ui.theme.dim);
        const Rect bar = row.cut_bottom(5, 4);
        lesson_count(ui, row, bar, id + "/progress", game, learner);
        ui.paint.text(row, title, {ui.theme.text, size::small_text});
    }
}

void lesson_link(const ShellPass& pass, Rect room) {
    Ui& ui = pass.ui;
    const Table& table = shown_table(pass.state);
    const AnyGame* game = table.game();
    const Learner learner(pass.state, game);
    const Lesson* hinted = lesson_of_hint(table);
    if (is_replaying(pass.state) || game->course == nullptr ||
        (hinted == nullptr && (!learner.is_new() || table.role == Role::document))) {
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
                                      {.stands_out = true,
                                       .icon = as_icon ? icon::graduation_cap : nullptr,
                                       .text_size = size::small_text})) {
        practise(pass, game,
                 LessonTopic{hinted != nullptr ? hinted : &game->course->lessons.front()});
    }
}

}  // namespace noripan::ui
