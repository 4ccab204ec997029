#include "app/app.hpp"

#include <utility>

#include "base/overloaded.hpp"
#include "shell/text/window.hpp"
#include "state/handle.hpp"
#include "store/people.hpp"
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

bool changes_position(const Action& action) {
    return std::holds_alternative<Play>(action) || std::holds_alternative<Undo>(action) ||
           std::holds_alternative<Redo>(action);
}

GameState restored(const Host& host, const store::SavedState& saved, const store::Store& store) {
    GameState state{.person = store.person(), .can_show_hangul = host.fonts().has_hangul};
    std::vector<Action> actions{Restore{saved.tables, saved.played_dailies, saved.game_settings,
                                        saved.kept, saved.learning},
                                ChooseGame{saved.preferences.game},
                                ChangeSettings{saved.preferences.settings},
                                StoreReported{store.health()}};
    if (saved.unreadable_game) {
        actions.emplace_back(
            SetNotice{Notice{notice::because(notice::cannot_restore, saved.unreadable_game->cause),
                             Notice::Kind::lasting}});
    }
    for (const Action& action : actions) {
        handle(state, action, host.now());
    }
    return state;
}

}  // namespace

App::App(Host& host, const Launch& launch, std::unique_ptr<store::Store> store,
         const store::SavedState& saved, Worker::Mode worker_mode)
    : host_(host),
      store_(std::move(store)),
      window_size_(saved.preferences.window),
      shell_(host, {.maps_widgets = launch.maps_widgets}),
      worker_mode_(worker_mode),
      room_runner_(host, launch.venue, store_->home()) {
    begin(saved);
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
    if (const RoomsStranded stranded = room_runner_.find_stranded(); !stranded.ports.empty()) {
        act(stranded, host.now());
        act(ShowPage{Page::together}, host.now());
    }
    for (const Action& action : launch.actions) {
        act(action, host.now());
    }
}

App::~App() {
    stop_job_.request_stop();
}

void App::begin(const store::SavedState& saved) {
    state_ = restored(host_, saved, *store_);
    worker_.emplace(worker_mode_, [this] { host_.wake(); });
    store::Preferences kept = saved.preferences;
    kept.settings = state_.settings;
    io_runner_.emplace(host_, *store_, worker_mode_, state_, kept);
    code_runner_.emplace(host_, path_in(path_in(store_->home(), "code"), store_->person()));
}

void App::switch_person() {
    std::exchange(stop_job_, {}).request_stop();
    submitted_.reset();
    waiting_.reset();
    frame_log_.move_waits = false;
    frames_advanced_ = 0;
    // A thread does the tasks that are left before it ends.
    while (worker_mode_ == Worker::Mode::by_hand && io_runner_->step()) {
    }
    io_runner_.reset();
    const GameState left = std::move(state_);
    store_ = std::make_unique<store::Store>(store_->home(), left.next_person);
    store::set_last_person(store_->home(), store_->person());
    begin(store_->load(left.settings.language));
    shell_.forget_games();
    // How the window looks belongs to the computer.
    act(ChangeSettings{left.settings}, host_.now());
    if (left.full_screen) {
        act(ToggleFullScreen{}, host_.now());
    }
    if (left.erases_person) {
        act(ShowPage{Page::people}, host_.now());
        act(DeletePerson{left.person}, host_.now());
    }
    urgent_ = true;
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
        take_answers(worker_->take_answers(), start);
    }
    take_answers(io_runner_->take_answers(), start);
    take_answers(room_runner_.take_answers(), start);
    take_answers(code_runner_->take_answers(), start);
    timer_.measure(ui::Phase::input, [&] {
        for (const InputEvent& event : events) {
            take(event);
        }
        take_gestures(gestures_.wait(host_.now(), screen_));
    });
    if (state_.deadline && *state_.deadline <= host_.now()) {
        take_answers({TimePassed{}}, host_.now());
    }
    room_runner_.run(state_, std::exchange(state_.room_requests, {}));
    const bool turns = was_held || state_.loop_held ? turn_if_held() : true;
    follow_scale();
    const auto due = next_paint();
    const bool draws = due && *due <= host_.now();
    if (draws) {
        timer_.measure(ui::Phase::draw, [&] { run_passes(nullptr, host_.now()); });
    }
    // Before presenting, so that a move is on its way to the disk by the time it is seen.
    timer_.measure(ui::Phase::update, [&] {
        io_runner_->run(state_, preferences(), std::exchange(state_.io_requests, {}),
                        state_.quitting || state_.next_person);
        code_runner_->run(state_);
        state_.workshop.starter_wanted.reset();
        state_.workshop.editor_wanted = false;
    });
    if (state_.next_person) {
        switch_person();
        return;
    }
    if (draws) {
        present(start, turns);
    }
    if (const auto sound = std::exchange(state_.sound, std::nullopt)) {
        host_.play(*sound);
    }
}

bool App::turn_if_held() {
    const bool asked = std::exchange(frames_advanced_, state_.frames_asked) != state_.frames_asked;
    if (state_.loop_held && !asked) {
        return false;
    }
    take_answers(worker_->take_answers(), host_.now());
    if (const auto move = std::exchange(waiting_, {})) {
        for (const Action& action : move->actions) {
            // A move names its table, but an undo would land in whichever is in play by now.
            if (std::holds_alternative<Play>(action) || move->table == state_.current) {
                act(action, host_.now(), move->cause);
            }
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
    return {state_.settings, current_table(state_).game(), window_size_, host_.is_maximised()};
}

std::optional<Instant> App::next_frame() const {
    const auto paint = next_paint();
    return state_.deadline ? std::min(*state_.deadline, paint.value_or(*state_.deadline)) : paint;
}

std::optional<Instant> App::next_paint() const {
    if (minimised_) {
        return std::nullopt;
    }
    if (urgent_ || !state_.room_requests.empty()) {
        return Instant{};
    }
    if (stale_ || screen_.animating || (shows_inspector(state_) && !state_.loop_held) ||
        state_.settings.draw_always) {
        return next_tick_;
    }
    const auto retry = io_runner_->next_try();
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
        waiting_ = WaitingMove{std::move(held_back), cause, state_.current};
        frame_log_.move_waits = true;
    }
}

void App::act(const Action& action, Instant now, const Cause& cause) {
    timer_.measure(ui::Phase::update, [&] { handle_and_start_jobs(action, now, cause); });
}

void App::handle_and_start_jobs(const Action& action, Instant now, const Cause& cause) {
    if (std::holds_alternative<Play>(action)) {
        narrator_.forget_message();
    }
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
        worker_->submit(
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
    urgent_ |= !std::holds_alternative<PointerMoved>(event.what) &&
               !std::holds_alternative<FingerChanged>(event.what);
    if (const auto* change = std::get_if<WindowChange>(&event.what)) {
        take(*change, event.time);
        return;
    }
    if (const auto* finger = std::get_if<FingerChanged>(&event.what)) {
        shell_.fingers.in_use = true;
        // The screen grows for fingers only once the first has had its way.
        const bool lifts = finger->phase == FingerChanged::Phase::up;
        take_gestures(gestures_.wait(event.time, screen_));
        take_gestures(gestures_.follow(*finger, event.time, screen_));
        shell_.fingers.have_been_used |= lifts;
        return;
    }
    // A touch may move the mouse's pointer too, so only a button tells that the mouse is back.
    shell_.fingers.in_use &= !std::holds_alternative<ButtonChanged>(event.what);
    // ImGui samples input once a pass, so each event gets its own: none is lost or misplaced.
    run_passes(&event, event.time);
}

void App::take_gestures(const std::vector<InputEvent>& events) {
    for (const InputEvent& event : events) {
        stale_ = true;
        urgent_ |= std::holds_alternative<ButtonChanged>(event.what);
        run_passes(&event, event.time);
    }
    shell_.fingers.long_press = gestures_.long_press(screen_);
}

void App::take(WindowChange change, Instant now) {
    switch (change) {
    case WindowChange::needs_paint: break;
    case WindowChange::minimised: minimised_ = true; [[fallthrough]];
    case WindowChange::focus_lost:
        if (shown_table(state_).info.clock.running()) {
            act(SetPaused{}, now);
        }
        break;
    case WindowChange::focus_gained:
        // The player may be coming back from another window.
        act(Refresh{}, now);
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
        narrator_.keep_speech(screen_);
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
    if (host_.has_reader()) {
        host_.tell_reader(narrator_.read(screen_, text::product(state_.settings.language)));
    }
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
        const bool settled = !screen_.animating && !io_runner_->busy() &&
                             state_.together.step != Together::Step::entering &&
                             (!submitted_ || state_.loop_held || only_ponders());
        ui_map_->update(frames_, settled, state_, screen_);
    }
}

}  // namespace noripan::app
