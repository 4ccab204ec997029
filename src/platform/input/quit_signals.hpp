#pragma once

#include <thread>

namespace noripan::platform {

/// Turns SIGTERM and SIGINT into a request to close the window. SDL's own handler only sets a flag,
/// which a loop that is just falling asleep does not see until the next input.
class QuitSignals {
public:
    /// Needs SDL's event queue. There is at most one at a time.
    QuitSignals();
    QuitSignals(const QuitSignals&) = delete;
    QuitSignals& operator=(const QuitSignals&) = delete;
    ~QuitSignals();

private:
    std::jthread listener_;
};

}  // namespace noripan::platform
