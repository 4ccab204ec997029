#include "app/app.hpp"

#include <utility>

#include "base/overloaded.hpp"
#include "shell/text/window.hpp"
#include "state/handlers.hpp"
#include "toolkit/host/window_size.hpp"
#include "toolkit/paint/theme.hpp"

namespace noripan::app {
namespace {

using namespace std::chrono_literals;

/// A screen settles in two or three passes; this only bounds a faulty one.
constexpr int max_passes = 8;

Cause cause_of(const InputEvent* event) {
    if (event == nullptr) {
        return {};
    }
    return std::visit(
        Overloaded{[](ButtonChanged click) { return Cause(click); },
                   [](KeyPressed key) { return Cause(key); }, [](const auto&) { return Cause(); }},
        event->what);
}

bool is_on_a_table(const GameState& state, GameId game) {
    bool found = false;
    for_each_table(state, [&](const auto& table) { found |= table.game_id == game; });
    return found;
}

bool changes_position(const Action& action) {
    return std::holds_alternative<Games::Any<Play>>(action) ||
           std::holds_alternative<Undo>(action) || std::holds_alternative<Redo>(action);
}

GameState restored(const Host& host, const store::SavedState& saved, const StoreHealth& health) {
    GameState state{.can_show_hangul = host.fonts().has_hangul};
    std::vector<Action> actions{
        Restore{saved.tables, saved.played_dailies, saved.preferences.game_settings, saved.groups,
                saved.parked, saved.learning},
        ChooseGame{saved.preferences.game}, ChangeSettings{saved.preferences.settings},
        StoreReported{health}};
    if (saved.unreadable_game) {
        actions.emplace_back(SetNotice{notice::CannotRestore{*saved.unreadable_game}});
    }
    for (const Action& action : actions) {
        handle(state, action, host.now());
    }
    return state;
}

}  // namespace

App::App(Host& host, const Launch& launch, store::Store& store, const store::SavedState& saved,
         Worker::Mode worker_mode)
    : host_(host),
      state_(restored(host, saved, store.health())),
      window_size_(saved.preferences.window),
      shell_(host, {.maps_widgets = launch.maps_widgets}),
      worker_(worker_mode, [&host] { host.wake(); }),
      io_runner_(host, store, worker_mode, state_,
                 {state_.settings, state_.current, window_size_, state_.game_settings,
                  saved.preferences.maximised}) {
    if (launch.ui_map_path) {
        ui_map_.emplace(*launch.ui_map_path);
    }
    Settings settings = state_.settings;
    settings.language = launch.language.value_or(settings.language);
    settings.theme = launch.theme ? launch.theme : settings.theme;
    settings.scale.for_this_run = launch.scale;
    scale_ = settings.scale.on_display(host.display_scale());
    act(ChangeSettings{settings}, host.now());
    act(SetPanel{launch.panel_open.value_or(settings.panel_open), false}, host.now());
    for (const Action& action : launch.actions) {
        act(action, host.now());
    }
}

App::~App() {
    stop_job_.request_stop();
}

void App::run() {
    while (!state_.quitting) {
        frame(host_.wait_for_input(next_frame()));
    }
}

void App::frame(const std::vector<InputEvent>& events) {
    const Instant start = host_.now();
    const bool was_held = state_.loop_held;
    if (!was_held) {
        take_answers(worker_.take_answers(), start);
    }
    take_answers(io_runner_.take_answers(), start);
    timer_.measure(ui::Phase::input, [&] {
        for (const InputEvent& event : events) {
            take(event);
        }
    });
    const bool turns = was_held || state_.loop_held ? turn_if_held() : true;
    follow_scale();
    const auto due = next_frame();
    const bool draws = due && *due <= host_.now();
    if (draws) {
        timer_.measure(ui::Phase::draw, [&] { run_passes(nullptr, host_.now()); });
    }
    // Before presenting, so that a move is on its way to the disk by the time it is seen.
    timer_.measure(ui::Phase::update, [&] {
        io_runner_.run(state_, preferences(), take_io_requests(state_), state_.quitting);
    });
    if (draws) {
        present(start, turns);
    }
    if (const auto sound = take_sound(state_)) {
        host_.play(*sound);
    }
}

bool App::turn_if_held() {
    const bool asked = std::exchange(frames_advanced_, state_.frames_asked) != state_.frames_asked;
    if (state_.loop_held && !asked) {
        return false;
    }
    take_answers(worker_.take_answers(), host_.now());
    // A move must not land in a game that has replaced its own.
    if (const auto move = std::exchange(waiting_, {}); move && is_on_a_table(state_, move->game)) {
        for (const Action& action : move->actions) {
            act(action, host_.now(), move->cause);
        }
    }
    frame_log_.move_waits = false;
    return true;
}

void App::take_answers(const Worker::Answers& answers, Instant now) {
    for (const Action& answer : answers) {
        act(answer, now);
        urgent_ = true;
    }
}

void App::follow_scale() {
    const float wanted = state_.settings.scale.on_display(host_.display_scale());
    if (std::exchange(scale_, wanted) != wanted) {
        host_.grow_to(scaled(smallest_window, wanted));
        urgent_ = true;
    }
}

store::Preferences App::preferences() {
    if (!state_.full_screen && !host_.is_maximised()) {
        window_size_ = scaled(host_.size(), 1 / scale_);
    }
    return {state_.settings, state_.current, window_size_, state_.game_settings,
            host_.is_maximised()};
}

std::optional<Instant> App::next_frame() const {
    if (minimised_) {
        return std::nullopt;
    }
    if (urgent_) {
        return Instant{};
    }

    if (stale_ || screen_.animating || (shows_inspector(state_) && !state_.loop_held) ||
        state_.settings.draw_always) {
        return next_tick_;
    }
    const auto retry = io_runner_.next_try();
    return retry ? std::min(*retry, screen_.changes_at.value_or(*retry)) : screen_.changes_at;
}

void App::act_or_wait(const std::vector<Action>& actions, Instant now, const Cause& cause) {
    std::vector<Action> held_back;
    for (const Action& action : actions) {
        if (state_.loop_held && changes_position(action)) {
            held_back.push_back(action);
        } else {
            act(action, now, cause);
        }
    }
    // Only one move can wait, since the next would be made on a board that has not seen it.
    if (!held_back.empty() && !waiting_) {
        const GameId game =
            with_current_table(state_, [](const auto& table) { return table.game_id; });
        waiting_ = WaitingMove{std::move(held_back), cause, game};
        frame_log_.move_waits = true;
    }
}

void App::act(const Action& action, Instant now, const Cause& cause) {
    timer_.measure(ui::Phase::update, [&] { handle_and_start_jobs(action, now, cause); });
}

void App::handle_and_start_jobs(const Action& action, Instant now, const Cause& cause) {
    handle(state_, action, now, cause);
    auto pending = pending_job(state_);
    // The next click of a burst must find the deal done.
    while (pending && pending->kind == JobKind::quick_deal) {
        handle(state_, noripan::run(prepare_job(state_, *pending)), now);
        pending = pending_job(state_);
    }
    start_job(pending);
}

void App::start_job(std::optional<JobId> pending) {
    if (minimised_ && pending && pending->kind == JobKind::ponder) {
        pending.reset();
    }
    if (std::exchange(submitted_, pending) == pending) {
        return;
    }
    std::exchange(stop_job_, {}).request_stop();
    if (pending) {
        worker_.submit(
            [job = prepare_job(state_, *pending), limits = Budget(stop_job_.get_token())] {
                if (limits.cancelled()) {
                    return Worker::Answers{};
                }
                Worker::Answers answers{noripan::run(job, limits)};
                // A job that was cut short may have come to a poor answer.
                return limits.cancelled() ? Worker::Answers{} : std::move(answers);
            });
    }
}

void App::take(const InputEvent& event) {
    stale_ = true;
    urgent_ |= !std::holds_alternative<PointerMoved>(event.what);
    if (const auto* change = std::get_if<WindowChange>(&event.what)) {
        take(*change, event.time);
        return;
    }
    // ImGui samples input once a pass, so each event gets its own: none is lost or misplaced.
    run_passes(&event, event.time);
}

void App::take(WindowChange change, Instant now) {
    switch (change) {
    case WindowChange::needs_paint: break;
    case WindowChange::minimised: minimised_ = true; [[fallthrough]];
    case WindowChange::focus_lost:
        if (shown_info(state_).clock.running()) {
            act(SetPaused{}, now);
        }
        break;
    case WindowChange::focus_gained:
        // The player may be coming back from another window.
        act(RequestIo{io::LoadGroups{}}, now);
        act(RequestIo{io::SyncLearning{state_.learning_changes}}, now);
        break;
    case WindowChange::restored: minimised_ = false; break;
    case WindowChange::close_requested: act(Quit{}, now); break;
    }
    start_job(pending_job(state_));
}

void App::run_passes(const InputEvent* event, Instant now) {
    // The frame that shows what an event did has passes of its own.
    const bool shown = event == nullptr;
    for (int pass = 0; pass < max_passes; ++pass) {
        auto [screen, actions] = shell_.run_pass(state_, event, shown, now, frame_log_);
        screen_ = std::move(screen);
        act_or_wait(actions, now, cause_of(event));
        if (std::exchange(event, nullptr) == nullptr && actions.empty() && !screen_.unfinished) {
            break;
        }
    }
}

Instant::duration App::frame_interval() const {
    return std::chrono::nanoseconds(1s) / host_.refresh_rate();
}

void App::present(Instant frame_start, bool turned) {
    host_.set_title(text::product(state_.settings.language));
    host_.set_full_screen(state_.full_screen);
    host_.set_caret(screen_.caret);
    timer_.measure(ui::Phase::present, [&] {
        host_.present(
            ui::theme_of(state_.settings.theme.value_or(host_.desktop_theme())).background);
    });
    timer_.end_frame(frame_log_, turned);
    stale_ = false;
    urgent_ = false;

    // Ticks keep their rhythm, but those missed while asleep are not made up for.
    const auto interval = frame_interval();
    next_tick_ =
        (frame_start - next_tick_ < interval ? std::min(next_tick_, frame_start) : frame_start) +
        interval;
    ++frames_;
    if (ui_map_) {
        const bool settled = !screen_.animating && !io_runner_.busy() &&
                             (!submitted_ || state_.loop_held || only_ponders());
        ui_map_->update(frames_, settled, state_, screen_);
    }
}

}  // namespace noripan::app
