#include "games/mines/view/autopilot.hpp"

#include <utility>

#include "games/mines/solver/advice.hpp"
#include "games/mines/text/solver.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::mines {
namespace {

using namespace ui;
using namespace std::chrono_literals;

constexpr Millis time_to_read = 900ms;
/// A guess is the part worth watching.
constexpr Millis time_to_read_a_guess = 2500ms;
constexpr Millis time_in_a_race = 16ms;

}  // namespace

void Autopilot::follow(const Scene<Game>& scene, const Hint& hint) {
    for (const Touch& touch : moves_for(hint, scene.visible)) {
        scene.play(touch);
    }
    just_moved_ = true;
}

void Autopilot::drive(Ui& ui, const Scene<Game>& scene) {
    reached_ = std::exchange(just_moved_, false) ? scene.position : reached_;
    // It stops for a question too, which would otherwise be asked again and again.
    const bool taken_over =
        ui.covered || ui.pressed(Key::escape) || ui.pressed(Key{'z'}, {.ctrl = true});
    const bool deal_just_failed =
        !std::exchange(deal_had_failed_, scene.visible.deal_failed) && scene.visible.deal_failed;
    if (scene.visible.outcome.over() || deal_just_failed || taken_over) {
        pace_ = Pace::off;
    }
    if (ui.pressed_or_repeated(Key{'a'}) && ui.focus.on_board()) {
        step(scene);
        return;
    }
    const Hint* hint = scene.hint();
    if (pace_ == Pace::off || hint == nullptr) {
        hint_seen_at_.reset();
        if (pace_ != Pace::off && scene.turn == Turn::person && !scene.awaits_hint) {
            scene.ask_hint();
        }
        return;
    }
    const Millis wait =
        racing() ? time_in_a_race : (hint->is_guess() ? time_to_read_a_guess : time_to_read);
    hint_seen_at_ = hint_seen_at_.value_or(ui.now);
    if (ui.now < *hint_seen_at_ + wait) {
        ui.redraw_at(*hint_seen_at_ + wait);
    } else {
        follow(scene, *hint);
    }
}

/// Makes the move on show, if there is one, and shows the next.
void Autopilot::step(const Scene<Game>& scene) {
    if (scene.hint() != nullptr) {
        follow(scene, *scene.hint());
    }
    scene.ask_hint();
    pace_ = Pace::off;
}

void Autopilot::card(Ui& ui, const Scene<Game>& scene, Column& column) {
    ui::card(ui, column, ui.say(words::computer_plays), [&](Column& body) {
        const Rect row = body.take(30);
        const auto offer = [&](int place, std::string_view id, const Label& label, bool running) {
            return button(ui, id, row.column(place, 3, 6), ui.say(running ? words::stop : label),
                          {.selected = running,
                           .enabled = !scene.visible.outcome.over() && !scene.visible.position_only,
                           .text_size = size::small_text});
        };
        if (offer(0, "mines/auto/step", words::step, false)) {
            step(scene);
        }
        if (offer(1, "mines/auto/watch", words::watch, pace_ == Pace::watch)) {
            switch_to(Pace::watch);
        }
        if (offer(2, "mines/auto/fast", words::race, pace_ == Pace::race)) {
            switch_to(Pace::race);
        }
    });
}

}  // namespace noripan::mines
