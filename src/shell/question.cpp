#include "shell/question.hpp"

#include "shell/text/window.hpp"
#include "state/costs.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/popup.hpp"

namespace noripan::ui {

void Question::draw(const ShellPass& pass, Rect window) {
    Ui& ui = pass.ui;
    const bool was_open = is_open();
    std::erase_if(pass.actions, [&](const Action& action) {
        const bool costs = cost_of(pass.state, action) != nullptr;
        waiting_ = costs && !waiting_ ? action : waiting_;
        return costs;
    });
    // The game may have ended meanwhile.
    const Sentence cost = waiting_ ? cost_of(pass.state, *waiting_) : Sentence();
    if (!cost || !was_open) {
        waiting_ = cost ? waiting_ : std::nullopt;
        // A listener begins on the question itself, and so hears it.
        if (cost && ui.event_as<KeyPressed>() != nullptr && !ui.listening) {
            ui.focus.move_to("confirm/no");
        }
        ui.screen.unfinished |= was_open != is_open();
        return;
    }
    const Rect box = window.centred(440, 210);
    bool answered = false;
    veil(ui, window);
    const bool stays = popup(ui, ui.say(text::are_you_sure), box, {}, [&] {
        Rect inside = box.inset(22);
        ui.paint.text(inside.cut_top(30), ui.say(text::are_you_sure),
                      TextStyle{ui.theme.text, size::title_text}.bold());
        const Rect row = inside.cut_bottom(42);
        centred_paragraph(ui, inside, cost(ui.language), {ui.theme.text});
        ui.report("confirm", inside, cost(ui.language));
        answered = button(ui, "confirm/no", row.column(0, 2, size::gap), ui.say(text::stay),
                          {.primary = true});
        if (button(ui, "confirm/yes", row.column(1, 2, size::gap), ui.say(text::go_ahead))) {
            pass.actions.push_back(*waiting_);
            answered = true;
        }
    });
    if (answered || !stays) {
        waiting_.reset();
        ui.screen.unfinished = true;
    }
}

}  // namespace noripan::ui
