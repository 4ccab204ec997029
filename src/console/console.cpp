#include "console/console.hpp"

#include <istream>
#include <limits>
#include <ostream>

#include "base/unicode.hpp"
#include "console/words.hpp"
#include "os/files.hpp"

namespace noripan::cli {
namespace {

/// Stops one byte past the limit.
std::optional<std::string> read_line(std::istream& in) {
    std::string line;
    char c = 0;
    while (line.size() <= max_input_bytes && in.get(c) && c != '\n') {
        line += c;
    }
    return in || !line.empty() ? std::optional(std::move(line)) : std::nullopt;
}

}  // namespace

void Console::write(std::string_view text) const {
    out << (out_is_terminal ? escape_controls(text) : text) << std::flush;
}

void Console::say(std::string_view line) const {
    write(std::string(line) + '\n');
}

void Console::warn(std::string_view line) const {
    errors << (errors_are_terminal ? escape_controls(line) : line) << '\n';
}

Exit Console::fail(Exit status, std::string_view cause) const {
    warn("noripan: " + std::string(cause));
    return status;
}

std::optional<std::string> Console::ask(std::string_view prompt) const {
    if (interactive) {
        write(prompt);
    }
    const auto line = next_line([&](const std::string& sentence) { say(sentence); });
    return line ? std::optional(std::string(trim(fold_look_alikes(*line)))) : std::nullopt;
}

std::optional<std::string> Console::next_line(
    const std::function<void(const std::string&)>& refuse) const {
    while (auto line = out ? read_line(in) : std::nullopt) {
        if (line->size() > max_input_bytes) {
            refuse(text::line_too_long(language, max_input_mib));
            in.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
        } else if (!looks_blank(*line)) {
            return line;
        }
    }
    return std::nullopt;
}

ProgressLine::~ProgressLine() {
    console_.errors << (console_.errors_are_terminal ? "\r\x1b[K" : "") << std::flush;
}

void ProgressLine::show(int done, int total) {
    constexpr Millis interval{200};
    if (const Instant now = Instant::clock::now();
        console_.errors_are_terminal && now - last_shown_ > interval) {
        last_shown_ = now;
        console_.errors << '\r' << done << " / " << total << std::flush;
    }
}

}  // namespace noripan::cli
