#include "shell/inspector/inspector.hpp"

#include "shell/stage.hpp"
#include "shell/text/inspector.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ui {

void Inspector::update(const ShellPass& pass, const Table& table) {
    Ui& ui = pass.ui;
    if (is_looking_back() && ui.pressed(Key::escape)) {
        inspection_.viewpoint = {};
        // The key is used up, or it would close a replay as well.
        ui.event = nullptr;
    }
    inspection_.follow(pass.state, table, ui.language);
    if (const auto* exercise = pass.state.workshop.exercise;
        std::exchange(is_new_, false) && exercise != nullptr && is_open(pass.state, Page::code)) {
        for (const Chapter& chapter : inspection_.steps().chapters) {
            inspection_.viewpoint.step = chapter.code->listing == exercise->id
                                             ? chapter.first_step
                                             : inspection_.viewpoint.step;
        }
    }
    steps_.update(ui, inspection_.steps().count, inspection_.viewpoint);
    inspection_.follow(pass.state, table, ui.language);
    if (!is_looking_back()) {
        past_view_ = {};
    }
}

void Inspector::bar(Ui& ui, Rect bar) {
    const std::optional<int> step = inspection_.viewpoint.step;
    const std::string words = step ? ui.say(text::at_step, *step + 1, inspection_.steps().count)
                                   : ui.say(text::looking_back);
    if (button(ui, "looking-back/end", mode_bar(ui, "looking-back", bar, words, 150),
               ui.say(text::back_to_game), {.primary = true, .text_size = size::small_text})) {
        inspection_.viewpoint = {};
        ui.screen.unfinished = true;
    }
}

void Inspector::past_board(const ShellPass& pass, const Stage& live, const Cloned<AnyView>& view,
                           Rect area) {
    Ui& ui = pass.ui;
    const Table& past = *inspection_.past();
    const Picture& picture = inspection_.steps().picture;
    SceneOutput output;
    Stage stage = stage_of(pass.state, past, output);
    stage.seats = live.seats;
    stage.revealing = live.revealing || picture.reveals;
    stage.inspecting = stage.looking_back = true;
    stage.highlights = picture.highlights;
    if (!past_view_) {
        past_view_ = view;
    }
    const bool animations = std::exchange(ui.animations, false);
    ui.read_only = true;
    past_view_->board(ui, stage, *past.match, area);
    ui.read_only = false;
    ui.animations = animations;
    if (output.announcement) {
        message(ui, output.announcement->place,
                {Message::Tone::turn, output.announcement->headline});
    }
    point_at(output.pointed);
    // A new step points at what it is about.
    const auto current =
        std::ranges::find(picture.highlights, Highlight::Kind::current, &Highlight::kind);
    if (std::exchange(step_shown_, past.revision) != past.revision &&
        current != picture.highlights.end()) {
        pointed_ = current->cell;
    }
}

void Inspector::point_at(std::optional<Cell> place) {
    if (std::exchange(under_pointer_, place) != place && place) {
        pointed_ = place;
    }
}

void Inspector::card(const ShellPass& pass, Column& column, const Stage& stage, AnyView& view) {
    Ui& ui = pass.ui;
    const Table& table = shown_table(pass.state);
    const Viewpoint before = inspection_.viewpoint;
    ui::card(ui, column, "", [&](Column& body) {
        body = {body.x - 4, body.y - 2, body.width + 8};
        steps_.draw(ui, body, inspection_.steps(), inspection_.viewpoint);
        view.cards(Cards::inspector, ui, stage, inspection_.shown(table), body);
        state_section(ui, body, inspection_.facts(),
                      pointed_ ? inspection_.facts_at(table, *pointed_) : FactsInChange{},
                      pointed_.value_or(Cell{}));
        actions_.draw(pass, body, inspection_.viewpoint);
        frame_section(pass, body);
        body.y -= 6;
    });
    ui.screen.unfinished |= inspection_.viewpoint != before;
}

}  // namespace noripan::ui
