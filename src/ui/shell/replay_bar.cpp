#include "ui/shell/replay_bar.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "text/all.hpp"
#include "text/records.hpp"
#include "text/shell.hpp"
#include "ui/controls.hpp"

namespace noripan::ui {
namespace {

using namespace std::chrono_literals;

constexpr std::array speeds{0.5F, 1.0F, 2.0F, 4.0F, 8.0F};
/// For a game without a clock, and before a clock starts.
constexpr Millis usual_wait = 800ms;
/// Nobody wants to sit through a long think.
constexpr Millis longest_wait = 3s;
constexpr float transport_gap = 4;

int scrub(Ui& ui, Rect rect, int stop, int last) {
    const Handling handling = ui.pointer_target("replay/scrub", rect);
    ui.report("replay/scrub", rect, fmt::format("{} / {}", stop, last));
    Rect track = rect.inset(10, rect.height / 2 - 2);
    if (handling.held) {
        const float along = std::clamp((ui.pointer().x - track.x) / track.width, 0.0F, 1.0F);
        stop = static_cast<int>(std::lround(along * static_cast<float>(last)));
    }
    ui.paint.fill(track, ui.theme.piece, 2);
    track.width *= static_cast<float>(stop) / static_cast<float>(std::max(last, 1));
    ui.paint.fill(track, ui.theme.accent, 2);
    ui.paint.disc(track.at(1, 0.5F), handling.hovered || handling.held ? 9 : 7, ui.theme.accent);
    return stop;
}

}  // namespace

template <Playable G>
ReplayBar::Stops ReplayBar::stops_of(const Match<G>& match) {
    const auto history = match.history();
    Stops stops;
    for (std::size_t steps = 0; steps < history.size(); ++steps) {
        if (const Step<G>& next = history[steps]; next.by != Turn::dealer) {
            const Millis taken = next.time - (steps > 0 ? history[steps - 1].time : 0ms);
            stops.steps.push_back(steps);
            stops.waits.push_back(next.time == 0ms ? usual_wait
                                                   : std::clamp(taken, 0ms, longest_wait));
        }
    }
    stops.steps.push_back(history.size());
    return stops;
}

void ReplayBar::heading(const ShellPass& pass, Rect bar) {
    Ui& ui = pass.ui;
    const auto cut_button = [&](const Label& label) {
        return bar.cut_right(button_width(ui, ui.say(label), pass.text_size()) + size::gap, 6);
    };
    const Rect close = cut_button(text::close);
    if (button(ui, "replay/carry-on", cut_button(text::carry_on), ui.say(text::carry_on),
               {.primary = true,
                .enabled = can_carry_on(pass.state),
                .text_size = pass.text_size()})) {
        pass.actions.emplace_back(CarryOn{});
    }
    if (button(ui, "back", close, ui.say(text::close), {.text_size = pass.text_size()})) {
        pass.actions.emplace_back(GoBack{});
    }
    const std::string title = ui.say(text::replay_of, ui.say(about(shown_game(pass.state)).name));
    ui.paint.text(bar, title, TextStyle{ui.theme.text, size::heading_text}.bold());
}

void ReplayBar::transport(const ShellPass& pass, Rect bar) {
    Ui& ui = pass.ui;
    const std::size_t played = with_shown_table(pass.state, [&](const auto& table) {
        if (std::exchange(game_, table.first_ticket) != table.first_ticket) {
            stops_ = stops_of(table.match);
            reached_at_.reset();
        }
        return table.match.played().size();
    });
    const auto shown =
        static_cast<int>(std::ranges::lower_bound(stops_.steps, played) - stops_.steps.begin());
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
    stop = scrub(ui, bar, stop, last_stop());
    if (button(ui, "replay/speed", speed, fmt::format("{}×", speeds[speed_]),
               {.text_size = size::small_text})) {
        speed_ = (speed_ + 1) % speeds.size();
    }

    if (stop != shown) {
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
            return stop;
        }
        // After a stall, such as a visit to another page, it goes on rather than catches up.
        reached_at_ = ui.now - due > 200ms ? ui.now : due;
    }
    reached_at_.reset();
    return stop;
}

}  // namespace noripan::ui
