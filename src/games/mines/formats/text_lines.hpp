#pragma once

#include "base/unicode.hpp"
#include "games/mines/formats/fault.hpp"
#include "os/encoding.hpp"

namespace noripan::mines {

/// Steps through the lines of a text file that are not blank.
class TextLines {
public:
    explicit TextLines(std::string_view bytes) : text_(text_of_file(bytes)), rest_(text_) {}
    TextLines(const TextLines&) = delete;
    TextLines& operator=(const TextLines&) = delete;

    /// Trimmed, and empty at the end.
    std::string_view next() {
        for (line_ = {}; line_.empty() && !rest_.empty(); ++number_) {
            line_ = trim(take_until(rest_, '\n'));
        }
        return line_;
    }

    /// Like `next`, but spaces count as signs in a line that has the right width with them.
    std::string_view next_row(int width) {
        std::string_view after = rest_;
        const std::string_view row = take_until(after, '\n');
        if (std::ssize(to_code_points(row)) != width) {
            return next();
        }
        rest_ = after;
        ++number_;
        return line_ = row;
    }

    /// Blames the last line, or the lack of one.
    FileFault fault() const {
        return line_.empty() ? FileFault{FileFault::Cause::cut_off}
                             : FileFault{FileFault::Cause::bad_line, excerpt(line_, 40), number_};
    }

private:
    std::string text_;
    std::string_view rest_;
    std::string_view line_;
    int number_ = 0;
};

}  // namespace noripan::mines
