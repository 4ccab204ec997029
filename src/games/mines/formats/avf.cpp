#include <algorithm>

#include "games/mines/formats/bytes.hpp"
#include "games/mines/formats/formats.hpp"

// There is no specification, and parts of the file can only be found by scanning.

namespace noripan::mines {
namespace {

constexpr std::size_t avf_level_offset = 5;
constexpr int first_avf_level = 3;
constexpr int custom_avf_level = 6;

/// Where the text such as "[2|date|date|B127T50.25]" starts. A lone bracket can come earlier.
std::size_t find_summary(std::string_view bytes) {
    for (std::size_t at = bytes.find('['); at != std::string_view::npos;
         at = bytes.find('[', at + 1)) {
        if (at + 2 < bytes.size() && bytes[at + 1] >= '0' && bytes[at + 1] <= '3' &&
            bytes[at + 2] == '|') {
            return at;
        }
    }
    return std::string_view::npos;
}

Board read_avf_board(Bytes& in, int level) {
    constexpr std::array<Board, 3> ranked{{{{8, 8}, 10}, {{16, 16}, 40}, {{30, 16}, 99}}};
    if (level != custom_avf_level) {
        return ranked[level - first_avf_level];
    }
    return {{in.u8() + 1, in.u8() + 1}, in.u16()};
}

std::optional<MouseEvent> avf_event(int code) {
    switch (code) {
    case 1: return MouseEvent::moved;
    case 3: return MouseEvent::left_down;
    case 11: return MouseEvent::shift_left_down;
    case 5:
    case 21: return MouseEvent::left_up;
    case 9: return MouseEvent::right_down;
    case 17:
    case 145: return MouseEvent::right_up;
    case 33: return MouseEvent::middle_down;
    case 65:
    case 193: return MouseEvent::middle_up;
    default: return std::nullopt;
    }
}

std::optional<FileFault> read_avf_events(Bytes& in, std::vector<PointerEvent>& events) {
    // The first event is in the first second, and less than 512 pixels from the left.
    while (in.rest().size() > 2 &&
           (static_cast<unsigned char>(in.rest()[1]) > 1 || in.rest()[2] != 1)) {
        in.take(1);
    }
    while (true) {
        std::array<int, 8> b{};
        std::ranges::generate(b, [&] { return in.u8(); });
        const int seconds = 256 * b[6] + b[2];
        if (in.cut_off() || seconds == 0) {
            return std::nullopt;
        }
        const auto what = avf_event(b[0]);
        if (!what) {
            return FileFault{FileFault::Cause::bad_event, std::to_string(b[0])};
        }
        events.push_back({*what,
                          Millis(1000 * (seconds - 1) + 10 * b[4]),
                          {256 * b[1] + b[3], 256 * b[5] + b[7]}});
    }
}

/// The lines after the checksum end with the player's name and the program's banner.
std::string_view last_line_but_one(std::string_view lines) {
    lines = lines.substr(0, lines.rfind('\r') == std::string_view::npos ? 0 : lines.rfind('\r'));
    return lines.substr(lines.rfind('\r') + 1);
}

}  // namespace

bool looks_like_avf(std::string_view bytes) {
    return bytes.size() > avf_level_offset && bytes[avf_level_offset] >= first_avf_level &&
           bytes[avf_level_offset] <= custom_avf_level &&
           find_summary(bytes) != std::string_view::npos;
}

ReadRecording read_avf(std::string_view bytes) {
    const FileFault cut_off{FileFault::Cause::cut_off};
    Bytes in(bytes);
    const bool by_freesweeper = in.u8() == 0;
    in.take(avf_level_offset - 1);
    const int level = in.u8();
    if (level < first_avf_level || level > custom_avf_level) {
        return unexpected(
            in.cut_off() ? cut_off
                         : FileFault{FileFault::Cause::unsupported_mode, std::to_string(level)});
    }
    const Board board = read_avf_board(in, level);
    Recording recording{.size = board.size,
                        .program = by_freesweeper ? "FreeSweeper" : "Minesweeper Arbiter"};
    for (int mine = 0; mine < board.mines && !in.cut_off(); ++mine) {
        const int row = in.u8();
        recording.mines.push_back({in.u8() - 1, row - 1});
    }

    in.take(find_summary(in.rest()));
    if (in.cut_off()) {
        return unexpected(cut_off);
    }
    constexpr char marks_on = 17;
    recording.options.question_marks = bytes[bytes.size() - in.rest().size() - 2] == marks_on;
    in.take(in.rest().find(']'));
    in.take(1);
    if (auto fault = read_avf_events(in, recording.events)) {
        return unexpected(*fault);
    }
    if (!by_freesweeper) {
        constexpr std::string_view checksum_mark = "cs=";
        constexpr std::size_t checksum_size = 17;
        in.take(in.rest().find(checksum_mark));
        in.take(checksum_mark.size() + checksum_size);
        recording.player = last_line_but_one(in.rest());
        // These lines come before the name, and take its place only if the end is missing.
        if (recording.player.starts_with("RealTime: ") || recording.player.starts_with("Skin: ")) {
            return unexpected(cut_off);
        }
    }
    return in.cut_off() ? ReadRecording(unexpected(cut_off)) : std::move(recording);
}

}  // namespace noripan::mines
