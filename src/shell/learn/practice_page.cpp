#include "shell/learn/practice_page.hpp"

#include <utility>

#include "base/overloaded.hpp"
#include "shell/ending/ending.hpp"
#include "shell/learn/lesson_path.hpp"
#include "shell/stage.hpp"
#include "shell/text/learning.hpp"
#include "shell/text/window.hpp"
#include "state/jobs.hpp"
#include "state/learning/learner.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ui {
namespace {

/// Most tries are judged sooner, and would only flicker.
constexpr Millis wait_before_thinking{250};

bool ends_a_lesson(const Practice& practice) {
    const auto* step = std::get_if<LessonTopic>(&practice.topic);
    return practice.solved && step != nullptr && step->step + 1 == std::ssize(step->lesson->steps);
}

std::string practice_title(const Ui& ui, const Practice& practice) {
    return std::visit(
        Overloaded{[&](LessonTopic step) { return ui.say(step.lesson->title); },
                   [&](const PuzzleTopic& puzzle) {
                       if (const Lesson* lesson = practice.game->course->find(puzzle.id.pattern)) {
                           return fmt::format("{} · {} {}", ui.say(lesson->title),
                                              ui.say(text::drill), puzzle.id.number + 1);
                       }
                       return puzzle.daily
                                  ? ui.say(text::puzzle_title) + " · " + to_text(*puzzle.daily)
                                  : ui.say(text::puzzles) + " · " +
                                        ui.say(text::puzzle_level, puzzle.id.level);
                   },
                   [&](const MistakeTopic& /*mistake*/) { return ui.say(text::my_mistakes); }},
        practice.topic);
}

std::string introduction(const Ui& ui, const Practice& practice) {
    return std::visit(
        Overloaded{[&](LessonTopic step) {
                       const std::string teaching = ui.say(step.lesson->steps[step.step].teaching);
                       return teaching.empty() ? ui.say(text::try_another) : teaching;
                   },
                   [&](const PuzzleTopic& puzzle) {
                       const Course& course = *practice.game->course;
                       const Lesson* lesson = course.find(puzzle.id.pattern);
                       return ui.say(lesson != nullptr ? lesson->gist : course.needs_of(puzzle.id));
                   },
                   [&](const MistakeTopic& /*mistake*/) { return ui.say(text::own_position); }},
        practice.topic);
}

/// What the exercise has come to, once there is something to say.
std::string conclusion(const ShellPass& pass, const Practice& practice) {
    const Ui& ui = pass.ui;
    return std::visit(
        Overloaded{[&](LessonTopic step) {
                       return ends_a_lesson(practice) ? ui.say(step.lesson->gist) : "";
                   },
                   [&](const PuzzleTopic& /*puzzle*/) {
                       const int rating = Learner(pass.state, practice.game).rating();
                       return practice.rating_change != 0
                                  ? ui.say(text::rating_now, rating, practice.rating_change)
                                  : "";
                   },
                   [&](const MistakeTopic& /*mistake*/) {
                       return practice.solved ? ui.say(practice.slipped ? text::mistake_returns
                                                                        : text::mistake_is_gone)
                                              : "";
                   }},
        practice.topic);
}

void practice_heading(const ShellPass& pass, Rect bar) {
    Ui& ui = pass.ui;
    const Practice& practice = pass.state.practice.value();
    if (button(ui, "back", bar.cut_right(90, size::padding).centred(90, size::control),
               ui.say(text::back))) {
        pass.actions.emplace_back(GoBack{});
    }
    if (const auto* step = std::get_if<LessonTopic>(&practice.topic)) {
        const auto count = static_cast<int>(step->lesson->steps.size());
        const Rect dots = bar.cut_right(26.0F * static_cast<float>(count), size::gap);
        for (int dot = 0; dot < count; ++dot) {
            const Point centre = dots.column(dot, count).centre();
            ui.paint.ring(centre, 8, dot <= step->step ? ui.theme.accent : ui.theme.dim, 2);
            if (dot < step->step + (practice.solved ? 1 : 0)) {
                ui.paint.disc(centre, 8, ui.theme.accent);
            }
        }
        ui.report("practice/step", dots, fmt::format("{} / {}", step->step + 1, count));
    }
    const std::string title =
        ui.say(practice.game->short_name()) + " · " + practice_title(ui, practice);
    ui.paint.text(bar, title, TextStyle{ui.theme.text, pass.compact ? size::body_text : 20}.bold());
    ui.report("practice/title", bar, title);
}

void reported_paragraph(Ui& ui, Column& column, std::string_view id, const std::string& words,
                        const TextStyle& style) {
    if (const float top = column.y; !words.empty()) {
        paragraph(ui, column, words, style);
        ui.report(id, {column.x, top, column.width, column.y - top}, words);

        if (ui.asks(Ask::state)) {
            ui.speak(words);
        }
        column.y += size::gap;
    }
}

std::string verdict_of(const Ui& ui, const Practice& practice, Ruling ruling) {
    const Label& praise = practice.was_shown
                              ? text::as_shown
                              : (practice.solved ? text::well_done : text::right_so_far);
    return ui.say(ruling == Ruling::wrong
                      ? text::not_yet
                      : (ends_a_lesson(practice) ? text::lesson_finished : praise));
}

/// While a try is with the judge the last verdict is dropped, so that the same one is heard again.
void tell_learner(const ShellPass& pass, const Coaching& coaching, bool busy) {
    Ui& ui = pass.ui;
    const Practice& practice = pass.state.practice.value();
    ui.tell("practice/teaching", introduction(ui, practice));
    ui.tell("practice/task", practice.solved ? "" : coaching.task);
    if (busy) {
        return;
    }
    if (practice.ruling.value_or(Ruling::aside) != Ruling::aside) {
        ui.tell("practice/ruling", verdict_of(ui, practice, *practice.ruling), News::Kind::verdict);
    }
    ui.tell("practice/comment", coaching.comment, News::Kind::verdict);
    ui.tell("practice/conclusion", conclusion(pass, practice));
}

void verdict_line(Ui& ui, Rect row, const Practice& practice, Ruling ruling) {
    const bool wrong = ruling == Ruling::wrong;
    const std::string words = verdict_of(ui, practice, ruling);
    const Colour colour = wrong ? ui.theme.warning : ui.theme.accent;
    constexpr Names<Ruling, 4> ruling_names{{"aside", "wrong", "right", "solved"}};
    ui.report("practice/ruling", row, ruling_names[ruling]);

    (wrong ? icon::close : icon::tick)(ui.paint, row.cut_left(20, size::gap).centred(20, 20),
                                       colour);
    ui.paint.text(row, words, TextStyle{colour, size::heading_text}.bold());
}

/// Cuts them from the foot of the area.
void practice_buttons(const ShellPass& pass, Rect& area, bool ready) {
    Ui& ui = pass.ui;
    const Practice& practice = pass.state.practice.value();
    const Rect main = area.cut_bottom(pass.compact ? 36 : 44, size::gap);
    if (!practice.solved) {
        if (button(ui, "practice/show", main, ui.say(text::show_me), {.enabled = ready}) ||
            (ready && ui.pressed(Key{'h'}))) {
            pass.actions.emplace_back(AskHint{});
        }
        return;
    }
    if (ends_a_lesson(practice) &&
        button(ui, "practice/play", area.cut_bottom(size::control, size::gap),
               ui.say(text::play_a_game))) {
        pass.actions.emplace_back(ChooseGame{practice.game});
    }
    if (const AnyGame* game = practice.game;
        game->analyse_exercise != nullptr && !pass.state.together.is_inside() &&
        !std::holds_alternative<LessonTopic>(practice.topic) &&
        button(ui, "practice/analyse", area.cut_bottom(size::control, size::gap),
               ui.say(text::analyse_exercise))) {
        pass.actions.emplace_back(
            StartFrom{game, game->analyse_exercise(*pass.state.tables.at(practice.table).match)});
    }
    const auto next = topic_after(pass.state, practice, pass.today());
    const Label& onwards = ends_a_lesson(practice) ? text::next_lesson : text::next_exercise;
    ui.tell("practice/keys", ui.say(text::enter_goes_on), News::Kind::advice);
    const bool by_key = ui.focus.on_board() && (ui.pressed(Key::enter) || ui.pressed(Key::space));
    if (button(ui, "practice/next", main, ui.say(next ? onwards : text::finish_practice),
               {.primary = true}) ||
        by_key) {
        pass.actions.push_back(next ? Action(StartPractice{practice.game, *next, pass.today()})
                                    : GoBack{});
    }
}

}  // namespace

Coaching PracticePage::draw_board(const ShellPass& pass, const Table& table, Rect area) {
    Coaching coaching = table.game()->coach(pass.ui.language, *table.match);
    SceneOutput output;
    Stage stage = stage_of(pass.state, table, output);
    stage.highlights = coaching.highlights;
    pass.ui.read_only = pass.state.practice->solved;
    view_->board(pass.ui, stage, *table.match, area);
    pass.ui.read_only = false;
    // An exercise changes no setting, and starts no game.
    std::erase_if(output.requests, [](const Request& request) {
        return !std::holds_alternative<Play>(request) && !std::holds_alternative<AskHint>(request);
    });
    pass_on(pass, output);
    coaching.comment += stage.refusal_text;
    if (std::exchange(seen_revision_, table.revision) != table.revision &&
        !coaching.comment.empty()) {
        scroll_.to_end();
    }
    return coaching;
}

void PracticePage::coach(const ShellPass& pass, const Coaching& coaching, Rect area) {
    Ui& ui = pass.ui;
    const Practice& practice = pass.state.practice.value();
    const bool busy = practice_job(pass.state).has_value();
    busy_since_ = busy ? std::optional(busy_since_.value_or(ui.now)) : std::nullopt;
    const bool thinking = busy && ui.now >= *busy_since_ + wait_before_thinking;
    if (busy && !thinking) {
        ui.redraw_at(*busy_since_ + wait_before_thinking);
    }
    tell_learner(pass, coaching, busy);
    surface(ui, area);
    area = area.inset(pass.compact ? 10 : 18);
    practice_buttons(pass, area, !thinking);
    const float text_size = pass.compact ? size::small_text : 17;
    scroll_.column(ui, "scroll/coach", area, [&](Column& column) {
        reported_paragraph(ui, column, "practice/teaching", introduction(ui, practice),
                           {ui.theme.text, text_size});
        if (!practice.solved) {
            reported_paragraph(ui, column, "practice/task", coaching.task,
                               TextStyle{ui.theme.info, text_size}.bold());
        }
        if (thinking) {
            paragraph(ui, column, ui.say(text::thinking), {ui.theme.dim, text_size});
            return;
        }
        if (practice.ruling.value_or(Ruling::aside) != Ruling::aside) {
            ui.paint.fill(column.take(1, size::gap), ui.theme.line);
            verdict_line(ui, column.take(28, 2), practice, *practice.ruling);
        }
        if (ends_a_lesson(practice)) {
            star_row(ui, column.take(pass.compact ? 24 : 40, size::gap),
                     Learner(pass.state, practice.game)
                         .stars(*std::get<LessonTopic>(practice.topic).lesson));
        }
        reported_paragraph(ui, column, "practice/comment", coaching.comment,
                           {ui.theme.text, text_size});
        reported_paragraph(ui, column, "practice/conclusion", conclusion(pass, practice),
                           TextStyle{ui.theme.text, text_size}.bold());
    });
}

void PracticePage::draw(const ShellPass& pass, Rect area) {
    const Practice& practice = pass.state.practice.value();
    if (practice_ != practice.table) {
        *this = {};
        practice_ = practice.table;
        view_ = practice.game->make_view();
    }
    area = area.centred(std::min(area.width, 1240.0F), area.height);
    practice_heading(pass, area.cut_top(pass.compact ? 38 : 44, 6));
    Rect side = area.cut_right(pass.compact ? 196 : 310, pass.spacing());
    const Table* table = find_table(pass.state, practice.table);
    const Coaching coaching = table != nullptr ? draw_board(pass, *table, area) : Coaching{};
    coach(pass, coaching, side.centred(side.width, std::min(side.height, 480.0F)));
    if (practice.solved &&
        (ends_a_lesson(practice) ||
         (!practice.slipped && !std::holds_alternative<LessonTopic>(practice.topic)))) {
        solved_at_ = solved_at_.value_or(pass.ui.now);
        confetti(pass.ui, area, *solved_at_, 50);
    }
}

}  // namespace noripan::ui
