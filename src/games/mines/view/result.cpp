#include "games/mines/view/result.hpp"

#include <utility>

#include "base/unicode.hpp"
#include "games/mines/text/figures.hpp"
#include "games/mines/text/game.hpp"
#include "games/mines/text/solver.hpp"
#include "games/mines/text/speed.hpp"
#include "games/mines/view/view.hpp"
#include "os/encoding.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/encoding_choice.hpp"

namespace noripan::mines {
namespace {

using namespace ui;

void big_figure(Ui& ui, std::string_view id, Rect rect, std::string_view name,
                const std::string& value, const Label& meaning) {
    ui.report(id, rect, value);
    ui.explain(rect, ui.say(meaning));
    ui.paint.text(rect.cut_top(16), name, {ui.theme.dim, size::small_text});
    rect.width -= 4;
    ui.paint.text(rect, value, TextStyle{ui.theme.text, size::heading_text}.bold());
}

void figure_line(Ui& ui, std::string_view id, Column& body, const std::string& text,
                 const Label& meaning) {
    const float top = body.y;
    paragraph(ui, body, text, {ui.theme.text, size::small_text});
    const Rect lines{body.x, top, body.width, body.y - top};
    ui.report(id, lines, text);
    ui.explain(lines, ui.say(meaning));
}

void explain_figures(Ui& ui, Column& body) {
    const std::array<std::pair<std::string_view, Label>, 6> meanings{
        {{"3BV: ", words::bbbv_means},
         {"", words::zini_means},
         {"3BV/s: ", words::speed_means},
         {"IOE: ", words::ioe_means},
         {"", words::clicks_mean},
         {"", words::terrain_means}}};
    for (const auto& [name, meaning] : meanings) {
        paragraph(ui, body, std::string(name) + ui.say(meaning), {ui.theme.dim, size::small_text});
        body.y += 4;
    }
}

/// What the player has said of names that other programs' replays hold in no named encoding.
Setting<std::string> names_encoding() {
    return {"mines/names-encoding"};
}

Setup with_readable_names(const Scene<Game>& scene) {
    Setup setup = scene.setup;
    for (std::string* name : {&setup.player, &setup.program}) {
        if (!is_utf8(*name)) {
            const auto read = decode(*name, scene.settings[names_encoding()]);
            *name = read && read->whole ? read->text : "";
        }
    }
    return setup;
}

}  // namespace

Announcement announcement_of(Language in, const Scene<Game>& scene,
                             const std::optional<Figures>& figures, bool by_computer) {
    const bool own = !scene.playback && !by_computer;
    const int cleared = percent_cleared(scene.visible);
    Announcement said;
    if (scene.outcome.status == Status::won) {
        said.headline =
            (own ? text::you_won : (by_computer ? words::computer_cleared : words::cleared))(in);
        said.figure = text::describe_score(in, Measure::time, scene.clock.elapsed({}).count());
        said.detail = scene.playback ? excerpt(with_readable_names(scene).player, 40) : "";
    } else {
        const Review* review = scene.review();
        const Postmortem lesson =
            review != nullptr ? postmortem_of(in, review->fatal.value()) : Postmortem{};
        said.headline = (own ? words::you_hit_mine
                             : (by_computer ? words::computer_hit_mine : words::hit_mine))(in);
        said.figure = text::describe_score(in, Measure::time, scene.clock.elapsed({}).count()) +
                      " · " + words::percent_cleared(in, cleared);
        said.detail =
            own && review != nullptr ? lesson.verdict + ". " + lesson.reason : lesson.reason;
        said.message = said.headline + ". " + said.detail;
    }
    for (int tenth = 1; tenth <= 10; ++tenth) {
        said.to_share += tenth <= cleared / 10 ? "🟩" : (tenth == cleared / 10 + 1 ? "💥" : "⬜");
    }
    said.to_share += '\n' + describe(in, scene.setup);
    if (figures && cleared == 100) {
        said.to_share += fmt::format(" · {} 3BV/s", two_decimals(figures->bbbv_per_second()));
    }
    return said;
}

std::optional<Figures> View::shown_figures(const Scene<Game>& scene) {
    if (!scene.playback) {
        figures_ = scene.game_review != nullptr ? scene.game_review->figures : std::nullopt;
    } else if (const State& state = *scene.playback->state;
               std::exchange(figures_at_, scene.position) != scene.position) {
        figures_ = state.laid ? std::optional(figures_of(state, {})) : std::nullopt;
    }
    if (figures_) {
        figures_->time = scene.clock.elapsed({});
        if (scene.game_review != nullptr && scene.game_review->figures) {
            figures_->zini = scene.game_review->figures->zini;
        }
    }
    return figures_;
}

void View::result_card(Ui& ui, const Scene<Game>& scene, Column& column) {
    const auto figures = shown_figures(scene);
    if (!figures) {
        return;
    }
    const Language in = ui.language;
    card(ui, column, "", [&](Column& body) {
        Rect row = body.take(40, 2);
        const double seconds = std::chrono::duration<double>(figures->time).count();
        big_figure(ui, "mines/figures/time", row.cut_left(row.width * 0.4F), ui.say(words::time),
                   fmt::format("{:.3f}", seconds), words::time_means);
        big_figure(ui, "mines/figures/speed", row.cut_left(row.width * 0.58F), "3BV/s",
                   two_decimals(figures->bbbv_per_second()), words::speed_means);
        big_figure(ui, "mines/figures/ioe", row, "IOE", two_decimals(figures->ioe()),
                   words::ioe_means);
        figure_line(ui, "mines/figures/bbbv", body,
                    describe_bbbv(in, *figures) +
                        (figures->flags == 0 ? " · " + ui.say(words::no_flags) : ""),
                    words::bbbv_means);
        if (figures->zini > 0) {
            figure_line(ui, "mines/figures/zini", body, fmt::format("ZiNi {}", figures->zini),
                        words::zini_means);
        }
        if (const auto time = figures->heading_for()) {
            figure_line(
                ui, "mines/figures/heading", body,
                ui.say(words::heading_for, text::describe_score(in, Measure::time, time->count())),
                words::heading_means);
        }
        figure_line(ui, "mines/figures/clicks", body,
                    ui.say(words::clicks, figures->clicks.left, figures->clicks.right,
                           figures->clicks.chord),
                    words::clicks_mean);
        figure_line(ui, "mines/figures/terrain", body, describe_terrain(in, *figures),
                    words::terrain_means);
        body.y += 6;
        explains_ = explains_ != button(ui, "mines/figures/explain", body.take(26, 4),
                                        ui.say(words::what_they_mean),
                                        {.selected = explains_, .text_size = size::small_text});
        if (explains_) {
            explain_figures(ui, body);
        }
        if (scene.setup.origin == Origin::imported) {
            figure_line(ui, "mines/imported", body, describe_import(in, with_readable_names(scene)),
                        words::imported_means);
        }
        if (!is_utf8(scene.setup.player)) {
            body.y += size::gap;
            if (const auto picked = encoding_choice(ui, "mines/encoding", body, scene.setup.player,
                                                    scene.settings[names_encoding()])) {
                scene.set(names_encoding(), *picked);
            }
        }
        if (scene.playback && scene.game_review != nullptr && scene.game_review->cut_short) {
            paragraph(ui, body, ui.say(words::review_cut_short),
                      {ui.theme.warning, size::small_text});
        }
    });
}

std::vector<Remark> View::remarks(Language in, const Review& review) {
    std::vector<Remark> remarks;
    for (const Gamble& gamble : review.gambles) {
        const auto survived = gamble.safe ? Remark::Weight::mistake : Remark::Weight::note;
        remarks.push_back(
            {gamble.move, gamble.hit ? Remark::Weight::fatal : survived, name_of(in, gamble)});
    }
    for (const SpeedTip& tip : review.tips) {
        remarks.push_back({tip.move, Remark::Weight::tip, name_of(in, tip)});
    }
    std::ranges::stable_sort(remarks, {}, &Remark::steps);
    return remarks;
}

}  // namespace noripan::mines
