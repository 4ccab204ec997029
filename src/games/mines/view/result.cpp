#include "games/mines/view/result.hpp"

#include "games/mines/text/figures.hpp"
#include "games/mines/text/game.hpp"
#include "games/mines/view/view.hpp"

namespace noripan::mines {
namespace {

using namespace ui;

void big_figure(Ui& ui, std::string_view id, Rect rect, std::string_view name,
                const std::string& value) {
    ui.report(id, rect, value);
    ui.paint.text(rect.cut_top(16), name, {ui.theme.dim, size::small_text});
    rect.width -= 4;
    ui.paint.text(rect, value, TextStyle{ui.theme.text, size::heading_text}.bold());
}

void figure_line(Ui& ui, std::string_view id, Column& body, const std::string& text,
                 Colour colour) {
    const float top = body.y;
    paragraph(ui, body, text, {colour, size::small_text});
    ui.report(id, {body.x, top, body.width, body.y - top}, text);
}

}  // namespace

std::optional<Figures> shown_figures(const Scene<Game>& scene) {
    auto figures = scene.game_review != nullptr ? scene.game_review->figures : std::nullopt;
    if (figures) {
        figures->time =
            scene.playback ? scene.playback->history.back().time : scene.clock.elapsed({});
    }
    return figures;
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
                   fmt::format("{:.3f}", seconds));
        big_figure(ui, "mines/figures/speed", row.cut_left(row.width * 0.58F), "3BV/s",
                   two_decimals(figures->bbbv_per_second()));
        big_figure(ui, "mines/figures/ioe", row, "IOE", two_decimals(figures->ioe()));
        figure_line(ui, "mines/figures/bbbv", body,
                    describe_bbbv(in, *figures) +
                        (figures->flags == 0 ? " · " + ui.say(words::no_flags) : ""),
                    ui.theme.text);
        figure_line(ui, "mines/figures/clicks", body, describe_clicks(in, figures->clicks),
                    ui.theme.text);
        figure_line(ui, "mines/figures/terrain", body, describe_terrain(in, *figures),
                    ui.theme.text);
        if (scene.setup.origin == Origin::imported) {
            figure_line(ui, "mines/imported", body, describe_import(in, scene.setup), ui.theme.dim);
        }
        if (scene.playback && scene.game_review->cut_short) {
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
    return remarks;
}

}  // namespace noripan::mines
