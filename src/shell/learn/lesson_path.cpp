#include "shell/learn/lesson_path.hpp"

#include <cmath>
#include <numbers>

#include <fmt/format.h>

#include "base/parse.hpp"
#include "shell/text/learning.hpp"
#include "state/learning/learner.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::ui {
namespace {

/// Rows run to the right and to the left in turn.
class Winding {
public:
    Winding(Rect area, int stops)
        : across_(stops <= 4 ? 2 : (stops <= 9 || area.width < 480 ? 3 : 4)),
          down_((stops + across_ - 1) / across_),
          area_(area) {}

    Rect cell(int stop) const {
        const int row = stop / across_;
        return area_.row(row, down_)
            .column(row % 2 == 0 ? stop % across_ : across_ - 1 - stop % across_, across_);
    }
    float radius() const {
        return std::clamp(std::min(cell(0).height * 0.2F, cell(0).width * 0.24F), 17.0F, 56.0F);
    }
    Point centre(int stop) const {
        return cell(stop).centre() - Point{0, radius() < 24 ? 22.0F : 28.0F};
    }

    /// From a stop to the next. At the end of a row it swings round the outside of the caption.
    std::vector<Point> way_on(int stop) const {
        const Point from = centre(stop);
        const Point to = centre(stop + 1);
        if (from.y == to.y) {
            return {from, to};
        }
        constexpr int steps = 20;
        const float reach = (cell(stop).width / 2 + 2) * (stop / across_ % 2 == 0 ? 1.0F : -1.0F);
        std::vector<Point> bend{from};
        for (int step = 1; step < steps; ++step) {
            const float down =
                -std::cos(std::numbers::pi_v<float> * static_cast<float>(step) / steps);
            bend.push_back({from.x + reach * std::pow(1 - down * down, 0.25F),
                            (from.y + to.y + (to.y - from.y) * down) / 2});
        }
        bend.push_back(to);
        return bend;
    }

private:
    int across_;
    int down_;
    Rect area_;
};

void stop_sign(Ui& ui, Point centre, float radius, Colour colour, Colour ink,
               const std::string& sign) {
    ui.paint.disc(centre + Point{0, radius / 9}, radius, mix(colour, rgb(0x000000), 0.25F));
    ui.paint.disc(centre, radius, colour);
    ui.paint.text(
        Rect::around(centre, 2 * radius, radius), sign,
        TextStyle{ink, radius * (sign.size() > 5 ? 0.4F : (sign.size() > 3 ? 0.5F : 0.7F))}
            .bold()
            .centred());
}

void lesson_stop(const ShellPass& pass, const Winding& path, const AnyGame* game, int number) {
    Ui& ui = pass.ui;
    const Lesson& lesson = game->course->lessons[number];
    const Learner learner(pass.state, game);
    const bool is_next = learner.next_lesson() == &lesson;
    const std::string id = fmt::format("learn/lesson/{}", lesson.id);
    const Point centre = path.centre(number);
    const float radius = path.radius() * (is_next ? 1.12F : 1);
    const Rect cell = path.cell(number).inset(8, 0);
    const Rect target =
        Rect::between({cell.x, centre.y - radius},
                      {cell.right(), std::min(centre.y + radius + 60, cell.bottom())});
    const Interaction interaction =
        ui.control(id, target, ui.say(lesson.title),
                   {.detail = learner.is_done(lesson) ? ui.say(text::lesson_is_done) : ""});
    if (interaction.clicked) {
        pass.actions.emplace_back(StartPractice{game, learner.resume(lesson), pass.today()});
    }
    // A pattern goes by its numbers.
    const std::string sign =
        parse_count(lesson.id.substr(0, 1)) ? std::string(lesson.id) : std::to_string(number + 1);
    const bool done = learner.is_done(lesson);
    const Colour colour =
        is_next ? ui.theme.accent
                : (done ? game->badge_colour : mix(ui.theme.card, game->badge_colour, 0.28F));
    stop_sign(ui, centre, radius, under_pointer(ui, colour, interaction),
              is_next ? ui.theme.on_colour : (done ? rgb(0xFFFFFF) : ui.theme.text), sign);
    if (interaction.focused) {
        focus_ring(ui, Rect::around(centre, 2 * radius + 4, 2 * radius + 4), radius + 2);
    }

    const bool small = path.radius() < 24;
    const TextStyle style =
        TextStyle{ui.theme.text, small ? size::tiny_text : size::body_text}.centred();
    Column caption{cell.x, centre.y + radius * 1.12F + 2, cell.width};
    paragraph(ui, caption, ui.say(lesson.title), is_next ? style.bold() : style);
    const Rect foot = caption.take(small ? 13 : 18);
    if (done) {
        star_row(ui, foot, learner.stars(lesson));
        ui.report(id + "/done", foot, ui.say(text::lesson_is_done));
        ui.report(id + "/stars", foot, std::to_string(learner.stars(lesson)));
    } else if (is_next) {
        ui.paint.text(
            foot,
            ui.say(number == 0 && learner.steps_done(lesson) == 0 ? text::start_learning
                                                                  : text::carry_on_learning),
            TextStyle{ui.theme.accent, small ? size::tiny_text : size::small_text}
                .bold()
                .centred());
    }
}

}  // namespace

void star_row(const Ui& ui, Rect row, int earned) {
    row = row.centred(row.height * Learner::most_stars, row.height);
    for (int star = 0; star < Learner::most_stars; ++star) {
        // One that is missing is smaller too, so that colour is not all that tells.
        icon::star(ui.paint,
                   row.column(star, Learner::most_stars)
                       .inset(row.height * (star < earned ? 0.04F : 0.2F)),
                   star < earned ? ui.theme.warning : ui.theme.piece);
    }
}

void lesson_path(const ShellPass& pass, Rect area, const AnyGame* game) {
    Ui& ui = pass.ui;
    const std::span lessons = game->course->lessons;
    const auto count = static_cast<int>(lessons.size());
    const Learner learner(pass.state, game);
    surface(ui, area);
    const Winding path(area.inset(pass.compact ? 10 : 30, pass.compact ? 4 : 12), count);
    for (int stop = 0; stop + 1 < count; ++stop) {
        ui.paint.stroke(path.way_on(stop),
                        learner.is_done(lessons[stop])
                            ? mix(ui.theme.card, game->badge_colour, 0.75F)
                            : mix(ui.theme.card, game->badge_colour, 0.14F),
                        path.radius() / 3);
    }
    for (int stop = 0; stop < count; ++stop) {
        lesson_stop(pass, path, game, stop);
    }
}

}  // namespace noripan::ui
