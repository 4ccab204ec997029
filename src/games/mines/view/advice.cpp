#include "games/mines/view/advice.hpp"

#include "games/mines/text/solver.hpp"
#include "games/mines/view/symbols.hpp"

namespace noripan::mines {
namespace {

using namespace ui;

float pen_for(const Placement& place) {
    return std::clamp(place.pitch() / 12, 2.0F, 4.0F);
}

void frame_numbers(Ui& ui, std::span<const Cell> numbers, const Placement& place) {
    for (const Cell number : numbers) {
        ui.paint.outline(place.rect_of(number), ui.theme.text, place.corner(),
                         pen_for(place) * 0.7F);
        ui.report("mines/hint/number/" + to_text(number), place.rect_of(number), "");
    }
}

/// The two numbers of a pair each get a letter, a colour and a frame round their cells.
void draw_reasons(Ui& ui, const Hint& hint, const Placement& place) {
    if (hint.reason != Hint::Reason::pair) {
        frame_numbers(ui, hint.numbers, place);
        return;
    }
    const Theme& bright = theme_of(ThemeChoice::dark);
    for (const Cell cell : hint.shared) {
        ui.paint.fill(place.rect_of(cell), faded(bright.warning, 0.6F), place.corner());
        ui.report("mines/hint/shared/" + to_text(cell), place.rect_of(cell), "");
    }
    for (const int which : {0, 1}) {
        const Rect number = place.rect_of(hint.numbers[which]);
        const Colour colour = which == 0 ? ui.theme.accent : ui.theme.series[3];
        const std::string_view letter = which == 0 ? "A" : "B";
        const float pen = pen_for(place);
        ui.paint.outline(
            number.inset(-place.pitch() + pen * static_cast<float>(which)).overlap(place.viewport),
            colour, place.corner(), pen * 0.6F);
        ui.paint.outline(number, colour, place.corner(), pen);
        const float side = std::clamp(place.pitch() * 0.42F, 12.0F, 20.0F);
        const Rect tag = Rect::around(number.at(0.14F, 0.14F), side, side);
        ui.paint.disc(tag.centre(), side / 2, colour);
        ui.paint.text(tag, letter, TextStyle{ui.theme.on_colour, side * 0.75F}.bold().centred());
        ui.report("mines/hint/number/" + to_text(hint.numbers[which]), number, letter);
    }
}

void draw_tip(Ui& ui, const SpeedTip& tip, const Placement& place) {
    const bool is_chord = tip.kind == SpeedTip::Kind::shorter_way;
    frame_numbers(ui, is_chord ? std::span(&tip.cell, 1) : std::span(tip.others), place);
    for (const Cell cell : is_chord ? std::span(tip.others) : std::span(&tip.cell, 1)) {
        ui.paint.outline(place.rect_of(cell), ui.theme.accent, place.corner(), pen_for(place));
        ui.report("mines/tip/" + to_text(cell), place.rect_of(cell), "");
    }
}

void draw_hint(const Ui& ui, const Hint& hint, bool mines_show, const Placement& place) {
    const float pen = pen_for(place);
    for (const Cell mine : mines_show ? std::vector<Cell>{} : hint.mines) {
        ui.paint.disc(place.rect_of(mine).centre(), place.pitch() * 0.2F, ui.theme.card);
        ui.paint.disc(place.rect_of(mine).centre(), place.pitch() * 0.15F, ui.theme.bad);
    }
    if (hint.overflagged) {
        const Rect cell = place.rect_of(*hint.overflagged);
        icon::close(ui.paint, cell.inset(-pen), ui.theme.warning);
    }

    // A badge on the corner, which leaves a flag or a percentage in view.
    const Colour colour = hint.risk > 0 ? ui.theme.warning : ui.theme.accent;
    const Rect cell = place.rect_of(hint.cell);
    ui.paint.outline(cell.inset(-pen / 2), colour, place.corner() + pen / 2, pen * 1.3F);
    const float side = std::clamp(place.pitch() * 0.5F, 12.0F, 22.0F);
    const Rect badge = Rect::around(cell.at(0.92F, 0.08F), side, side);
    ui.paint.disc(badge.centre(), side / 2, colour);
    if (hint.risk > 0) {
        ui.paint.stroke({badge.at(0.5F, 0.25F), badge.at(0.5F, 0.52F)}, ui.theme.on_colour,
                        side / 7);
        ui.paint.disc(badge.at(0.5F, 0.76F), side / 11, ui.theme.on_colour);
    } else {
        ui.paint.stroke({badge.at(0.26F, 0.52F), badge.at(0.44F, 0.7F), badge.at(0.74F, 0.34F)},
                        ui.theme.on_colour, side / 7);
    }
}

}  // namespace

const Hint* shown_hint(const Scene<Game>& scene) {
    if (const Review* review = scene.review(); review != nullptr && review->fatal) {
        const Hint& instead = review->fatal->instead;
        return review->fatal->was_sound() || instead.reason == Hint::Reason::first_click ? nullptr
                                                                                         : &instead;
    }
    const Hint* hint = scene.hint();
    return hint != nullptr && hint->reason != Hint::Reason::none ? hint : nullptr;
}

const Gamble* coming_gamble(const Scene<Game>& scene) {
    if (!scene.playback || scene.game_review == nullptr) {
        return nullptr;
    }
    const std::vector<Gamble>& gambles = scene.game_review->gambles;
    const auto found = std::ranges::find(gambles, scene.playback->played, &Gamble::move);
    return found != gambles.end() ? &*found : nullptr;
}

std::span<const SpeedTip> coming_tips(const Scene<Game>& scene) {
    if (!scene.playback || scene.game_review == nullptr || !scene.settings[speed_tips()]) {
        return {};
    }
    const std::vector<SpeedTip>& tips = scene.game_review->tips;
    return {std::ranges::lower_bound(tips, scene.playback->played, {}, &SpeedTip::move),
            std::ranges::upper_bound(tips, scene.playback->played, {}, &SpeedTip::move)};
}

void draw_advice(Ui& ui, const Scene<Game>& scene, const Placement& place) {
    const Review* review = scene.review();
    const auto* proof = review != nullptr && review->fatal && review->fatal->certain_mine
                            ? &*review->fatal->certain_mine
                            : nullptr;
    if (proof != nullptr) {
        frame_numbers(ui, *proof, place);
    }
    if (const Hint* hint = shown_hint(scene)) {
        // Two proofs at once could not be told apart.
        if (proof == nullptr) {
            draw_reasons(ui, *hint, place);
        }
        draw_hint(ui, *hint, scene.visible.outcome.over(), place);
        ui.report("mines/hint", place.rect_of(hint->cell), to_text(hint->cell));
    }
    if (const Hint* held_back = scene.nudge()) {
        draw_reasons(ui, *held_back, place);
    }
    for (const SpeedTip& tip : coming_tips(scene)) {
        draw_tip(ui, tip, place);
    }
    if (const Gamble* gamble = coming_gamble(scene)) {
        draw_hint(ui, {.cell = gamble->cell, .risk = gamble->risk}, false, place);
        if (gamble->safe) {
            draw_hint(ui, {.cell = *gamble->safe}, false, place);
        }
    }
}

}  // namespace noripan::mines
