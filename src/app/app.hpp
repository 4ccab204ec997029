#pragma once

// app: the frame loop and its workers. It needs no window.

#include <memory>
#include <optional>
#include <vector>

#include "app/code_runner.hpp"
#include "app/frame_timer.hpp"
#include "app/io_runner.hpp"
#include "app/narrator.hpp"
#include "app/room_runner.hpp"
#include "app/ui_map.hpp"
#include "app/worker.hpp"
#include "shell/shell.hpp"
#include "state/jobs.hpp"
#include "state/launch.hpp"
#include "toolkit/host/host.hpp"

namespace noripan::app {

/// The frame loop. It knows the window only as a Host.
class App {
public:
    /// Needs an ImGuiSession. `saved` is what the store has loaded.
    App(Host& host, const Launch& launch, std::unique_ptr<store::Store> store,
        const store::SavedState& saved, Worker::Mode worker_mode = Worker::Mode::threaded);

    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App();

    /// Runs until the player quits.
    void run();

    /// One turn of the loop: input and the worker's answers, handlers, draw, save, present.
    void frame(const std::vector<InputEvent>& events);
    /// Handles an action, and starts whatever job is most pressing then.
    void act(const Action& action, Instant now, const Cause& cause = {});
    /// When the loop must turn again even without input. None while nothing can change.
    std::optional<Instant> next_frame() const;

    const GameState& state() const { return state_; }
    const ui::Screen& screen() const { return screen_; }
    /// The position has had its first answer, and the worker only goes on to better ones.
    bool only_ponders() const { return submitted_ && submitted_->round > 0; }
    Worker& worker() { return *worker_; }
    IoRunner& io_runner() { return *io_runner_; }

private:
    /// Takes up what the store has loaded, with workers that have had no other person's tasks.
    void begin(const store::SavedState& saved);
    void switch_person();
    std::optional<Instant> next_paint() const;
    /// Lets what waits for a loop that is held happen, when its time has come. False until then.
    bool turn_if_held();
    void take_answers(const Worker::Answers& answers, Instant now);
    void act_or_wait(const std::vector<Action>& actions, Instant now, const Cause& cause);
    void handle_and_start_jobs(const Action& action, Instant now, const Cause& cause);
    /// In place of the one that is running, unless it is the same.
    void start_job(std::optional<JobId> pending);
    void take(const InputEvent& event);
    void take_gestures(const std::vector<InputEvent>& events);
    void take(WindowChange change, Instant now);
    void run_passes(const InputEvent* event, Instant now);
    void follow_scale();
    void present(Instant frame_start, bool turned);
    Instant::duration frame_interval() const;
    store::Preferences preferences();

    Host& host_;
    std::unique_ptr<store::Store> store_;
    GameState state_;
    /// The scale that the window was last made large enough for.
    float scale_ = 1;
    /// At a scale of 1, and never that of the full screen.
    GridSize window_size_;
    ui::Shell shell_;
    ui::Screen screen_;
    std::optional<UiMapFile> ui_map_;
    Narrator narrator_;
    ui::Gestures gestures_;

    /// The screen may differ from what was last presented.
    bool stale_ = true;
    /// It differs because of a click, a key or an answer, which does not wait for the tick.
    bool urgent_ = true;
    bool minimised_ = false;
    Instant next_tick_;
    long frames_ = 0;
    FrameTimer timer_{host_};
    ui::FrameLog frame_log_;
    /// The move that waits for the next frame of a loop that is held.
    struct WaitingMove {
        std::vector<Action> actions;
        Cause cause;
        TableId table = 0;
    };
    std::optional<WaitingMove> waiting_;
    int frames_advanced_ = 0;

    std::optional<JobId> submitted_;
    std::stop_source stop_job_;
    Worker::Mode worker_mode_;
    std::optional<Worker> worker_;
    std::optional<IoRunner> io_runner_;
    RoomRunner room_runner_;
    std::optional<CodeRunner> code_runner_;
};

}  // namespace noripan::app
