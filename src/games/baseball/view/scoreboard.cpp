#include "games/baseball/view/scoreboard.hpp"

#include <cmath>

#include "games/baseball/text/coach.hpp"
#include "games/baseball/text/game.hpp"
#include "games/baseball/view/rows.hpp"
#include "toolkit/widgets/controls.hpp"

namespace noripan::baseball {
namespace {

using namespace ui;

std::string id_for(Side side, std::string_view part) {
    return fmt::format("baseball/{}{}", side == Side::first ? "" : "second/", part);
}

/// Far from the keypad, where a slip would end the game.
void give_up_button(Ui& ui, const Scene<Game>& scene, Rect rect) {
    if (button(ui, "baseball/give-up", rect, ui.say(words::give_up),
               {.text_size = size::small_text})) {
        scene.play(GiveUp{});
    }
}

/// In a duel: whose board it is, and their wins so far.
void title_row(Ui& ui, const Scene<Game>& scene, Side side, Rect row) {
    const bool active = scene.visible.to_move == side && !scene.visible.awaits_secret &&
                        !scene.visible.outcome.over();
    const int wins = side == Side::first ? scene.tally.first_wins : scene.tally.second_wins;
    const std::string name = side_name(ui.language, scene.setup.seats, side);
    const TextStyle style = TextStyle{active ? ui.theme.accent : ui.theme.text}.bold();
    if (scene.visible.awaits_secret && scene.visible.to_move != side) {
        ui.paint.text(row, ui.say(words::for_side_to_find, name), style);
        return;
    }
    if (const auto limit = scene.setup.rules.max_tries; limit && row.width > 170) {
        ui.paint.text(row, fmt::format("{} / {}", scene.visible.sheets[side].tries.size(), *limit),
                      TextStyle{ui.theme.dim, size::small_text}.flush_right());
    }
    ui.paint.text(row, wins > 0 ? name + " · " + ui.say(words::wins, wins) : name, style);
}

}  // namespace

void Scoreboard::draw(Ui& ui, const Scene<Game>& scene, Side side, Rect area,
                      std::optional<std::u32string_view> entry) {
    const Visible& game = scene.visible;
    const bool roomy = area.height > 340 && area.width > 560;
    const float row_height = roomy ? 50 : (area.height > 220 ? 38.0F : 32.0F);
    surface(ui, area);
    area = area.inset(roomy ? 24 : size::padding, roomy ? 10 : 6);
    const bool duel = scene.setup.rules.mode == Mode::duel;
    if (duel) {
        Rect title = area.cut_top(26);
        if (entry && !game.awaits_secret) {
            give_up_button(ui, scene, title.cut_right(60, 4).inset(0, 1));
        }
        title_row(ui, scene, side, title);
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
    if (entry && !duel) {
        give_up_button(
            ui, scene,
            spare.cut_right(std::min(spare.width, 72.0F), size::gap).inset(0, row_height / 2 - 14));
    }
    if (scene.setup.rules.max_tries && !duel && !game.outcome.over() && spare.width > 76) {
        const int left =
            *scene.setup.rules.max_tries - static_cast<int>(game.sheets[side].tries.size());
        ui.paint.text(spare, ui.say(words::tries_left, left),
                      TextStyle{ui.theme.dim}.flush_right());
        ui.report(id_for(side, "tries-left"), spare, std::to_string(left));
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
    }
}

void Scoreboard::history(Ui& ui, const Scene<Game>& scene, Side side, Rect& area,
                         float row_height) {
    const std::vector<Try>& tries = scene.visible.sheets[side].tries;
    const auto* reviews =
        scene.review() != nullptr ? &(*scene.review())[static_cast<int>(side)] : nullptr;
    const TextStyle small{ui.theme.dim, size::small_text};
    const float review_height =
        reviews == nullptr
            ? 0
            : small.line_height() * (area.width < 200 ? 3 : (area.width < 360 ? 2.0F : 1.0F)) + 4;
    const float pitch = row_height + review_height;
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
            try_row(ui, id_for(side, fmt::format("row/{}", i + 1)), row.cut_top(row_height),
                    scene.setup.rules, i + 1, tries[i]);
            if (Column under{row.x, row.y, row.width}; reviews != nullptr) {
                const std::string said = describe(ui.language, (*reviews)[i], tries[i].guess);
                paragraph(ui, under, said, small);
                ui.report(id_for(side, fmt::format("review/{}", i + 1)), row, said);
            }
        }
    });
}

}  // namespace noripan::baseball
