#include "shell/learn/rule_pictures.hpp"

#include "shell/stage.hpp"
#include "shell/text/learning.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ui {

void RulePictures::picture(const ShellPass& pass, const AnyGame* game, Rect area) {
    if (!shown_.match) {
        const RulePicture& wanted = game->course->pictures[place_];
        shown_.match = game->read_exercise(wanted.exercise);
        for (int made = 0; made < wanted.moves; ++made) {
            shown_.match = game->judge(*shown_.match, {}, {}).exercise;
        }
        view_ = game->make_view();
    }
    const Coaching coaching = game->coach(pass.ui.language, *shown_.match);
    SceneOutput output;
    Stage stage = stage_of(pass.state, shown_, output);
    stage.highlights = std::span(coaching.highlights).first(coaching.of_task);
    pass.ui.read_only = true;
    // It is only a picture, whose caption a listener has.
    pass.ui.under(pass.ui.listening, [&] { view_->board(pass.ui, stage, *shown_.match, area); });
    pass.ui.read_only = false;
}

void RulePictures::card(const ShellPass& pass, Column& column, const AnyGame* game) {
    Ui& ui = pass.ui;
    if (shown_.match && shown_.game() != game) {
        *this = {};
    }
    const std::span pictures = game->course->pictures;
    ui::card(ui, column, "", [&](Column& body) {
        Rect words = body.take(240);
        const Rect frame = words.cut_left(words.width * 0.55F, size::padding);
        ui.paint.fill(frame, ui.theme.background, size::corner);
        picture(pass, game, frame.inset(size::gap));
        ui.report("help/picture", frame, ui.say(pictures[place_].caption));
        Column caption{words.x, words.y + 4, words.width};
        paragraph(ui, caption, ui.say(pictures[place_].caption),
                  {ui.theme.text, pass.compact ? size::body_text : size::heading_text});

        if (button(ui, "help/learn", words.cut_bottom(38, size::gap),
                   ui.say(text::learn_by_playing), {.primary = true})) {
            pass.actions.emplace_back(
                StartPractice{game, LessonTopic{&game->course->lessons.front()}, pass.today()});
        }
        Rect row = words.cut_bottom(size::control);
        const int count = static_cast<int>(pictures.size());
        const bool back = button(ui, "help/picture/previous", row.cut_left(56),
                                 ui.say(text::previous_picture), {.icon = icon::previous});
        const bool on = button(ui, "help/picture/next", row.cut_right(56),
                               ui.say(text::next_picture), {.icon = icon::next});
        ui.paint.text(row, fmt::format("{} / {}", place_ + 1, count),
                      TextStyle{ui.theme.dim}.centred());
        if (back || on) {
            place_ = (place_ + (on ? 1 : count - 1)) % count;
            shown_.match = {};
            ui.screen.unfinished = true;
        }
    });
}

}  // namespace noripan::ui
