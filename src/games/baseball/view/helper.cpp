#include "games/baseball/view/helper.hpp"

#include <algorithm>
#include <utility>

#include "base/unicode.hpp"
#include "games/baseball/text/coach.hpp"
#include "games/baseball/text/game.hpp"
#include "games/baseball/view/ending.hpp"
#include "games/baseball/view/rows.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/text_field.hpp"

namespace noripan::baseball {

using namespace ui;

constexpr std::string_view score_id = "baseball/score";

void Helper::draw(Ui& ui, const Scene<Game>& scene, Rect area) {
    if (!ui.read_only) {
        if (seen_position_ == 0) {
            ui.focus.move_to(score_id);
        }
        follow_game(scene);
    }
    if (correcting_ && ui.pressed(Key::escape)) {
        correct(scene, std::nullopt);
    }
    if (!ui.read_only && !scene.visible.outcome.over()) {
        score_buttons(ui, scene, area.cut_bottom(area.height > 500 ? 116 : 84, 6));
        fields(ui, scene, area.cut_bottom(size::control, 6));
    }
    if (scene.visible.outcome.over()) {
        announce_ending(ui.language, scene, area);
    } else {
        ui::message(ui, area.cut_bottom(size::message, 6), message(ui, scene));
    }
    ui.with_theme(ballpark(ui.theme), [&] { rows(ui, scene, area); });
}

/// Clears the fields after each try, and puts the coach's guess in once it comes.
void Helper::follow_game(const Scene<Game>& scene) {
    if (std::exchange(seen_position_, scene.position) != scene.position) {
        correct(scene, std::nullopt);
        scroll_.to_end();
    }
    if (scene.hint() == nullptr && !scene.awaits_hint && !scene.visible.outcome.over()) {
        scene.ask_hint();
    } else if (scene.hint() != nullptr && !std::exchange(suggested_, true) && guess_.empty()) {
        guess_ = scene.hint()->guess;
    }
}

void Helper::correct(const Scene<Game>& scene, std::optional<std::size_t> row) {
    const Try shown = row ? scene.visible.sheets.first.tries[*row] : Try{};
    correcting_ = row;
    guess_ = shown.guess;
    score_ = row ? fmt::format("{}S{}B", shown.score.strikes, shown.score.balls) : "";
    score_unreadable_ = false;
    suggested_ = row.has_value();
}

void Helper::rows(Ui& ui, const Scene<Game>& scene, Rect area) {
    const std::vector<Try>& tries = scene.visible.sheets.first.tries;
    surface(ui, area);
    scroll_.column(ui, "scroll/tries", area.inset(size::padding, size::gap), [&](Column& column) {
        if (tries.empty()) {
            paragraph(ui, column, ui.say(words::helper_rows), {ui.theme.dim});
        }
        for (int i = 0; i < std::ssize(tries); ++i) {
            const Rect row = column.take(area.height > 340 ? 50 : 38);
            const bool chosen = correcting_ == static_cast<std::size_t>(i);
            if (!scene.visible.outcome.over() &&
                list_row(ui, fmt::format("baseball/correct/{}", i + 1), row,
                         ui.say(words::try_number, i + 1), chosen)) {
                correct(scene, chosen ? std::nullopt : std::optional<std::size_t>(i));
                ui.screen.unfinished = true;
            }
            if (scene.hint() != nullptr && std::ranges::count(scene.hint()->conflict, i) > 0) {
                ui.paint.outline(row.inset(0, 1), ui.theme.bad, size::corner, 2);
            }
            try_row(ui, fmt::format("baseball/row/{}", i + 1), row.inset(size::gap, 0),
                    scene.setup.rules, i + 1, tries[i]);
            if (scene.review() != nullptr) {
                Column under{column.x + size::gap, column.y, column.width - size::gap};
                paragraph(ui, under,
                          describe(ui.language, scene.review()->front()[i], tries[i].guess),
                          {ui.theme.dim, size::small_text});
                column.y = under.y + size::gap;
            }
        }
        column.y += card_gap;
    });
}

void Helper::fields(Ui& ui, const Scene<Game>& scene, Rect row) {
    const bool wants_field = ui.focus.on_board() && ui.pressed(Key::enter);
    const Rect add = row.cut_right(row.width * 0.2F, 6);
    if (text_field(ui, "baseball/guess", row.cut_left(row.width * 0.35F, 6),
                   ui.say(words::guess_field), guess_) ||
        wants_field) {
        ui.focus.move_to(score_id);
    }
    const bool entered = text_field(ui, score_id, row, ui.say(words::score_field), score_,
                                    {.faulty = score_unreadable_});
    if (button(ui, "baseball/add", add, ui.say(words::add_try), {.primary = true}) || entered) {
        const auto score = read_score(score_);
        score_unreadable_ = !score;
        if (score) {
            report(scene, *score);
        }
    }
    if (entered) {
        ui.focus.move_to(score_id);
    }
}

void Helper::score_buttons(Ui& ui, const Scene<Game>& scene, Rect area) {
    std::vector<Score> scores;
    const int digits = scene.setup.rules.digits;
    for (int strikes = 0; strikes <= digits; ++strikes) {
        for (int balls = 0; strikes + balls <= digits && (strikes != digits - 1 || balls == 0);
             ++balls) {
            scores.push_back({strikes, balls});
        }
    }
    const int lines = digits == max_digits ? 3 : 2;
    const int across = (static_cast<int>(scores.size()) + lines - 1) / lines;
    for (int i = 0; i < std::ssize(scores); ++i) {
        const auto [strikes, balls] = scores[i];
        if (button(ui, fmt::format("baseball/score/{}S{}B", strikes, balls),
                   area.row(i / across, lines, 4).column(i % across, across, 4),
                   on_scoreboard(scores[i]),
                   {.text_size = area.width < 500 ? size::small_text : size::body_text})) {
            score_unreadable_ = false;
            report(scene, scores[i]);
        }
    }
}

void Helper::report(const Scene<Game>& scene, Score score) {
    scene.play(Report{correcting_.value_or(scene.visible.sheets.first.tries.size()),
                      {tidy_digits(guess_), score}});
}

Message Helper::message(const Ui& ui, const Scene<Game>& scene) const {
    using Tone = Message::Tone;
    if (score_unreadable_) {
        return {Tone::refusal, trim(score_).empty()
                                   ? ui.say(words::score_missing)
                                   : ui.say(words::unreadable_score, excerpt(score_))};
    }
    Message own;
    if (correcting_) {
        own = {Tone::news, ui.say(words::correcting, static_cast<int>(*correcting_) + 1)};
    } else if (scene.visible.sheets.first.tries.empty()) {
        own = {Tone::prompt, ui.say(words::helper_prompt)};
    } else if (const Advice* advice = scene.hint()) {
        own = {advice->conflict.empty() ? Tone::news : Tone::refusal,
               describe(ui.language, *advice)};
    }
    return own.with_refusal(scene.refusal_text);
}

}  // namespace noripan::baseball
