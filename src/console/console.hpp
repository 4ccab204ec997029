#pragma once

#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "base/language.hpp"
#include "base/time.hpp"

namespace noripan::cli {

enum class Exit { success = 0, bad_input = 1, bad_usage = 2 };

/// The standard streams, as a subcommand talks through them.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& errors;
    /// Whether a person is typing, who then gets greetings and prompts.
    bool interactive = false;
    Language language = Language::english;
    /// A terminal gets control characters spelt out, since it would obey them.
    bool out_is_terminal = false;
    bool errors_are_terminal = false;

    /// Writes and flushes, since a script may be waiting for it.
    void write(std::string_view text) const;
    /// The same, with a line break.
    void say(std::string_view line) const;
    /// A line on standard error.
    void warn(std::string_view line) const;
    Exit fail(Exit status, std::string_view cause) const;

    /// The next line that is not blank, trimmed and with look-alikes made plain. An overlong line
    /// is refused and skipped.
    std::optional<std::string> ask(std::string_view prompt) const;
    /// The next line that is not blank, as it is. `refuse` is told about each overlong one.
    std::optional<std::string> next_line(
        const std::function<void(const std::string&)>& refuse) const;
};

/// A line on the terminal that follows long work, and goes when this does.
class ProgressLine {
public:
    explicit ProgressLine(const Console& console) : console_(console) {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    void show(int done, int total);

private:
    const Console& console_;
    Instant last_shown_ = Instant::clock::now();
};

}  // namespace noripan::cli
