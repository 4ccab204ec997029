#include "games/baseball/view/memo_pad.hpp"

#include "games/baseball/text/game.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::baseball {
namespace {

using namespace ui;

Memo next_memo(Memo memo, int digits) {
    if (memo.kind != Memo::Kind::fixed) {
        return {static_cast<Memo::Kind>(static_cast<int>(memo.kind) + 1)};
    }
    return memo.place + 1 < digits ? Memo{Memo::Kind::fixed, memo.place + 1} : Memo{};
}

/// As on paper: a cross, a ring, or a ring with the place's number.
void draw_memo(Ui& ui, Rect cell, int digit, Memo memo) {
    const Theme& theme = ui.theme;
    const Rect round = cell.centred(cell.height - 6, cell.height - 6);
    const bool fixed = memo.kind == Memo::Kind::fixed;
    if (fixed || memo.kind == Memo::Kind::in) {
        ui.paint.ring(round.centre(), round.width / 2, fixed ? theme.warning : theme.good, 2);
    }
    ui.paint.text(
        cell, std::to_string(digit),
        TextStyle{memo.kind == Memo::Kind::out ? theme.dim : theme.text}.bold().centred());
    if (memo.kind == Memo::Kind::out) {
        icon::close(ui.paint, round, theme.bad);
    } else if (fixed) {
        const Rect tag = Rect::around(round.at(1, 0.15F), 15, 15);
        ui.paint.fill(tag, theme.warning, 4);
        ui.paint.text(tag, std::to_string(memo.place + 1),
                      TextStyle{theme.on_colour, size::small_text}.bold().centred());
    }
}

}  // namespace

void MemoPad::draw(Ui& ui, const Scene<Game>& scene, Rect row) {
    const auto& memos = scene.visible.sheets[scene.visible.in_hand()].memos;
    surface(ui, row, size::corner);
    row = row.inset(size::gap, 0);
    const Rect label = row.cut_left(48);
    ui.paint.text(label, ui.say(words::memo), {ui.theme.dim, size::small_text});
    if (label.contains(ui.pointer())) {
        ui.tooltip = {label, ui.say(words::memo_help)};
    }

    // Enter belongs to the guess, and must not bring this cursor out.
    if (!ui.pressed_or_repeated(Key::enter)) {
        cursor_.update(ui, {10, 1});
    }
    const auto* press = ui.event_as<ButtonChanged>();
    for (int digit = 0; digit < 10; ++digit) {
        const std::string id = fmt::format("baseball/memo/{}", digit);
        const Rect cell = row.column(digit, 10);
        const Interaction interaction = ui.pointer_target(id, cell);
        const Memo memo = memos[digit];
        ui.paint.fill(cell.inset(0, 2), under_pointer(ui, ui.theme.card, interaction),
                      size::corner);
        draw_memo(ui, cell, digit, memo);
        ui.report(id, cell, describe(ui.language, memo));
        if (interaction.clicked || (cursor_.cell().x == digit &&
                                    BoardCursor::pressed(ui, Key::space) && cursor_.shown())) {
            scene.play(Note{digit, next_memo(memo, scene.setup.rules.digits)});
        } else if (interaction.hovered && press != nullptr && press->down &&
                   press->button == Button::right && memo != Memo{}) {
            scene.play(Note{digit});
        }
    }
    cursor_.draw(ui, row.column(cursor_.cell().x, 10), size::corner);
}

}  // namespace noripan::baseball
