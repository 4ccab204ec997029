#include "cli/console.hpp"

#include <istream>
#include <limits>
#include <ostream>

#include "core/files.hpp"
#include "core/unicode.hpp"
#include "text/command_line.hpp"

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

void Console::say(std::string_view line) const {
    out << line << '\n' << std::flush;
}

Exit Console::fail(Exit status, std::string_view cause) const {
    errors << "noripan: " << cause << '\n';
    return status;
}

std::optional<std::string> Console::ask(std::string_view prompt) const {
    while (out) {
        if (interactive) {
            out << prompt << std::flush;
        }
        const auto line = read_line(in);
        if (!line) {
            break;
        }
        if (line->size() > max_input_bytes) {
            say(text::line_too_long(language, max_input_mib));
            in.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
        } else if (const std::string plain = fold_look_alikes(*line); !trim(plain).empty()) {
            return std::string(trim(plain));
        }
    }
    return std::nullopt;
}

}  // namespace noripan::cli
