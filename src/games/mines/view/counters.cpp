#include "games/mines/view/counters.hpp"

#include <algorithm>

#include "games/mines/solver/speed.hpp"
#include "games/mines/text/figures.hpp"
#include "games/mines/text/game.hpp"
#include "games/mines/view/view.hpp"
#include "toolkit/widgets/panels.hpp"

namespace noripan::mines {
namespace {

using namespace ui;
using namespace std::chrono_literals;

std::string best_text(const Ui& ui, const Scene<Game>& scene) {
    return scene.best ? ui.say(text::best_so_far,
                               text::describe_score(ui.language, Measure::time, *scene.best))
                      : "";
}

std::string no_guess_text(const Ui& ui, const Setup& setup) {
    return ui.say(words::no_guess) +
           (setup.level ? fmt::format(" · {}", static_cast<int>(*setup.level)) : "");
}

void no_guess_badge(Ui& ui, Rect rect, const Setup& setup) {
    badge(ui, rect, no_guess_text(ui, setup), ui.theme.good);
    ui.report("mines/no-guess-badge", rect, no_guess_text(ui, setup));
}

void counter_card(Ui& ui, std::string_view id, Rect rect, const Label& name,
                  const std::string& figure) {
    surface(ui, rect);
    ui.report(id, rect, figure);
    rect = rect.inset(size::padding, 12);
    ui.paint.text(rect.cut_top(18), ui.say(name), {ui.theme.dim, size::small_text});
    ui.paint.text(rect.cut_top(46), figure,
                  TextStyle{ui.theme.text, figure.size() > 6 ? 27.0F : 38.0F}.bold());
}

}  // namespace

std::string clock_text(Ui& ui, const Scene<Game>& scene) {
    const Millis time = scene.clock.elapsed(ui.now);
    if (scene.clock.running()) {
        ui.redraw_at(ui.now + 1s - time % 1s);
    }
    return scene.visible.outcome.over() || scene.playback
               ? text::describe_score(ui.language, Measure::time, time.count())
               : ui.say(words::seconds, time / 1s);
}

void mine_counter(Ui& ui, const Scene<Game>& scene, Rect& line, float text_size) {
    const TextStyle style = TextStyle{ui.theme.text, text_size}.bold();
    const std::string left = std::to_string(scene.visible.mines_left);
    Rect counter = line.cut_left(std::max(ui.paint.width_of(left, style), 30.0F) + 52, 6);
    surface(ui, counter);
    ui.report("mines/left", counter, left);
    ui.explain(counter, ui.say(words::mines_left, scene.visible.mines_left));
    View::icon(ui.paint, counter.cut_left(38).moved({3, 0}).centred(20, 20), ui.theme.bad);
    ui.paint.text(counter.inset(3, 0), left, style);
}

void time_counter(Ui& ui, const Scene<Game>& scene, Rect& line, float text_size) {
    const TextStyle style = TextStyle{ui.theme.text, text_size}.bold().flush_right();
    const std::string time = clock_text(ui, scene);
    const Rect clock = line.cut_right(
        std::max(ui.paint.width_of(time, style), text_size * (scene.playback ? 4 : 2.4F)) + 24,
        size::gap);
    surface(ui, clock);
    ui.paint.text(clock.inset(12, 0), time, style);
    ui.report("mines/clock", clock, time);
}

void counter_notes(Ui& ui, const Scene<Game>& scene, Rect& line) {
    const TextStyle dim{ui.theme.dim, size::small_text};
    if (const float width = ui.paint.width_of(no_guess_text(ui, scene.setup), dim) + 12;
        scene.setup.no_guess && width < line.width) {
        no_guess_badge(ui, line.cut_left(width, 4).centred(width, 26), scene.setup);
    }
    if (const std::string best = best_text(ui, scene);
        !best.empty() && ui.paint.width_of(best, dim) < line.width) {
        const Rect place = line.cut_right(ui.paint.width_of(best, dim), 4);
        ui.paint.text(place, best, dim);
        ui.report("best", place, best);
    }
}

void pace_line(Ui& ui, const Scene<Game>& scene, Rect field) {
    if (!words::race_best.is_on(scene.settings) || scene.best_figures == nullptr ||
        !scene.visible.begun || scene.outcome.over() || scene.playback || scene.looking_back) {
        return;
    }
    const float own = static_cast<float>(percent_cleared(scene.visible)) / 100;
    const auto best =
        static_cast<float>(share_by(*scene.best_figures, scene.clock.elapsed(ui.now)));
    if (scene.clock.running() && best < 1) {
        ui.redraw_at(ui.now + 100ms);
    }
    const Rect track{field.x, field.y - 6, field.width, 4};
    ui.paint.fill(track, ui.theme.line, 2);
    ui.paint.fill(Rect{track}.cut_left(track.width * own),
                  own >= best ? ui.theme.good : ui.theme.warning, 2);
    ui.paint.fill(Rect::around(track.at(best, 0.25F), 4, 10), ui.theme.text, 2);
    ui.report("mines/pace", track, fmt::format("{:.0f}% {:.0f}%", 100 * own, 100 * best));
}

Rect counter_cards(Ui& ui, const Scene<Game>& scene, Rect column) {
    Column cards{column.x, column.centre().y - 125, column.width};
    if (scene.setup.no_guess) {
        no_guess_badge(ui, {cards.x, cards.y - 36, cards.width, 28}, scene.setup);
    }
    counter_card(ui, "mines/left", cards.take(86, size::gap), words::mines_to_find,
                 std::to_string(scene.visible.mines_left));
    const std::string best = best_text(ui, scene);
    Rect clock = cards.take(best.empty() ? 86 : 104, size::gap);
    counter_card(ui, "mines/clock", clock, words::time, clock_text(ui, scene));
    if (!best.empty()) {
        const Rect place = clock.cut_bottom(36).inset(size::padding, 0);
        ui.paint.text(place, best, {ui.theme.dim, size::small_text});
        ui.report("best", place, best);
    }
    return cards.take(36);
}

}  // namespace noripan::mines
