#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <vector>

#include <sys/types.h>

namespace noripan::test {

/// A child process, which is ended when this goes.
class Process {
public:
    /// The child gets PATH and these variables, and nothing else. Its output goes to the log.
    Process(const std::vector<std::string>& command, std::vector<std::string> environment,
            const std::string& log_path);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// The exit status, or 128 and the number of the signal that ended it.
    int wait();
    void end(int signal);
    /// Keeps it from running meanwhile, as a busy machine might.
    void pause_during(const std::function<void()>& work) const;
    /// Of all its threads, so far.
    std::chrono::nanoseconds cpu_time() const;
    /// Of resident memory, so far.
    double peak_mib() const;

private:
    pid_t id_ = 0;
};

}  // namespace noripan::test
