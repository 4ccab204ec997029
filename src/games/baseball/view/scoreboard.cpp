#include "games/baseball/view/scoreboard.hpp"

#include <cmath>
#include <utility>

#include "games/baseball/text/coach.hpp"
#include "games/baseball/text/game.hpp"
#include "games/baseball/view/rows.hpp"
#include "toolkit/paint/portraits.hpp"
#include "toolkit/widgets/board_marks.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::baseball {
namespace {

using namespace ui;

std::string id_for(Side side, std::string_view part) {
    return fmt::format("baseball/{}{}", side == Side::first ? "" : "second/", part);
}

/// Far from the keypad, where a slip would end the game.
void give_up_button(Ui& ui, const Scene<Game>& scene, Rect rect) {
    if (!scene.practising && button(ui, "baseball/give-up", rect, ui.say(words::give_up),
                                    {.text_size = size::small_text})) {
        scene.concede(GiveUp{});
    }
}

/// In a duel: whose board it is, their wins so far, and whose secret they are after.
void title_rows(Ui& ui, const Scene<Game>& scene, Side side, Rect title, Rect under) {
    const Seats<Level>& seats = scene.setup.seats;
    const bool active = scene.visible.to_move == side && !scene.visible.awaits_secret &&
                        !scene.visible.outcome.over();
    const int wins = side == Side::first ? scene.tally.first_wins : scene.tally.second_wins;
    const std::string& name = scene.seats[number_of(side)].name;
    const TextStyle small{ui.theme.dim, size::small_text};
    if (under.width > 200) {
        const SeatName& seat = scene.seats[number_of(side)];
        const float face = title.height + under.height;
        draw_portrait(ui.paint, {title.x, title.y, face, face}, seat.face, seat.feeling);
        title.cut_left(face + size::gap);
        under.cut_left(face + size::gap);
    }
    if (const auto limit = scene.setup.rules.max_tries; limit && title.width > 170) {
        ui.paint.text(title.cut_right(50),
                      fmt::format("{} / {}", scene.visible.sheets[side].tries.size(), *limit),
                      small.flush_right());
    }
    ui.paint.text(title, wins > 0 ? name + " · " + ui.say(words::wins, wins) : name,
                  TextStyle{active ? ui.theme.accent : ui.theme.text}.bold());
    const std::string goal =
        seats.is_computer(side) && !scene.playback
            ? ui.say(words::seeks_yours)
            : ui.say(words::seeks_secret_of, scene.seats[number_of(opponent(side))].name);
    ui.paint.text(under, goal,
                  TextStyle{ui.theme.dim, under.width < 180 ? size::tiny_text : size::small_text});
    ui.report(id_for(side, "goal"), under, goal);
}

/// Numbers the places of a row, tells the inspector which is pointed at, and draws its highlights.
void inspect_row(Ui& ui, const Scene<Game>& scene, Rect row, Side side, int number) {
    for (int place = 0; (scene.inspecting || scene.practising) && place < scene.setup.rules.digits;
         ++place) {
        const Rect box = digit_box(row, scene.setup.rules, place);
        const Cell cell = DigitPlace{side, number, place}.cell();
        if (box.overlap(ui.paint.clip()).contains(ui.pointer())) {
            scene.point_at(cell);
        }
        if (scene.inspecting && number == 0 && box.width > 36) {
            ui.paint.text({box.x + 5, box.y + 3, 12, 12}, std::to_string(place + 1),
                          {ui.theme.dim, size::tiny_text});
        }
        if (const auto found = std::ranges::find(scene.highlights, cell, &Highlight::cell);
            found != scene.highlights.end()) {
            ui.silently([&] { draw_highlight(ui, *found, box, size::corner); });
        }
    }
}

/// All of a try's, unless the inspector is in the middle of it.
int places_scored(const Scene<Game>& scene, Side side, int number) {
    for (const Highlight& highlight : scene.highlights) {
        if (const auto at = DigitPlace::at(highlight.cell);
            at.side == side && at.row == number && highlight.kind == Highlight::Kind::waiting) {
            return at.place;
        }
    }
    return scene.setup.rules.digits;
}

/// The tries that are left, and the best so far.
void side_notes(Ui& ui, const Scene<Game>& scene, Rect room) {
    const TextStyle style = TextStyle{ui.theme.dim, size::small_text}.flush_right();
    const auto note = [&](std::string_view id, const std::string& words,
                          const std::string& for_map) {
        if (const float width = ui.paint.width_of(words, style); width <= room.width) {
            const Rect place = room.cut_right(width, size::padding);
            ui.paint.text(place, words, style);
            ui.report(id, place, for_map);
        }
    };
    if (const auto limit = scene.setup.rules.max_tries; limit && !scene.visible.outcome.over()) {
        const int left = *limit - static_cast<int>(scene.visible.sheets.first.tries.size());
        note("baseball/tries-left", ui.say(words::tries_left, left), std::to_string(left));
    }
    if (scene.best) {
        const std::string best = ui.say(
            text::best_so_far, text::describe_score(ui.language, Measure::tries, *scene.best));
        note("best", best, best);
    }
}

}  // namespace

void Scoreboard::draw(Ui& ui, const Scene<Game>& scene, Side side, Rect area,
                      std::optional<std::u32string_view> entry) {
    const Visible& game = scene.visible;
    speech_.follow(ui, scene, side);
    const bool roomy = area.height > 420 && area.width > 480;
    const int innings =
        scene.practising ? 7 : std::clamp(scene.setup.rules.max_tries.value_or(0), 8, 10);
    ui.paint.fill(area, ui.theme.card, size::card_corner);
    ui.paint.outline(area, ui.theme.line, size::card_corner, 3);
    area = area.inset(roomy ? 24 : 12, roomy ? 12 : 8);
    const float row_height = std::floor(std::clamp(
        (area.height - 10) / static_cast<float>(innings + 1), 32.0F, roomy ? 76.0F : 48.0F));
    const bool duel = scene.setup.rules.mode == Mode::duel;
    // A narrow board has no room beside the secret.
    const bool has_title = duel || (area.width < 560 && !game.outcome.over() && !scene.practising);
    if (has_title) {
        Rect title = area.cut_top(24);
        if (entry && !game.awaits_secret) {
            give_up_button(ui, scene, title.cut_right(56, 4).inset(0, -2));
        }
        if (duel) {
            title_rows(ui, scene, side, title, area.cut_top(16, 2));
        } else {
            side_notes(ui, scene, title.inset(4, 0));
            area.cut_top(2);
        }
    }
    Rect heading = area.cut_top(row_height, 4);
    if (entry && game.awaits_secret) {
        entry_row(ui, heading, scene.setup.rules, std::nullopt, *entry);
        ui.screen.caret = ui.paint.to_pixels(heading);
        return;
    }
    Rect spare =
        secret_row(ui, id_for(side, "answer"), heading, game.rules, scene.outcome,
                   (scene.revealed != nullptr ? scene.revealed->sheets : game.sheets)[side].secret);
    inspect_row(ui, scene, heading, side, 0);
    if (entry && !has_title) {
        give_up_button(
            ui, scene,
            spare.cut_right(std::min(spare.width, 72.0F), size::gap).inset(0, row_height / 2 - 14));
    }
    if (!has_title && spare.width > 76) {
        side_notes(ui, scene, spare);
    }
    ui.paint.fill(area.cut_top(1, 4), ui.theme.line);

    // The entry follows the last try until the card is full, and then stays at its foot.
    area.height -= entry ? row_height : 0;
    history(ui, scene, side, area, row_height);
    if (entry) {
        const Rect row = area.cut_top(row_height);
        entry_row(ui, row, scene.setup.rules, static_cast<int>(game.sheets[side].tries.size()) + 1,
                  *entry);
        ui.screen.caret = ui.paint.to_pixels(row);
        area.height += row_height;
    }
    const int used = static_cast<int>(game.sheets[side].tries.size()) + (entry ? 1 : 0);
    for (int to_come = scene.setup.rules.max_tries.value_or(highest_limit) - used;
         to_come > 0 && area.height >= row_height && !game.outcome.over() && !scene.practising;
         --to_come) {
        empty_row(ui, area.cut_top(row_height), scene.setup.rules);
    }
}

int Scoreboard::lamps_lit(Ui& ui, const Scene<Game>& scene, const std::vector<Try>& tries) {
    constexpr Millis for_each_lamp{220};
    if (std::exchange(seen_tries_, tries.size()).value_or(tries.size()) + 1 == tries.size()) {
        pitched_at_ = ui.now;
        heard_ = 0;
    }
    const int all = tries.empty() ? 0 : tries.back().score.balls + tries.back().score.strikes;
    const auto lit =
        static_cast<int>(ui.progress(pitched_at_, all * for_each_lamp) * static_cast<float>(all));
    // An ending has a tune of its own.
    if (std::exchange(heard_, lit) < lit && ui.animations && !scene.outcome.over()) {
        ui.play(Sound::lamp);
    }
    return lit;
}

void Scoreboard::history(Ui& ui, const Scene<Game>& scene, Side side, Rect& area,
                         float row_height) {
    const std::vector<Try>& tries = scene.visible.sheets[side].tries;
    const auto* reviews =
        scene.review() != nullptr ? &(*scene.review())[static_cast<int>(side)] : nullptr;
    const int lit = lamps_lit(ui, scene, tries);
    const TextStyle small{ui.theme.dim, size::small_text};
    const float review_height =
        reviews == nullptr
            ? 0
            : small.line_height() * (area.width < 200 ? 3 : (area.width < 360 ? 2.0F : 1.0F)) + 4;
    const float lines_height = scene.revealed != nullptr ? call_lines_height : 0;
    const float pitch = lines_height + row_height + review_height;
    const float height = pitch * static_cast<float>(tries.size());
    const Rect list = area.cut_top(std::min(
        height, reviews != nullptr ? area.height : std::floor(area.height / pitch) * pitch));
    if (std::exchange(seen_height_, height) != height) {
        scroll_.reveal({0, height, 0, 0}, list);
    }
    scroll_.follow_keys(ui, list);
    const float top =
        list.y - scroll_
                     .update(ui, side == Side::first ? "scroll/tries" : "scroll/second-tries", list,
                             {0, height})
                     .y;
    ui.paint.clipped(list, [&] {
        for (int i = 0; i < std::ssize(tries); ++i) {
            Rect row{list.x, top + pitch * static_cast<float>(i), list.width, pitch};
            if (row.overlap(list).empty()) {
                continue;
            }
            row.cut_top(lines_height);
            const Rect digits = row.cut_top(row_height);
            const int places = places_scored(scene, side, i + 1);
            try_row(ui, id_for(side, fmt::format("row/{}", i + 1)), digits, scene.setup.rules,
                    i + 1, tries[i], places == scene.setup.rules.digits,
                    i + 1 == std::ssize(tries) ? lit : max_digits);
            if (scene.revealed != nullptr) {
                call_lines(ui, id_for(side, fmt::format("line/{}", i + 1)), digits,
                           scene.setup.rules, scene.revealed->sheets[side].secret, tries[i],
                           places);
            }
            inspect_row(ui, scene, digits, side, i + 1);
            if (Column under{row.x, row.y, row.width}; reviews != nullptr) {
                const std::string said = describe(ui.language, (*reviews)[i], tries[i].guess);
                paragraph(ui, under, said, small);
                ui.report(id_for(side, fmt::format("review/{}", i + 1)), row, said);
            }
        }
    });
}

}  // namespace noripan::baseball
