#pragma once

#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

#include "base/result.hpp"
#include "base/time.hpp"

namespace noripan {

/// Another program, with pipes to its standard streams. It ends when this does, or when the thread
/// that started it does, and so do the programs that it has started.
class ChildProcess {
public:
    struct Heard {
        std::string output;
        std::string errors;
        /// Once it has ended, and all that it wrote has been heard.
        std::optional<int> exit_status;
    };

    /// The first word is looked for on the PATH, unless it is a path. No shell reads the words.
    static Result<std::unique_ptr<ChildProcess>, std::error_code> start(
        const std::vector<std::string>& command, const std::string& folder);

    ChildProcess() = default;
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    virtual ~ChildProcess() = default;

    /// It never waits. What the program does not take is dropped once a megabyte is waiting.
    virtual void send(std::string_view text) = 0;
    /// Waits so long at most for anything at all.
    virtual Heard listen(Millis patience) = 0;
};

/// Shows a text file in the user's editor, and never runs it. False if that could not be tried.
bool open_in_editor(const std::string& path);

}  // namespace noripan
