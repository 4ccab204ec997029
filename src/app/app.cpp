#include "app/app.hpp"

#include <utility>

#include "state/handlers.hpp"
#include "state/machine_moves.hpp"
#include "text/shell.hpp"
#include "ui/theme.hpp"

namespace noripan::app {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t frame_times_kept = 60;
/// A screen settles in two or three passes; this only bounds a faulty one.
constexpr int most_passes = 8;

}  // namespace

App::App(Host& host, const Launch& launch, Worker::Mode worker_mode)
    : host_(host),
      state_{.can_show_hangul = host.fonts().has_hangul},
      shell_(host, {.scale = launch.scale, .maps_widgets = launch.ui_map_path.has_value()}),
      worker_(worker_mode, [&host] { host.wake(); }) {
    if (launch.ui_map_path) {
        ui_map_.emplace(*launch.ui_map_path);
    }
    Settings settings = state_.settings;
    settings.language = launch.language.value_or(locale_language());
    settings.theme = launch.theme.value_or(settings.theme);
    act(ChangeSettings{settings}, host.now());
    for (const Action& action : launch.actions) {
        act(action, host.now());
    }
}

void App::run() {
    while (!state_.quitting) {
        frame(host_.wait_for_input(next_frame()));
    }
}

void App::frame(const std::vector<InputEvent>& events) {
    const Instant start = host_.now();
    for (const Action& answer : worker_.take_answers()) {
        act(answer, start);
        urgent_ = true;
    }
    for (const InputEvent& event : events) {
        take(event);
    }
    if (const auto due = next_frame(); due && *due <= host_.now()) {
        run_passes(nullptr, host_.now());
        present(start);
    }
}

std::optional<Instant> App::next_frame() const {
    if (minimised_) {
        return std::nullopt;
    }
    if (urgent_) {
        return Instant{};
    }
    const bool inspecting = state_.page == Page::game && current_overlays(state_).inspector;
    if (stale_ || screen_.animating || inspecting || state_.settings.draw_always) {
        return next_tick_;
    }
    return screen_.changes_at;
}

void App::act(const Action& action, Instant now) {
    handle(state_, action, now);
    while (auto move = pending_machine_move(state_)) {
        if (move->turn == Turn::computer) {
            if (std::exchange(submitted_, move->ticket) != move->ticket) {
                worker_.submit(std::move(move->compute));
            }
            break;
        }
        // Dealing is quick, and the next click of a burst must find it done.
        handle(state_, move->compute(), now);
    }
}

void App::take(const InputEvent& event) {
    stale_ = true;
    if (const auto* change = std::get_if<WindowChange>(&event.what)) {
        take(*change, event.time);
        return;
    }
    // ImGui samples input once a pass, so each event gets its own: none is lost or misplaced.
    run_passes(&event, event.time);
    urgent_ |= !std::holds_alternative<PointerMoved>(event.what);
}

void App::take(WindowChange change, Instant now) {
    switch (change) {
    case WindowChange::needs_paint:
    case WindowChange::focus_lost: break;
    case WindowChange::minimised: minimised_ = true; break;
    case WindowChange::restored: minimised_ = false; break;
    case WindowChange::close_requested: act(Quit{}, now); break;
    }
}

void App::run_passes(const InputEvent* event, Instant now) {
    for (int pass = 0; pass < most_passes; ++pass) {
        auto [screen, actions] = shell_.run_pass(state_, event, now, frame_times_);
        screen_ = std::move(screen);
        for (const Action& action : actions) {
            act(action, now);
        }
        if (std::exchange(event, nullptr) == nullptr && actions.empty() && !screen_.unfinished) {
            break;
        }
    }
}

void App::present(Instant frame_start) {
    host_.set_title(text::product(state_.settings.language));
    host_.set_full_screen(state_.full_screen);
    host_.set_caret(screen_.caret);
    host_.present(ui::theme_of(state_.settings.theme).background);
    stale_ = false;
    urgent_ = false;

    // Ticks keep their rhythm, but those missed while asleep are not made up for.
    const Instant now = host_.now();
    const auto interval = std::chrono::nanoseconds(1s) / host_.refresh_rate();
    next_tick_ =
        (frame_start - next_tick_ < interval ? std::min(next_tick_, frame_start) : frame_start) +
        interval;
    frame_times_.push_back(std::chrono::duration<float, std::milli>(now - frame_start).count());
    if (frame_times_.size() > frame_times_kept) {
        frame_times_.erase(frame_times_.begin());
    }

    ++frames_;
    if (ui_map_) {
        const bool settled = !screen_.animating && !pending_machine_move(state_);
        ui_map_->update(frames_, settled, state_, screen_);
    }
}

}  // namespace noripan::app
