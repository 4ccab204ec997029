#include "shell/code/exercise_page.hpp"

#include "coding/starters.hpp"
#include "shell/code/code_page.hpp"
#include "shell/text/code.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::ui {
namespace {

using coding::Sketch;

void draw_sketch(Ui& ui, Rect area, const Sketch& sketch) {
    const Theme& theme = ui.theme;
    const auto across = static_cast<float>(std::max(sketch.size.width, 1));
    const auto down = static_cast<float>(std::max(sketch.size.height, 1));
    const float pitch = std::min({area.width / across, area.height / down, 64.0F});
    area = area.centred(pitch * across, pitch * down);
    const auto place_of = [&](Point at) { return area.at(at.x / across, at.y / down); };
    for (const auto& [from, to, tone] : sketch.strokes) {
        const std::array colours{theme.dim, theme.dim, theme.accent, theme.bad};
        ui.paint.stroke({place_of(from), place_of(to)}, colours[static_cast<int>(tone)],
                        tone < Sketch::Tone::marked ? 2.0F : 5.0F);
    }
    for (const auto& [cell, words, tone] : sketch.tiles) {
        const std::array colours{mix(theme.card, theme.piece, 0.55F), theme.background,
                                 theme.tint(theme.accent), mix(theme.card, theme.bad, 0.25F)};
        const Rect rect = Rect::around(
            place_of({static_cast<float>(cell.x) + 0.5F, static_cast<float>(cell.y) + 0.5F}),
            pitch - 3, pitch - 3);
        ui.paint.fill(rect, colours[static_cast<int>(tone)], 5);
        if (tone >= Sketch::Tone::marked) {
            ui.paint.outline(rect, tone == Sketch::Tone::wrong ? theme.bad : theme.accent, 5,
                             tone == Sketch::Tone::wrong ? 3.0F : 1.5F);
        }
        ui.paint.text(
            rect, words,
            TextStyle{theme.text, std::max(pitch * 0.42F, size::tiny_text)}.bold().centred());
    }
}

void exercise_list(const ShellPass& pass, Rect area) {
    Ui& ui = pass.ui;
    surface(ui, area);
    area = area.inset(6);
    const std::vector all = coding::all_exercises();
    const float height = std::min(area.height / static_cast<float>(all.size()), 52.0F);
    for (const coding::RuleExercise* exercise : all) {
        const AnyGame* game = coding::game_of(*exercise);
        const std::string id = fmt::format("code/exercise/{}", exercise->id);
        Rect row = area.cut_top(height);
        if (list_row(ui, id, row, ui.say(exercise->title),
                     exercise == pass.state.workshop.exercise)) {
            pass.actions.emplace_back(ShowCode{pass.state.workshop.game, exercise});
        }
        row = row.inset(6, 0);
        const Rect sign = row.cut_left(24, size::gap).centred(24, 24);
        if (pass.state.game_settings[has_passed(*exercise)]) {
            badge_icon(ui, sign, icon::tick, rgb(0x1E8E5A));
            ui.report(id + "/passed", sign, "");
        } else {
            badge_icon(ui, sign, game->icon, game->badge_colour);
        }
        centred_paragraph(ui, row, ui.say(exercise->title), {ui.theme.text, pass.text_size()});
    }
}

void failure_report(const ShellPass& pass, Column& column, Script script,
                    const coding::Failure& failure) {
    Ui& ui = pass.ui;
    const coding::RuleExercise& exercise = *pass.state.workshop.exercise;
    fault_text(ui, column, failure.fault(ui.language));
    // The file could not be read as code, so no case was tried.
    if (failure.fault.is_fatal && failure.fault.line > 0) {
        return;
    }
    const std::string call = coding::call_text(exercise, script, failure.arguments);
    ui.report("code/case", {column.x, column.y, column.width, 18}, call);
    paragraph(ui, column, call, {ui.theme.info, pass.text_size()});
    column.y += size::gap;
    const Rect both = column.take(pass.compact ? 160 : 290, size::gap);
    for (const int side : {0, 1}) {
        Rect half = both.column(side, 2, size::padding);
        const coding::Json& answer = side == 0 ? failure.got : failure.expected;
        const std::string value =
            excerpt(coding::value_text(script, answer), pass.compact ? 24 : 56);
        ui.report(side == 0 ? "code/got" : "code/expected", half, value);
        ui.paint.text(
            half.cut_top(24, 4), ui.say(side == 0 ? text::your_answer : text::right_answer),
            TextStyle{side == 0 ? ui.theme.bad : ui.theme.good, pass.text_size()}.bold().centred());
        ui.paint.text(half.cut_bottom(20, 4), value,
                      TextStyle{ui.theme.dim, size::small_text}.centred());
        draw_sketch(ui, half, exercise.sketch(failure.arguments, answer));
    }
    if (button(ui, "code/steps", column.take(size::control, size::gap).centred(200, size::control),
               ui.say(text::see_steps), {.stands_out = true})) {
        pass.actions.emplace_back(ShowRuleSteps{});
    }
    printed_text(ui, column, failure.printed);
}

void success_report(const ShellPass& pass, Column& column, int cases) {
    Ui& ui = pass.ui;
    message(ui, column.take(56, size::gap),
            {Message::Tone::success, ui.say(text::cases_pass, cases)});
    const std::vector all = coding::all_exercises();
    const auto next = std::ranges::find_if(
        all, [&](const auto* one) { return !pass.state.game_settings[has_passed(*one)]; });
    if (next != all.end() && button(ui, "code/next", column.take(40, size::gap).centred(200, 40),
                                    ui.say(text::next_rule), {.primary = true})) {
        pass.actions.emplace_back(ShowCode{pass.state.workshop.game, *next});
    }
}

void exercise_card(const ShellPass& pass, Column& body) {
    Ui& ui = pass.ui;
    const Workshop& shop = pass.state.workshop;
    const std::string path = pass.state.game_settings[program_file(shop.name())];
    const Script script = coding::script_of(path).value_or(Script::javascript);
    Rect top = body.take(30, 4);
    if (const std::string label = ui.say(text::use_another_file);
        !path.empty() &&
        button(ui, "code/put-away", top.cut_right(button_width(ui, label, size::small_text)), label,
               {.text_size = size::small_text})) {
        pass.actions.emplace_back(PickProgram{});
    }
    ui.paint.text(
        top, coding::signature_in(script, shop.exercise->signature),
        TextStyle{ui.theme.text, pass.compact ? size::small_text : size::heading_text}.bold());
    std::string task = ui.say(shop.exercise->task);
    std::ranges::replace(task, '\n', ' ');
    paragraph(ui, body, task, {ui.theme.dim, pass.text_size()});
    body.y += size::padding;
    if (path.empty() || shop.fault) {
        file_offer(pass, body);
    } else if (!shop.check) {
        paragraph(ui, body, ui.say(text::running_code), {ui.theme.dim});
    } else if (shop.check->failure) {
        failure_report(pass, body, script, *shop.check->failure);
        // It may be as it was written because no editor has come up.
        if (shop.check->failure->got.is_null()) {
            paragraph(ui, body, path, {ui.theme.dim, size::small_text});
        }
    } else {
        success_report(pass, body, shop.check->cases);
    }
}

}  // namespace

void exercise_page(const ShellPass& pass, Rect area, Scroll& scroll) {
    exercise_list(pass, area.cut_left(pass.compact ? 150 : 260, pass.spacing()));
    area.cut_right(4);
    scroll.follow_keys(pass.ui, area);
    scroll.column(pass.ui, "scroll/page", area, [&](Column& column) {
        card(pass.ui, column, "", [&](Column& body) { exercise_card(pass, body); });
    });
}

}  // namespace noripan::ui
