#pragma once

// shell: the pages and bars around a board, and the inspector.

#include <memory>
#include <vector>

#include "shell/frame_log.hpp"
#include "state/action.hpp"
#include "toolkit/host/host.hpp"
#include "toolkit/screen.hpp"

namespace noripan::ui {

struct PassResult {
    Screen screen;
    /// What the player asked for.
    std::vector<Action> actions;
};

/// The whole window. It reads a GameState and never changes it.
class Shell {
public:
    struct Options {
        bool maps_widgets = false;
    };

    /// Needs an ImGuiSession.
    Shell(Host& host, Options options);
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;
    ~Shell();

    /// Runs one UI pass, about one event or none. It draws only if it may be `shown`, and of
    /// those only the last before `present` is seen.
    PassResult run_pass(const GameState& state, const InputEvent* event, bool shown, Instant now,
                        const FrameLog& frame_log);

private:
    /// What lasts from pass to pass. Hidden, so that only this folder depends on the views.
    class Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace noripan::ui
