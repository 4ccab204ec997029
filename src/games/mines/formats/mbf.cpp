#include <algorithm>

#include "base/digest.hpp"
#include "base/unicode.hpp"
#include "games/mines/formats/bytes.hpp"
#include "games/mines/formats/formats.hpp"
#include "os/encoding.hpp"

namespace noripan::mines {
namespace {

constexpr std::size_t mbf_header_size = 4;

/// The bytes of "03 02 00 02 …". A column of numbers is more likely a list of something else.
std::optional<std::string> from_hex(std::string_view bytes) {
    std::string text = ascii_lower(text_of_file(bytes));
    std::string_view rest = trim(text);
    if (rest.find('\n') < 3 * mbf_header_size - 1) {
        return std::nullopt;
    }
    std::ranges::replace(text, '\n', ' ');
    std::string values;
    while (!rest.empty()) {
        const std::string_view word = take_word(rest);
        if (word.size() != 2 || word.find_first_not_of(hex_digits) != std::string_view::npos) {
            return std::nullopt;
        }
        values += static_cast<char>(hex_digits.find(word[0]) * 16 + hex_digits.find(word[1]));
    }
    return values.size() >= mbf_header_size ? std::optional(values) : std::nullopt;
}

ReadRecording read_mbf_bytes(std::string_view bytes) {
    Bytes in(bytes);
    Recording recording{.size = {in.u8(), in.u8()}};
    // Every file that is opened is tried as MBF, so the length is checked before any work is done.
    Bytes places(in.take(std::size_t{2} * in.u16()));
    if (in.cut_off() || !in.rest().empty()) {
        return unexpected(
            FileFault{in.cut_off() ? FileFault::Cause::cut_off : FileFault::Cause::bad_length});
    }
    while (!places.rest().empty()) {
        recording.mines.push_back({places.u8(), places.u8()});
    }
    return recording;
}

}  // namespace

bool looks_like_mbf(std::string_view bytes) {
    // There is no signature, but little else has just the right length and all its mines in range.
    const auto board = read_mbf_bytes(bytes);
    return (board && play_through(*board)) || from_hex(bytes);
}

ReadRecording read_mbf(std::string_view bytes) {
    const auto pasted = from_hex(bytes);
    return read_mbf_bytes(pasted ? *pasted : bytes);
}

std::string write_mbf(GridSize size, const Layout& layout) {
    std::string bytes;
    const auto add = [&](int first, int second) {
        bytes += {static_cast<char>(first), static_cast<char>(second)};
    };
    const auto count = static_cast<int>(layout.mines.size());
    add(size.width, size.height);
    add(count / 256, count % 256);
    for (const int index : layout.mines) {
        add(size.cell_at(index).x, size.cell_at(index).y);
    }
    return bytes;
}

}  // namespace noripan::mines
