#include "shell/bars/replay_bar.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "shell/text/records.hpp"
#include "shell/text/window.hpp"
#include "toolkit/widgets/controls.hpp"
#include "toolkit/widgets/scrubber.hpp"

namespace noripan::ui {
namespace {

using namespace std::chrono_literals;

constexpr std::array speeds{0.5F, 1.0F, 2.0F, 4.0F, 8.0F};
/// Where the clock did not run: in a game without one, and before one starts.
constexpr Millis untimed_wait = 800ms;
constexpr Millis wait_before_start = 200ms;
constexpr float transport_gap = 4;

/// A ring, a triangle or a cross, so that colour is not all that tells them apart.
void remark_sign(const Ui& ui, Point centre, Remark::Weight weight) {
    const Rect box = Rect::around(centre, 10, 10);
    if (weight == Remark::Weight::note) {
        ui.paint.ring(centre, 3.5F, ui.theme.info, 2);
    } else if (weight == Remark::Weight::tip) {
        ui.paint.disc(centre, 2.5F, ui.theme.dim);
    } else if (weight == Remark::Weight::mistake) {
        ui.paint.triangle(box.at(0, 0.1F), box.at(1, 0.1F), box.at(0.5F, 1), ui.theme.warning);
    } else {
        ui.paint.stroke({box.at(0.1F, 0.1F), box.at(0.9F, 0.9F)}, ui.theme.bad, 2.5F);
        ui.paint.stroke({box.at(0.9F, 0.1F), box.at(0.1F, 0.9F)}, ui.theme.bad, 2.5F);
    }
}

}  // namespace

ReplayBar::Stops ReplayBar::stops_of(const AnyMatch& match, bool is_bots) {
    Stops stops;
    for (std::size_t steps = 0; steps <= match.size(); ++steps) {
        if (steps == match.size() || match.step(steps).by != Turn::dealer) {
            stops.steps.push_back(steps);
            stops.times.push_back(steps > 0 ? match.step(steps - 1).time : 0ms);
        }
    }
    for (std::size_t stop = 1; stop < stops.times.size(); ++stop) {
        const Millis taken = std::max(stops.times[stop] - stops.times[stop - 1], 0ms);
        stops.waits.push_back(stops.times[stop] > 0ms
                                  ? taken
                                  : (match.game->has.is_against_the_clock() && !is_bots
                                         ? wait_before_start
                                         : untimed_wait));
    }
    return stops;
}

int ReplayBar::stop_at(std::size_t steps) const {
    return std::min(
        static_cast<int>(std::ranges::lower_bound(stops_.steps, steps) - stops_.steps.begin()),
        last_stop());
}

int ReplayBar::scrub(Ui& ui, Rect rect, int stop, std::span<const Remark> remarks) const {
    const Scrubber scrubber(ui, "replay/scrub", rect, last_stop());
    ui.report("replay/scrub", rect, fmt::format("{} / {}", stop, last_stop()));
    stop = scrubber.chosen(stop);
    for (std::size_t i = 0; i < remarks.size(); ++i) {
        const int marked = stop_at(remarks[i].steps);
        const Rect sign = Rect::around(scrubber.place_of(marked) - Point{0, 12}, 12, 14);
        remark_sign(ui, sign.centre(), remarks[i].weight);
        ui.report(fmt::format("replay/mark/{}", i + 1), sign, remarks[i].text);
        if (sign.contains(ui.pointer())) {
            ui.tooltip = {sign, remarks[i].text};
            stop = scrubber.held() ? marked : stop;
        }
    }
    scrubber.draw(ui, stop);
    return stop;
}

int ReplayBar::follow_remark_keys(const Ui& ui, int stop, std::span<const Remark> remarks) const {
    const auto stop_of = [&](const Remark& remark) { return stop_at(remark.steps); };
    if (const auto next = std::ranges::upper_bound(remarks, stop, {}, stop_of);
        ui.pressed_or_repeated(Key::down) && next != remarks.end()) {
        return stop_of(*next);
    }
    if (const auto here = std::ranges::lower_bound(remarks, stop, {}, stop_of);
        ui.pressed_or_repeated(Key::up) && here != remarks.begin()) {
        return stop_of(*std::prev(here));
    }
    return stop;
}

void ReplayBar::review_card(const ShellPass& pass, Column& column, std::span<const Remark> remarks,
                            bool has_tips) {
    Ui& ui = pass.ui;
    const TextStyle dim{ui.theme.dim, size::small_text};
    // A long list shows the part around the move on show, so that the cards below stay in reach.
    constexpr int rows = 5;
    const auto count = static_cast<int>(remarks.size());
    const auto passed = static_cast<int>(std::ranges::count_if(
        remarks, [&](const Remark& one) { return stop_at(one.steps) < shown_; }));
    // It moves only to bring that move into view, and so never under a click.
    first_listed_ = std::clamp(first_listed_, passed - rows + 1, passed);
    const int first = first_listed_ = std::clamp(first_listed_, 0, std::max(count - rows, 0));
    card(ui, column, ui.say(text::review) + (count > 0 ? fmt::format(" ({})", count) : ""),
         [&](Column& body) {
             if (const bool on = pass.state.game_settings[speed_tips()];
                 has_tips &&
                 toggle(ui, "replay/tips", body.take(28, 4), ui.say(text::speed_coach), on)) {
                 pass.actions.emplace_back(speed_tips().to(!on));
             }
             for (int i = first; i < std::min(first + rows, count); ++i) {
                 const Remark& remark = remarks[i];
                 const int stop = stop_at(remark.steps);
                 Rect row = body.take(22).inset(-6, 0);
                 if (list_row(ui, fmt::format("replay/remark/{}", i + 1), row, remark.text,
                              stop == shown_)) {
                     reached_at_.reset();
                     pass.actions.emplace_back(SeekReplay{remark.steps});
                 }
                 remark_sign(ui, row.cut_left(22).centre(), remark.weight);
                 ui.paint.text(row.inset(2, 0), remark.text, {ui.theme.text, size::small_text});
             }
             if (count != 1) {
                 paragraph(ui, body,
                           ui.say(count == 0 ? text::nothing_to_review : text::review_keys), dim);
             }
         });
}

Millis ReplayBar::since_stop(Instant now) const {
    if (!reached_at_ || shown_ == last_stop()) {
        return 0ms;
    }
    const auto played = std::chrono::round<Millis>((now - *reached_at_) * speeds[speed_]);
    return std::max(std::min(played, stops_.times[shown_ + 1] - stops_.times[shown_]), 0ms);
}

void ReplayBar::heading(const ShellPass& pass, Rect bar) {
    Ui& ui = pass.ui;
    const auto cut_button = [&](const Label& label) {
        return bar.cut_right(button_width(ui, ui.say(label), pass.text_size()) + size::gap, 6);
    };
    const Rect close = cut_button(text::close);
    if (button(ui, "replay/carry-on", cut_button(text::play), ui.say(text::play),
               {.primary = true,
                .enabled = can_play_from_here(pass.state),
                .text_size = pass.text_size()})) {
        pass.actions.emplace_back(PlayFromHere{});
    }
    if (button(ui, "back", close, ui.say(text::close), {.text_size = pass.text_size()})) {
        pass.actions.emplace_back(GoBack{});
    }
    const std::string title =
        ui.say(text::replay_of, ui.say(shown_table(pass.state).game()->about.name));
    ui.paint.text(bar, title, TextStyle{ui.theme.text, size::heading_text}.bold());
}

void ReplayBar::transport(const ShellPass& pass, Rect bar, std::span<const Remark> remarks) {
    Ui& ui = pass.ui;
    const Table& table = shown_table(pass.state);
    if (std::exchange(table_, table.id) != table.id) {
        const bool is_bots = pass.state.page == Page::code;
        stops_ = stops_of(*table.match, is_bots);
        reached_at_ =
            is_bots && !pass.state.workshop.shows_slip ? std::optional(ui.now) : std::nullopt;
    }
    const int shown = shown_ = stop_at(table.match->played());
    const auto pressed = [&](std::string_view id, const Label& label, Icon icon, bool enabled,
                             Key key) {
        const bool clicked = button(ui, id, bar.cut_left(size::control, transport_gap),
                                    ui.say(label), {.enabled = enabled, .icon = icon});
        return clicked || (enabled && ui.focus.on_board() && ui.pressed_or_repeated(key));
    };

    int stop = shown;
    stop = pressed("replay/start", text::to_start, icon::to_start, shown > 0, Key::home) ? 0 : stop;
    stop -=
        pressed("replay/previous", text::step_back, icon::previous, shown > 0, Key::left) ? 1 : 0;
    const bool toggled =
        pressed("replay/play", reached_at_ ? text::pause : text::play_replay,
                reached_at_ ? icon::pause : icon::play, last_stop() > 0, Key::space);
    stop +=
        pressed("replay/next", text::step_on, icon::next, shown < last_stop(), Key::right) ? 1 : 0;
    stop = ui.pressed(Key::end) ? last_stop() : stop;

    const Rect speed = bar.cut_right(48, transport_gap);
    const std::string count = fmt::format("{} / {}", shown, last_stop());
    ui.paint.text(bar.cut_right(last_stop() < 1000 ? 66 : 110), count,
                  TextStyle{ui.theme.dim, size::small_text}.centred());
    stop = scrub(ui, bar, follow_remark_keys(ui, stop, remarks), remarks);
    if (button(ui, "replay/speed", speed, fmt::format("{}×", speeds[speed_]),
               {.text_size = size::small_text})) {
        const float was = speeds[std::exchange(speed_, (speed_ + 1) % speeds.size())];
        if (reached_at_) {
            reached_at_ = ui.now - std::chrono::round<Millis>((ui.now - *reached_at_) *
                                                              (was / speeds[speed_]));
        }
    }

    if (stop != shown || ui.read_only) {
        reached_at_.reset();
    } else if (toggled) {
        toggle_playing(ui, stop);
    }
    if (stop = advance(ui, stop); stop != shown) {
        pass.actions.emplace_back(SeekReplay{stops_.steps[stop]});
    }
}

void ReplayBar::toggle_playing(const Ui& ui, int& stop) {
    reached_at_ = reached_at_ ? std::nullopt : std::optional(ui.now);
    stop = reached_at_ && stop == last_stop() ? 0 : stop;
}

int ReplayBar::advance(Ui& ui, int stop) {
    for (; reached_at_ && stop < last_stop(); ++stop) {
        const Instant due =
            *reached_at_ + std::chrono::round<Millis>(stops_.waits[stop] / speeds[speed_]);
        if (ui.now < due) {
            ui.redraw_at(due);
            // A running clock and the pointer move on between moves.
            ui.screen.animating |= stops_.times[stop + 1] > stops_.times[stop];
            return stop;
        }
        // After a stall, such as a visit to another page, it goes on rather than catches up.
        reached_at_ = ui.now - due > 200ms ? ui.now : due;
    }
    reached_at_.reset();
    return stop;
}

}  // namespace noripan::ui
