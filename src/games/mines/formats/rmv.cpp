#include <algorithm>

#include "base/unicode.hpp"
#include "games/mines/formats/bytes.hpp"
#include "games/mines/formats/formats.hpp"

namespace noripan::mines {
namespace {

constexpr std::string_view rmv_signature = "*rmv";

struct RmvSections {
    std::string_view banner;
    std::string_view player;
    std::string_view board;
    std::string_view flags;
    std::string_view settings;
    std::string_view events;
};

/// The lengths of all sections come first, and then the sections.
RmvSections split_sections(Bytes& in, int version) {
    const int summary = version == 1 ? in.u16() : 0;
    const std::array lengths{in.u16(), in.u16(), in.u16(), in.u16(), in.u16()};
    const int extras = version == 2 ? in.u16() : 0;
    const std::uint32_t events = in.u32();
    const int checksum = in.u16();
    in.take(summary);
    RmvSections sections{in.take(lengths[0]), in.take(lengths[1]), in.take(lengths[2]),
                         in.take(lengths[3]), in.take(lengths[4])};
    in.take(extras);
    sections.events = in.take(events);
    in.take(checksum);
    return sections;
}

std::vector<Cell> read_counted_cells(Bytes& in) {
    std::vector<Cell> cells;
    for (int left = in.u16(); left > 0 && !in.cut_off(); --left) {
        cells.push_back({in.u8(), in.u8()});
    }
    return cells;
}

std::optional<FileFault> read_rmv_events(Bytes& in, int version,
                                         std::vector<PointerEvent>& events) {
    using enum MouseEvent;
    constexpr std::array by_code{moved,    left_down,   left_up,  right_down,
                                 right_up, middle_down, middle_up};
    // Version 1 counts from the window's corner.
    const Cell to_board = version == 1 ? Cell{-12, -56} : Cell{};
    const auto nibble = [](int bits) { return (bits & 0x7) - (bits & 0x8); };
    PointerEvent last;
    bool pressed_yet = false;
    for (int code = in.u8(); !in.cut_off() && (code < 15 || code > 17); code = in.u8()) {
        if (code >= 1 && code <= std::ssize(by_code)) {
            last = {by_code[code - 1], Millis(in.u24())};
            in.u8();  // Which buttons are down.
            last.dot = Cell{in.i16(), in.i16()} + to_board;
            // The press of the opening click is not recorded.
            if (last.what != moved && !std::exchange(pressed_yet, true) && last.what == left_up) {
                events.push_back({left_down, last.time, last.dot});
            }
            events.push_back(last);
        } else if (code == 28 && version == 2) {
            const Millis wait(in.u8());
            const int step = in.u8();
            last = {moved, last.time + wait, last.dot + Cell{nibble(step >> 4), nibble(step)}};
            events.push_back(last);
        } else if (code >= 9 && code <= 27) {
            in.take(2);  // A cell's picture changed.
        } else if (code == 0 && version == 1) {
            in.take(4);  // The clock was set.
        } else {
            return FileFault{FileFault::Cause::bad_event, std::to_string(code)};
        }
    }
    return std::nullopt;
}

/// Says whether the file's texts are UTF-8.
Result<bool, FileFault> read_rmv_settings(Bytes& in, int version, Recording& recording) {
    recording.options.question_marks = in.u8() != 0;
    in.u8();  // No flags were used.
    if (auto fault = take_mode(in.u8(), recording)) {
        return unexpected(*fault);
    }
    in.u8();  // The level.
    if (version == 1) {
        return in.rest().starts_with('\1');
    }
    in.u16();  // 3BV
    recording.cell_size = in.u8();
    return true;
}

/// A banner goes on to name the program's authors.
std::string program_in(std::string_view banner) {
    const std::string lower = ascii_lower(banner);
    return std::string(banner.substr(0, std::min(lower.find("copyright"), lower.find("(c)"))));
}

ReadRecording read_rmv_sections(const RmvSections& sections, int version) {
    Recording recording{.program = program_in(sections.banner)};
    Bytes settings(sections.settings);
    const auto utf8 = read_rmv_settings(settings, version, recording);
    if (!utf8) {
        return unexpected(utf8.error());
    }

    // Only the first is kept. A later one is a tournament's token, which must not be shown.
    Bytes names(sections.player);
    bool readable = is_utf8(sections.banner);
    for (int name = 0, count = names.u16(); name < count && !names.cut_off(); ++name) {
        const std::string_view text = names.take(names.u8());
        readable &= is_utf8(text);
        recording.player = name == 0 ? std::string(text) : recording.player;
    }

    Bytes board(sections.board);
    board.u32();  // The date.
    recording.size = {board.u8(), board.u8()};
    recording.mines = read_counted_cells(board);

    Bytes flags(sections.flags);
    for (const Cell flag :
         sections.flags.empty() ? std::vector<Cell>{} : read_counted_cells(flags)) {
        const int size = recording.cell_size;
        recording.events.push_back(
            {MouseEvent::flag_found, {}, {flag.x * size + size / 2, flag.y * size + size / 2}});
    }

    Bytes events(sections.events);
    if (auto fault = read_rmv_events(events, version, recording.events)) {
        return unexpected(*fault);
    }
    if (std::ranges::any_of(std::array{settings, names, board, flags, events}, &Bytes::cut_off)) {
        return unexpected(FileFault{FileFault::Cause::bad_length});
    }
    return *utf8 && !readable ? ReadRecording(unexpected(FileFault{FileFault::Cause::bad_text}))
                              : std::move(recording);
}

}  // namespace

bool looks_like_rmv(std::string_view bytes) {
    return bytes.starts_with(rmv_signature);
}

ReadRecording read_rmv(std::string_view bytes) {
    Bytes in(bytes);
    in.take(rmv_signature.size());
    const int version = in.u16();
    if (!in.cut_off() && !looks_like_rmv(bytes)) {
        return unexpected(FileFault{FileFault::Cause::unsupported_format});
    }
    if (!in.cut_off() && version != 1 && version != 2) {
        return unexpected(
            FileFault{FileFault::Cause::unsupported_version, std::to_string(version)});
    }
    in.take(version == 2 ? 2 : 0);  // The program's number.
    in.u32();                       // The file's length, which version 2 gets wrong.
    const RmvSections sections = split_sections(in, version);
    return in.cut_off() ? unexpected(FileFault{FileFault::Cause::cut_off})
                        : read_rmv_sections(sections, version);
}

}  // namespace noripan::mines
